import { useMemo, useState } from "preact/hooks";
import { placeOf } from "../../shell/board/cells";
import { useKeys } from "../../shell/keys";
import { useLoaded } from "../../shell/requests";
import { useStored } from "../../shell/stored";
import { Advice, Rings } from "../board/figures";
import { Stage } from "../board/Stage";
import { BLOCKED, coverOf, drawn, EMPTY, fieldOf } from "./boards";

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
  useKeys({ z: undo, "ctrl+z": undo });
  return {
    ...{ drawing, field, cover, error, edit, undo },
    canUndo: earlier.length > 0,
    clear: () => edit(drawn(field.width, field.height, () => EMPTY)),
    resize: (width: number, height: number) => edit(drawn(width, height, markAt)),
    /** Puts a mark on a cell, or lifts it if it is there. */
    toggle(cell: string, mark: string) {
      const [x, y] = placeOf(cell);
      const next = markAt(x, y) === mark ? EMPTY : mark;
      edit(
        drawn(field.width, field.height, (column, row) =>
          column === x && row === y ? next : markAt(column, row),
        ),
      );
    },
  };
}

/** A draft's board, with its quickest harvest, or the coins that cannot all be taken. */
export function DraftStage(props: {
  draft: ReturnType<typeof useDraft>;
  showsHarvest: boolean;
  canBlock?: boolean;
  onTap: (cell: string) => void;
}) {
  const { draft, onTap } = props;
  const [at, onPoint] = useState<string | null>(null);
  const onOther = props.canBlock ? (cell: string) => draft.toggle(cell, BLOCKED) : undefined;
  const tiles = (props.showsHarvest && draft.cover?.tiles) || [];
  return (
    <Stage
      under={<Advice tiles={tiles} />}
      field={draft.field}
      input={{ at, onPoint, onTap, onOther }}
    >
      <Rings kind="lost" cells={draft.cover?.clash ?? []} />
    </Stage>
  );
}
