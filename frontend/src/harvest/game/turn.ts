import { useEffect } from "preact/hooks";
import { api, ask, type Schemas } from "../../shell/api";
import { useKeys } from "../../shell/keys";
import { useLoaded } from "../../shell/requests";
import type { BoardProps } from "../../tables/view";
import { haulOf, useGhost } from "../board/ghost";
import type { Input } from "../board/input";
import { shapeOf } from "../board/shapes";
import { partsOf, useParts } from "./parts";

export type Scene = Schemas["HarvestScene"];
export type Props = BoardProps<Scene>;

/** The making of a turn: a pick, or a harvester and then its coins. */
export function useTurn({ frame, play, suggestion }: Props) {
  const { scene, record } = frame;
  const seat = frame.to_move ?? 0;
  const { parts, change, send } = useParts(record, play);
  const { cells, coins } = parts;
  const asks = play && scene.due !== "pick";
  const {
    data: choices,
    error,
    retry,
  } = useLoaded(asks ? record : "", async (signal) =>
    asks ? ask(api.POST("/api/harvest/choices", { body: { record }, signal })) : undefined,
  );
  useEffect(() => void (error && retry()), [frame]);

  const step = play && (cells.length ? "coins" : scene.due);
  const haul = cells.length && choices ? haulOf(shapeOf(cells), choices.fits) : 0;
  const due = choices?.coins_due[haul];
  const isWhole = step === "pick" ? !!parts.pick : step === "coins" && coins.length === due;
  const confirm = () => isWhole && send();
  const isEmpty = (cell: string) => !!choices?.empty.includes(cell) && !cells.includes(cell);

  const fits = step === "place" ? choices?.fits : undefined;
  const ghost = useGhost(scene, scene.picks[seat], fits, (laid) => {
    // Coins outlast a change of mind about the harvester, where they still may.
    const room = choices?.coins_due[haulOf(shapeOf(laid), choices.fits)];
    change({ cells: laid, coins: coins.filter((coin) => !laid.includes(coin)).slice(0, room) });
  });
  const lift = () => {
    ghost.lift(cells);
    change({ cells: [] });
  };
  const planting: Input = {
    at: ghost.input.at,
    onPoint: ghost.input.onPoint,
    onEnter: isWhole ? confirm : undefined,
    onTap(cell) {
      if (cells.includes(cell)) lift();
      else if (coins.includes(cell)) change({ coins: coins.filter((coin) => coin !== cell) });
      else if (due && isEmpty(cell)) change({ coins: [...coins, cell].slice(-due) });
    },
  };
  const back = () =>
    coins.length && step === "coins"
      ? change({ coins: coins.slice(0, -1) })
      : cells.length && lift();
  const takeUp = () => suggestion && change(partsOf(suggestion));
  useKeys(
    play
      ? {
          ...(step === "place" && ghost.keys),
          c: confirm,
          u: takeUp,
          backspace: back,
          escape: back,
        }
      : {},
  );

  const { at } = ghost.input;
  return {
    ...{
      seat,
      parts,
      step,
      haul,
      due,
      isWhole,
      ghost,
      error,
      retry,
      change,
      confirm,
      lift,
      takeUp,
    },
    isLoading: asks && !choices,
    input: step === "place" ? ghost.input : step === "coins" ? planting : undefined,
    nextCoin: step === "coins" && !isWhole && at && isEmpty(at) && !coins.includes(at) ? [at] : [],
  };
}
