/** Column and row, from 0. */
export type Place = [column: number, row: number];

export function columnName(column: number): string {
  const letter = String.fromCharCode(97 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const cellAt = (column: number, row: number) => `${columnName(column)}${row + 1}`;

export function placeOf(cell: string): Place {
  const digits = cell.search(/\d/);
  const column = [...cell.slice(0, digits)].reduce((sum, c) => 26 * sum + c.charCodeAt(0) - 96, 0);
  return [column - 1, Number(cell.slice(digits)) - 1];
}

/** The side of a cell in a drawing. */
export const CELL = 40;

export const centre = (cell: string) =>
  placeOf(cell)
    .map((at) => (at + 0.5) * CELL)
    .join(" ");

/** A path that starts at the centre of a cell, once in each of these. */
export const stamped = (path: string, cells: readonly string[]) =>
  cells.map((cell) => `M${centre(cell)}${path}`).join("");

export const SQUARE = "m-20-20h40v40h-40z";
export const CURSOR = "m-18-8v-10h10m16 0h10v10m0 16v10h-10m-16 0h-10v-10";
export const disc = (x: number, y: number, r: number) =>
  `m${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0m${r - x} ${-y}`;

export const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
