import type { Schemas } from "../../shell/api";
import { placeOf } from "../../shell/board/cells";

export type Draft = Schemas["Draft"];
type Clue = number | null;

export const EMPTY: Draft = {
  rows: Array(8).fill(0),
  columns: Array(8).fill(0),
  trees: [],
  tents: [],
  count_tents: true,
};

export function resized(draft: Draft, width: number, height: number): Draft {
  const fits = (cell: string) => placeOf(cell)[0] < width && placeOf(cell)[1] < height;
  const clues = (old: Clue[], length: number) =>
    Array.from({ length }, (_, at) => (at in old ? (old[at] as Clue) : 0));
  const [trees, tents] = [draft.trees.filter(fits), draft.tents.filter(fits)];
  return {
    ...draft,
    trees,
    tents,
    rows: clues(draft.rows, height),
    columns: clues(draft.columns, width),
  };
}

/** With a tree or a tent put in a cell, or lifted if it is there. */
export function toggled(draft: Draft, kind: "trees" | "tents", cell: string): Draft {
  const others = (cells: string[]) => cells.filter((one) => one !== cell);
  const without = { ...draft, trees: others(draft.trees), tents: others(draft.tents) };
  return draft[kind].includes(cell) ? without : { ...without, [kind]: [...without[kind], cell] };
}

/** With a line's clue raised or lowered, through blank. One that counts tents is only blanked. */
export function withNextClue(draft: Draft, line: number, down: boolean): Draft {
  const isRow = line < draft.rows.length;
  const [side, at] = isRow
    ? (["rows", line] as const)
    : (["columns", line - draft.rows.length] as const);
  const clue = draft[side][at] ?? null;
  const states = Math.ceil(draft[isRow ? "columns" : "rows"].length / 2) + 2; // With 0 and blank.
  const turned = (((clue ?? -1) + 1 + (down ? states - 1 : 1)) % states) - 1;
  const next = draft.count_tents ? (clue === null ? 0 : null) : turned < 0 ? null : turned;
  return { ...draft, [side]: draft[side].with(at, next) };
}
