import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, ask, type Schemas } from "../../shell/api";
import { useLoaded, useTask } from "../../shell/requests";
import { keep, recall } from "../../shell/stored";
import { withTile } from "../board/field";
import { type Cover, coverOf, type Progress, progressKey, UNBEGUN } from "./boards";

export type Attempt = ReturnType<typeof useAttempt>;
type Board = Schemas["HarvestProgress"];

/** The last board that the server sent, with other placements: a turn shows before its answer. */
function relaid(board: Board, placements: string[][]): Board {
  const coins = [...board.coins, ...board.tiles.flatMap((tile) => tile.coins)];
  const bare: Board = { ...board, coins, tiles: [], lost: [] };
  return placements.reduce((laid, cells) => withTile(laid, cells), bare);
}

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
  const last = useRef(data);
  last.current = data ?? last.current;
  const board = useMemo(
    () => data ?? (last.current && relaid(last.current, placements)),
    [data, now],
  );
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
  const lay = (cells: string[]) => move({ placements: [...placements, cells] });
  const shown = helped && help?.at === now ? help : undefined;
  const advised = shown?.cover.tiles[0]?.cells;
  return {
    ...{ board, turns, helped, best, isDone, isPerfect, par, error, retry, helping },
    fits: isDone ? undefined : data?.fits,
    help: shown,
    lay,
    takeUp: advised && (() => lay(advised)),
    undo: () => move({ placements: placements.slice(0, -1) }),
    restart: () => move(UNBEGUN),
    hint: () => askHelp(false),
    solve: () => askHelp(true),
  };
}
