import { useState } from "preact/hooks";
import { api, ask } from "../../shell/api";
import { Button } from "../../shell/controls";
import { Complaint } from "../../shell/Page";
import { useTask } from "../../shell/requests";
import { counted } from "../../shell/words";
import type { Piece } from "../board/field";
import { PiecePicker } from "../board/PiecePicker";
import type { Cover } from "./boards";

type Covers = Record<string, Cover>;

/** The answers to challenges 1 and 2. */
function verdictOf(covers: Covers): string {
  const named = (test: (cover: Cover) => boolean) =>
    Object.entries(covers)
      .flatMap(([name, cover]) => (test(cover) ? [name] : []))
      .join(", ");
  const fewest = Math.min(...Object.values(covers).map(({ turns }) => turns ?? Infinity));
  const [unable, open] = [
    named((one) => one.proved && one.turns === null),
    named((one) => !one.proved),
  ];
  return [
    `Cannot harvest every coin: ${unable || "none"}.`,
    fewest < Infinity &&
      `Fewest${open && " found"}: ${counted(fewest, "turn")}, by ${named((one) => one.turns === fewest)}.`,
    open && `Time ran out before ${open} could be settled.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function noteOf(cover?: Cover): string {
  if (!cover || cover.turns === null) return cover?.proved ? "cannot" : "?";
  return cover.proved ? counted(cover.turns, "turn") : `≤ ${cover.turns}`;
}

/** A choice of pentomino for a board, and on request what each of them can do there. */
export function Pieces(props: {
  pieces: Piece[];
  drawing: string;
  value: string;
  onChange: (name: string) => void;
}) {
  const { drawing, ...picker } = props;
  const { busy, error, run } = useTask();
  const [found, setFound] = useState<{ drawing: string; covers: Covers }>();
  const covers = found?.drawing === drawing ? found.covers : undefined;
  const compare = () =>
    run(
      (signal) => ask(api.POST("/api/harvest/solitaire/compare", { body: { drawing }, signal })),
      (covers) => setFound({ drawing, covers }),
    );
  return (
    <>
      <PiecePicker {...picker} noteOf={covers && ((name) => noteOf(covers[name]))} />
      {covers ? (
        <p class="muted" role="status">
          {verdictOf(covers)}
        </p>
      ) : (
        <Button label="Which piece is quickest?" busy={busy} disabled={busy} onClick={compare} />
      )}
      <Complaint error={error} />
    </>
  );
}
