import { columnName } from "../../shell/board/cells";
import type { View } from "../../shell/board/view";

/** Pixels for the clues above and to the left, and for the cells' names below and to the right. */
export const CLUES = 28;
export const NAMES = 18;

export interface Clues {
  rows: (number | null)[];
  columns: (number | null)[];
  finished?: number[];
  broken?: number[];
}

/** The clues and names of the lines that show. They stay put while the cells pan. */
export function Margins({ view, rows, columns, finished, broken }: Clues & { view: View }) {
  const hasTens = [...rows, ...columns].some((clue) => (clue ?? 0) > 9);
  const size = hasTens ? Math.min(17, view.cell * 0.54) : Math.min(22, view.cell * 0.68);
  const side = (clues: Clues["rows"], across: boolean) =>
    clues.map((clue, at) => {
      const along = (at + 0.5) * view.cell - (across ? view.x : view.y);
      if (along < 0 || along > (across ? view.width : view.height)) return null;
      const line = across ? rows.length + at : at;
      const state = broken?.includes(line) ? "broken" : finished?.includes(line) ? "finished" : "";
      const place = (out: number) => `translate(${across ? [along, out] : [out, along]})`;
      const half = size * (hasTens ? 0.8 : 0.58);
      return (
        <g key={line}>
          <g class={`clue ${state}`} transform={place(-CLUES / 2 - 1)}>
            {state === "broken" && (
              <rect x={-half} y={-half} width={2 * half} height={2 * half} rx="4" />
            )}
            <text font-size={size}>{clue}</text>
          </g>
          <text
            class="name"
            font-size={at < 99 ? Math.min(12, view.cell * 0.55) : 9}
            transform={place((across ? view.height : view.width) + NAMES / 2 + 1)}
          >
            {across ? columnName(at) : at + 1}
          </text>
        </g>
      );
    });
  return (
    <>
      {side(rows, false)}
      {side(columns, true)}
    </>
  );
}
