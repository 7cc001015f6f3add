import { useMemo, useState } from "preact/hooks";
import { cellAt, placeOf } from "../../shell/board/cells";
import { useKeys } from "../../shell/keys";
import { useLoaded } from "../../shell/requests";
import { useStored } from "../../shell/stored";
import { Advice, Rings } from "../board/figures";
import type { Input } from "../board/input";
import { Stage } from "../board/Stage";
import { coverOf, drawn, EMPTY, fieldOf } from "./boards";

const PAUSE = 120; // Milliseconds, so that quick taps start one search.

/** A drawing that is being made, with undo, and what a piece can do on it. */
export function useDraft(key: string, piece: string) {
  const [drawing, setDrawing] = useStored(
    key,
    drawn(8, 8, () => EMPTY),
  );
  const [earlier, setEarlier] = useState<string[]>([]);
  const field = useMemo(() => fieldOf(drawing), [drawing]);
  const { data: cover, error } = useLoaded(piece + drawing, async (signal) => {
    await new Promise((resume) => setTimeout(resume, PAUSE));
    return field.coins.length ? coverOf({ drawing, piece, placements: [] }, signal) : undefined;
  });

  const rows = drawing.split("\n");
  const markAt = (column: number, row: number) => rows[row]?.[column] ?? EMPTY;
  const edit = (next: string) => {
    if (next === drawing) return;
    setEarlier([...earlier, drawing]);
    setDrawing(next);
  };
  const undo = () => {
    setDrawing(earlier.at(-1) ?? drawing);
    setEarlier(earlier.slice(0, -1));
  };
  const mark = (marks: Map<string, string>) =>
    edit(drawn(field.width, field.height, (...at) => marks.get(cellAt(...at)) ?? markAt(...at)));
  useKeys({ z: undo, "ctrl+z": undo });
  return {
    ...{ drawing, field, cover, error, edit, undo },
    canUndo: earlier.length > 0,
    clear: () => edit(drawn(field.width, field.height, () => EMPTY)),
    resize: (width: number, height: number) => edit(drawn(width, height, markAt)),
    /** Marks some cells, or lifts the mark from them if the first has it. */
    paint(cells: string[], pen: string) {
      const inked = cells.filter((cell) => markAt(...placeOf(cell)) === pen);
      const lifts = inked[0] === cells[0];
      mark(new Map(lifts ? inked.map((cell) => [cell, EMPTY]) : cells.map((cell) => [cell, pen])));
    },
    /** Exchanges what is on two cells. */
    swap: (one: string, two: string) =>
      mark(
        new Map([
          [one, markAt(...placeOf(two))],
          [two, markAt(...placeOf(one))],
        ]),
      ),
  };
}

/** A draft's board, with its quickest harvest, or the coins that cannot all be taken. */
export function DraftStage(props: {
  draft: ReturnType<typeof useDraft>;
  showsHarvest: boolean;
  input: Omit<Input, "at" | "onPoint">;
}) {
  const { draft, input } = props;
  const [at, onPoint] = useState<string | null>(null);
  const tiles = (props.showsHarvest && draft.cover?.tiles) || [];
  return (
    <Stage under={<Advice tiles={tiles} />} field={draft.field} input={{ ...input, at, onPoint }}>
      <Rings kind="lost" cells={draft.cover?.clash ?? []} />
    </Stage>
  );
}
