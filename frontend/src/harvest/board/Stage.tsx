import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { CELL, CURSOR, columnName, placeOf, stamped } from "../../shell/board/cells";
import { useView, type View } from "../../shell/board/view";
import { Zoom } from "../../shell/board/Zoom";
import { Contents, type Field, Ground, type Looks } from "./figures";
import { type Input, useInput } from "./input";

interface StageProps {
  field: Field;
  looks?: Looks;
  fresh?: number;
  input?: Input;
  /** A cell to bring into view. */
  attention?: string;
  /** Drawn beneath the coins, and over everything. */
  under?: ComponentChildren;
  children?: ComponentChildren;
}

const LAYOUT = { before: 20, after: 4, smallest: 0, spare: 440 };

/** The board, which pans and zooms, and takes the mouse, fingers and keys. */
export function Stage({ field, looks, fresh, input, attention, under, children }: StageProps) {
  const holder = useRef<HTMLDivElement>(null);
  const view = useView(holder, field.width, field.height, LAYOUT);
  const ground = useMemo(() => <Ground {...field} />, [field]);
  const contents = useMemo(() => <Contents {...{ field, looks, fresh }} />, [field, looks, fresh]);
  const { handlers, cursor, byKey } = useInput(view, input);
  useEffect(() => void (attention && view.reveal(...placeOf(attention))), [attention]);
  useEffect(() => {
    // The control that had the focus has gone with the last step, and the next is on the board.
    if (input && document.activeElement === document.body)
      holder.current?.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
  }, [!input, input?.drags]);
  const margins = LAYOUT.before + LAYOUT.after;
  return (
    <div class="stage board-holder" ref={holder}>
      <div
        class={input || view.isCropped ? "board" : "board still"}
        role="application"
        aria-label={`Harvest board, ${field.width} by ${field.height}.${input ? " The arrow keys move about it." : ""}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says.
        tabIndex={0}
        {...handlers}
      >
        <svg
          class="crop"
          width={view.width + margins}
          height={view.height + margins}
          aria-hidden="true"
        >
          <g transform={`translate(${LAYOUT.before} ${LAYOUT.before})`}>
            <svg width={view.width} height={view.height} aria-hidden="true">
              <g transform={`translate(${-view.x} ${-view.y}) scale(${view.cell / CELL})`}>
                {ground}
                {under}
                {contents}
                {children}
                {byKey && <path class="cursor" d={stamped(CURSOR, [cursor])} />}
              </g>
            </svg>
            <rect class="fence" width={view.width} height={view.height} />
            <Names view={view} />
          </g>
        </svg>
      </div>
      <p class="unseen" aria-live="polite">
        {byKey && `${cursor}, ${contentOf(cursor, field, looks)}.`}
      </p>
      <Zoom view={view} />
    </div>
  );
}

function contentOf(cell: string, field: Field, looks?: Looks): string {
  const turn = field.tiles.findIndex((tile) => tile.cells.includes(cell));
  const tile = field.tiles[turn];
  if (tile) return `harvester ${looks?.(tile, turn).mark ?? turn + 1}`;
  return field.coins.includes(cell) ? "coin" : field.blocked.includes(cell) ? "blocked" : "empty";
}

/** The names of the lines that show, or of as many as there is room for. */
function Names({ view }: { view: View }) {
  const every = Math.ceil(15 / Math.max(view.cell, 1));
  const side = (count: number, across: boolean) =>
    Array.from({ length: count }, (_, at) => {
      const along = (at + 0.5) * view.cell - (across ? view.x : view.y);
      if (at % every || along < 0 || along > (across ? view.width : view.height)) return null;
      return (
        <text key={at} class="name" x={across ? along : -11} y={across ? -11 : along}>
          {across ? columnName(at) : at + 1}
        </text>
      );
    });
  return (
    <g font-size="12">
      {side(view.columns, true)}
      {side(view.rows, false)}
    </g>
  );
}
