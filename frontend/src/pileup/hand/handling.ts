import { useKeys } from "../../shell/keys";
import { type Cube, cross, type Piece, times, UP } from "../cubes";
import type { Parts } from "../parts";
import type { Turning } from "./placing";

const NORTH: Cube = [0, 1, 0];

/** Picks from the pieces that are `left`, and moves the hand as the viewer sees it. Binds the keys. */
export function useHandling({ hand, table, focus, isToMove, confirm }: Parts, left: Piece[]) {
  const ahead = () => table.current?.view.ahead ?? NORTH;
  const rotate = (how: Turning, way = 1) => hand.rotate(how, ahead(), way);
  const pick = (piece?: Piece) => {
    if (piece) hand.pick(piece);
    focus();
  };
  const pickNext = (way: number) => {
    const now = left.findIndex(({ name }) => name === hand.piece?.name);
    pick(left.at((Math.max(now, way > 0 ? -1 : 0) + way) % left.length));
  };
  const bothWays = (key: string, act: (way: number) => void) => ({
    [key]: () => act(1),
    [`shift+${key}`]: () => act(-1),
  });
  const isHolding = isToMove && !!hand.piece;
  const keys: Record<string, () => void> = {
    ...(isToMove && bothWays("p", pickNext)),
    ...(isHolding && {
      ...bothWays("s", (way) => rotate("spin", way)),
      ...bothWays("t", (way) => rotate("tip", way)),
      ...bothWays("r", (way) => rotate("roll", way)),
      ...bothWays("n", hand.step),
      f: () => rotate("flip"),
      u: hand.tuck,
      c: () => confirm?.(),
      backspace: hand.drop,
      escape: hand.drop,
      arrowup: () => hand.nudge(ahead()),
      arrowdown: () => hand.nudge(times(ahead(), -1)),
      arrowleft: () => hand.nudge(cross(UP, ahead())),
      arrowright: () => hand.nudge(cross(ahead(), UP)),
    }),
  };
  const atTable = (act: () => void) => () => {
    act();
    focus();
  };
  useKeys(Object.fromEntries(Object.entries(keys).map(([key, act]) => [key, atTable(act)])));
  return { pick, rotate };
}
