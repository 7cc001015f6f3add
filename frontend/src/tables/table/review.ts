import { useEffect, useState } from "preact/hooks";
import { api, ask, type Schemas } from "../../shell/api";
import { useTask } from "../../shell/requests";
import type { Table } from "../seats";
import type { Replay } from "./replay";

export type Reviewed = Schemas["TurnReviewed"];
export type Review = ReturnType<typeof useReview>;

/** The turns of the game on show, each beside the best found. They come one at a time. */
export function useReview({ id }: Table, { game, whole }: Replay) {
  const [reviews, setReviews] = useState<Record<number, Reviewed[]>>({});
  const { busy, error, run, cancel } = useTask();
  // A review outlasts later turns, but not a take-back.
  const kept = reviews[game] ?? [];
  const stale = kept.findIndex(({ played }, at) => played.turn !== whole.turns[at]?.text);
  const turns = stale < 0 ? kept : kept.slice(0, stale);
  useEffect(() => cancel, [game, whole.turns.length]);
  const start = () =>
    run(
      async (signal) => {
        for (let done = turns; done.length < whole.turns.length; ) {
          const params = { path: { id, game: game + 1, turn: done.length + 1 } };
          const path = "/api/tables/{id}/review/{game}/{turn}";
          done = [...done, await ask(api.GET(path, { params, signal }))];
          setReviews({ ...reviews, [game]: done });
        }
      },
      () => {},
    );
  return { turns, busy, error, start, cancel, isWhole: turns.length === whole.turns.length };
}

/** A turn's worth, as a clause: "may end about 2 ahead". */
export function outlook({ margin, exact }: Schemas["Weighed"], seats: number): string {
  const points = Math.abs(Math.round(margin));
  const result = points ? `${points} ${margin > 0 ? "ahead" : "behind"}` : "level";
  const about = exact ? "" : "about ";
  const ending = seats === 1 ? `on ${about}${points} points` : about + result;
  return exact ? `would end ${ending} with best play` : `may end ${ending}`;
}
