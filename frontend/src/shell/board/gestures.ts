import { useRef } from "preact/hooks";
import type { Point, View } from "./view";

/** What one finger, or the mouse, does on a board. */
export interface Presses {
  /** What a press may become. A `tap` that moves pans instead. */
  onPress: (at: Point, event: PointerEvent) => "drag" | "tap" | "pan";
  /** Here and in `onRelease`, `to` is `from` itself until the pointer has really moved. */
  onDrag: (from: Point, to: Point) => void;
  onRelease: (from: Point, to: Point, event: PointerEvent) => void;
  /** A drag is over, perhaps because a second finger came. */
  onStop?: () => void;
}

const SLOP = 8;
const distance = (one: Point, two: Point) => Math.hypot(one.x - two.x, one.y - two.y);

export function pointOf(event: MouseEvent, view: View): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - box.left - view.before, y: event.clientY - box.top - view.before };
}

/** A board's event handlers. Two fingers, the middle button and the wheel pan and zoom. */
export function useGestures(view: View, presses: Presses) {
  const pointers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<{ kind: string; from: Point; to: Point } | null>(null);
  const finish = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    if (!pointers.size) gesture.current = null;
    presses.onStop?.();
  };
  return {
    onPointerDown(event: PointerEvent) {
      const from = pointOf(event, view);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, from);
      presses.onStop?.();
      const pans = pointers.size > 1 || event.button === 1;
      gesture.current = { kind: pans ? "pan" : presses.onPress(from, event), from, to: from };
    },
    onPointerMove(event: PointerEvent) {
      const [now, last, to] = [
        gesture.current,
        pointers.get(event.pointerId),
        pointOf(event, view),
      ];
      if (!now || !last) return;
      pointers.set(event.pointerId, to);
      const moved = distance(now.from, to) > SLOP;
      if (now.kind === "tap" && moved) now.kind = "pan";
      if (now.kind === "drag") {
        now.to = moved ? to : now.from;
        presses.onDrag(now.from, now.to);
      } else if (now.kind === "pan") {
        view.pan((last.x - to.x) / pointers.size, (last.y - to.y) / pointers.size);
        const other = [...pointers.values()].find((point) => point !== to);
        if (!other) return;
        const spread = distance(to, other) / Math.max(1, distance(last, other));
        view.zoom(spread, (to.x + other.x) / 2, (to.y + other.y) / 2);
      }
    },
    onPointerUp(event: PointerEvent) {
      const now = gesture.current;
      finish(event);
      if (now && now.kind !== "pan") presses.onRelease(now.from, now.to, event);
    },
    onPointerCancel: finish,
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      const { x, y } = pointOf(event, view);
      if (event.ctrlKey)
        view.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150), x, y);
      else if (view.isCropped) view.pan(event.deltaX, event.deltaY);
      else return;
      event.preventDefault();
    },
  };
}
