/** What the hand asks of the rules. Answers are kept until the record changes. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { api, ask } from "../../shell/api";
import type { Ghost, Piece } from "../cubes";
import { turned } from "./placing";

/** A pointer that sweeps over the table asks about few of the places that it passes. */
const PAUSE = 35;
const RETRY = 2000;

function useAnswer<T>(
  record: string,
  question: string | undefined,
  fetch: (question: string, signal: AbortSignal) => Promise<T>,
  pause = 0,
) {
  const answers = useMemo(() => new Map<string, T>(), [record]);
  const [{ error }, setState] = useState({ error: "" });
  useEffect(() => {
    if (question === undefined || answers.has(question)) return;
    const leaving = new AbortController();
    const attempt = async () => {
      try {
        answers.set(question, await fetch(question, leaving.signal));
        setState({ error: "" });
      } catch (failure) {
        if (leaving.signal.aborted) return;
        setState({ error: (failure as Error).message });
        timer = setTimeout(attempt, RETRY);
      }
    };
    let timer = setTimeout(attempt, pause);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [answers, question]);
  const answer = question === undefined ? undefined : answers.get(question);
  return { answer, error: question === undefined || answer ? "" : error };
}

/** Every legal place of a piece. */
export function usePlaces(record: string, piece?: string) {
  return useAnswer(record, piece, async (piece, signal) => {
    const found = await ask(api.POST("/api/pileup/places", { body: { record, piece }, signal }));
    return found.places as Ghost[];
  });
}

export function useGhost(record: string, move?: string) {
  const judge = (move: string, signal: AbortSignal) =>
    ask(api.POST("/api/pileup/ghost", { body: { record, move }, signal })) as Promise<Ghost>;
  return useAnswer(record, move, judge, PAUSE);
}

let shapes: Piece[] | undefined;

/** All 29 pieces, or none until they have come. From above, a flat one reads as its letter. */
export function useShapes(): Piece[] {
  const load = async (_: string, signal: AbortSignal) => {
    const all = (await ask(api.GET("/api/pileup/pieces", { signal }))) as Piece[];
    return all.map(({ name, cubes }) => ({ name, cubes: turned(cubes, "flip", [1, 0, 0]) }));
  };
  const { answer } = useAnswer("", shapes ? undefined : "", load);
  shapes ??= answer;
  return shapes ?? [];
}
