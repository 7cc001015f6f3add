import { useRef } from "preact/hooks";
import { Button } from "../../shell/controls";
import { useKeys } from "../../shell/keys";
import { type Cube, cross, type Piece, times, UP } from "../cubes";
import type { Parts } from "../parts";
import { Sketch } from "../Sketch";
import { useShapes } from "./asking";
import type { Turning } from "./placing";

const NORTH: Cube = [0, 1, 0];
const TURNINGS = { spin: "Spin", tip: "Tip", roll: "Roll", flip: "Flip" };
const KEYS = [
  ["Click", "Put the piece there"],
  ["Drag", "Move the piece, or else orbit"],
  ["P", "Next piece"],
  ["S T R", "Spin, tip, roll"],
  ["F", "Flip"],
  ["N", "Next fit (or right-click)"],
  ["← ↑ ↓ →", "Move"],
  ["U", "Under or over"],
  ["Y", "Take up a hint"],
  ["Enter", "Confirm"],
  ["Esc", "Put it back"],
  ["Shift", "Backwards; with arrows, orbit"],
  ["+ − 0", "Zoom, reset"],
];

/** The pieces that are left, and the buttons and keys that make a turn of one. */
export function Controls({ frame, players, hand, table, focus, isToMove, confirm }: Parts) {
  const { unused, pile, flat } = frame.scene;
  const names = [...unused, ...pile.map(({ name }) => name)];
  const set = useShapes().filter(({ name }) => names.includes(name));
  const left = set.filter(({ name }) => unused.includes(name));
  // The buttons stay between a player's turns, so that the page does not jump.
  const isPlaying = useRef(false);
  isPlaying.current = isToMove || (isPlaying.current && !frame.winners);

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

  const isLarge = set.length > 12;
  const colour = isToMove ? players[frame.to_move ?? 0]?.colour : undefined;
  const canStep = isHolding && !!hand.places?.length;
  const turnings: Turning[] = flat ? ["spin", "flip"] : ["spin", "tip", "roll"];
  return (
    <section class="hand card pileup-hand" aria-label="Pieces">
      <div class={isLarge ? "tray large" : "tray"} tabIndex={isLarge && !isToMove ? 0 : undefined}>
        {set.map((piece) => (
          <button
            key={piece.name}
            type="button"
            class={left.includes(piece) ? undefined : "used"}
            aria-label={`Piece ${piece.name}`}
            aria-pressed={piece.name === hand.piece?.name}
            disabled={!isToMove || !left.includes(piece)}
            onClick={() => pick(piece)}
          >
            <Sketch pieces={[{ cubes: piece.cubes, colour: colour ?? "#a9b1ac" }]} icon={4.2} />
            <span>{piece.name}</span>
          </button>
        ))}
      </div>
      {isPlaying.current && (
        <>
          <div class="row even">
            {turnings.map((how) => (
              <Button
                key={how}
                label={TURNINGS[how]}
                icon={how}
                disabled={!isHolding}
                onClick={() => rotate(how)}
              />
            ))}
          </div>
          <div class="row finish">
            <Button
              label="Previous fit"
              icon="previous"
              bare
              disabled={!canStep}
              onClick={() => hand.step(-1)}
            />
            <button type="button" disabled={!canStep} onClick={() => hand.step(1)}>
              Next fit
              {canStep && <small>{progressOf(hand)}</small>}
            </button>
            <Button
              label={confirm && hand.ghost?.points ? `Confirm +${hand.ghost.points}` : "Confirm"}
              class="primary"
              disabled={!confirm}
              onClick={() => confirm?.()}
            />
          </div>
          <details class="keys wide-only">
            <summary>Controls</summary>
            <dl>
              {KEYS.map(([keys, meaning]) => (
                <div key={keys}>
                  <dt>{keys}</dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </details>
        </>
      )}
    </section>
  );
}

function progressOf({ tour, places = [] }: Parts["hand"]): string {
  return tour ? `${tour.at + 1} of ${places.length}` : `${places.length} in all`;
}
