import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, ask } from "../../shell/api";
import { useLoaded, useTask } from "../../shell/requests";
import { keep, recall } from "../../shell/stored";
import { type Cover, coverOf, type Progress, progressKey, UNBEGUN } from "./boards";

/** One piece on one board: the turns so far, what the server says of them, and help. */
export function useAttempt(drawing: string, piece: string) {
  const key = progressKey(drawing, piece);
  const [changed, setChanged] = useState<Record<string, Progress>>({});
  const progress = useMemo(() => changed[key] ?? recall(key, UNBEGUN), [changed, key]);
  const { placements, helped, best } = progress;
  const change = (part: Partial<Progress>) =>
    setChanged((old) => {
      const next = { ...(old[key] ?? progress), ...part };
      keep(key, next);
      return { ...old, [key]: next };
    });

  const [body, now] = [{ drawing, piece, placements }, key + placements.join(";")];
  const { data, error, retry } = useLoaded(now, (signal) =>
    ask(api.POST("/api/harvest/solitaire/progress", { body, signal })),
  );
  const board = useRef(data); // Shown until the next arrives.
  board.current = data ?? board.current;
  const par = useLoaded(key, (signal) => coverOf({ ...body, placements: [] }, signal));

  const isDone = !!data && !data.coins.length;
  const turns = placements.length;
  const isPerfect = !!par.data && turns === par.data.lower_bound;
  useEffect(() => {
    if (isDone && !helped && turns <= (best ?? turns)) change({ best: turns, isPerfect });
  }, [isDone, isPerfect, now]);

  const helping = useTask();
  const [help, setHelp] = useState<{ at: string; cover: Cover; isWhole: boolean }>();
  const askHelp = (isWhole: boolean) =>
    helping.run(
      (signal) => coverOf(body, signal),
      (cover) => {
        change({ helped: true });
        setHelp({ at: now, cover, isWhole });
      },
    );
  const move = (part: Partial<Progress>) => {
    helping.cancel();
    change(part);
  };
  return {
    ...{ turns, helped, best, isDone, isPerfect, par, error, retry, helping },
    board: board.current,
    fits: isDone ? undefined : data?.fits,
    help: help?.at === now ? help : undefined,
    lay: (cells: string[]) => move({ placements: [...placements, cells] }),
    undo: () => move({ placements: placements.slice(0, -1) }),
    restart: () => move(UNBEGUN),
    hint: () => askHelp(false),
    solve: () => askHelp(true),
  };
}
