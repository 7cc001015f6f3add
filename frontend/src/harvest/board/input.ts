import { useRef } from "preact/hooks";
import { ARROWS, cellAt, type Place, placeOf } from "../../shell/board/cells";
import { pointOf, useGestures } from "../../shell/board/gestures";
import { clamp, type Point, type View } from "../../shell/board/view";

export interface Input {
  /** The cell under the mouse, the finger or the keyboard's cursor. */
  at: string | null;
  onPoint: (cell: string | null) => void;
  /** A click, a tap, or Space. */
  onTap: (cell: string, byTouch: boolean) => void;
  /** Without it, Enter is a tap. */
  onEnter?: () => void;
  /** The right button. */
  onOther?: (cell: string) => void;
  onWheel?: (by: number) => void;
  /** What a finger can drag: its cells, and the one by which it follows `at`. */
  held?: { cells: string[]; grip: string };
  /** Whether a drag from elsewhere points too. */
  drags?: boolean;
}

const WHEEL_PAUSE = 110; // Milliseconds. A trackpad sends dozens of events for one stroke.

/** Turns the board's events into `input`. The keyboard's cursor shows only while it is in use. */
export function useInput(view: View, input?: Input) {
  const last = useRef({
    cell: "",
    byPointer: true,
    wheel: -WHEEL_PAUSE,
    grip: [0, 0] as Place,
  }).current;
  const inside = (column: number, row: number) =>
    cellAt(clamp(column, 0, view.columns - 1), clamp(row, 0, view.rows - 1));
  last.cell = input?.at ?? last.cell;
  const cursor = inside(
    ...(last.cell ? placeOf(last.cell) : view.placeAt({ x: view.width / 2, y: view.height / 2 })),
  );
  const cellOf = (point: Point) => cellAt(...view.placeAt(point));
  const isOn = ({ x, y }: Point) => x >= 0 && y >= 0 && x <= view.width && y <= view.height;
  const point = (cell: string | null, byPointer = true) => {
    last.byPointer = byPointer;
    input?.onPoint(cell);
  };

  const gestures = useGestures(view, {
    onPress(from, { pointerType }) {
      if (!input || !isOn(from)) return "pan";
      const held =
        pointerType !== "mouse" && input.held?.cells.includes(cellOf(from)) && input.held;
      const [[column, row], grip] = [view.placeAt(from), placeOf(held ? held.grip : cellOf(from))];
      last.grip = [grip[0] - column, grip[1] - row];
      return held || (input.drags && !view.isCropped) ? "drag" : "tap";
    },
    onDrag(from, to) {
      const [column, row] = view.placeAt(to);
      if (to !== from) point(inside(column + last.grip[0], row + last.grip[1]));
    },
    onRelease(from, to, { button, pointerType }) {
      const byTouch = pointerType !== "mouse";
      last.byPointer = true;
      if (button === 2) input?.onOther?.(cellOf(to));
      else if (byTouch ? to === from : isOn(to)) input?.onTap(cellOf(to), byTouch);
    },
  });
  const handlers = {
    ...gestures,
    onPointerMove(event: PointerEvent) {
      gestures.onPointerMove(event);
      const to = pointOf(event, view);
      if (event.pointerType === "mouse") point(isOn(to) ? cellOf(to) : null);
    },
    // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => input && event.preventDefault(),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && point(null),
    onWheel(event: WheelEvent) {
      if (event.ctrlKey || !input?.onWheel || !event.deltaY) return gestures.onWheel(event);
      event.preventDefault();
      if (event.timeStamp - last.wheel < WHEEL_PAUSE) return;
      last.wheel = event.timeStamp;
      input.onWheel(Math.sign(event.deltaY));
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [{ key }, step, [column, row]] = [event, ARROWS[event.key], placeOf(cursor)];
      if (key === "+" || key === "=") view.zoom(1.25);
      else if (key === "-") view.zoom(0.8);
      else if (step && event.shiftKey) view.pan(step[0] * view.cell, step[1] * view.cell);
      else if (!input) return;
      else if (step) {
        const to = input.at || !last.byPointer ? inside(column + step[0], row + step[1]) : cursor;
        point(to, false);
        view.reveal(...placeOf(to));
      } else if (key === "Enter" && input.onEnter) input.onEnter();
      else if (key !== "Enter" && key !== " ") return;
      else if (input.at || !last.byPointer) input.onTap(cursor, false);
      else point(cursor, false);
      event.preventDefault();
    },
  };
  return { handlers, cursor, byKey: input && !last.byPointer };
}
