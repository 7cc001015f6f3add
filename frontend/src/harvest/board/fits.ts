// Looks placements up in the server's tables, which hold all that the rules say of them.
import type { Schemas } from "../../shell/api";
import { cellAt, type Place, placeOf } from "../../shell/board/cells";
import { clamp } from "../../shell/board/view";
import type { Field } from "./field";
import { boundsOf, cellsOf, cornered, moved, type Shape } from "./shapes";

export type Fit = Schemas["HarvestFit"];
/** Where a piece lies, and the coins that it takes there or why it does not fit. */
export interface Spot {
  cells: string[];
  grip: string;
  haul: Fit["hauls"][number][number] | "outside";
}

export const isFit = (haul?: Spot["haul"]) => typeof haul === "number";

export function haulOf(shape: Shape, fits: Fit[]): Spot["haul"] {
  const [{ left, top }, cells] = [boundsOf(shape), String(cornered(shape))];
  return fits.find((fit) => String(fit.cells) === cells)?.hauls[top]?.[left] ?? "outside";
}

/** Where a shape goes when a cell is pointed at: it shifts to fit, if it can and still cover that. */
export function spotAt(cell: string, shape: Shape, fits: Fit[], field: Field): Spot {
  const [column, row] = placeOf(cell);
  const { left, top, width, height } = boundsOf(shape);
  const shifts = shape.map(([right, down]): Place => [column - right, row - down]);
  const grip = shifts.find((shift) => isFit(haulOf(moved(shape, shift), fits))) ?? [
    clamp(column, -left, field.width - width - left),
    clamp(row, -top, field.height - height - top),
  ];
  const there = moved(shape, grip);
  return { cells: cellsOf(there), grip: cellAt(...grip), haul: haulOf(there, fits) };
}

/** Every placement that fits, by the top left corner of its box, in reading order. */
export function roomsOf(fits: Fit[]) {
  const rooms = fits.flatMap(({ cells, hauls }) =>
    hauls.flatMap((line, row) =>
      line.flatMap((haul, column) => (isFit(haul) ? [{ cells, column, row }] : [])),
    ),
  );
  return rooms.sort((one, two) => one.row - two.row || one.column - two.column);
}
