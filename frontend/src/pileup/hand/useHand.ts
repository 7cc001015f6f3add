import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../tables/view";
import { type Cube, keyOf, type Piece, pieceOf, type Scene, written } from "../cubes";
import { useGhost, usePlaces } from "./asking";
import {
  around,
  gripOf,
  nudged,
  type Placing,
  restsOf,
  settled,
  snapped,
  summitOf,
  type Turning,
  tucked,
  turned,
  turnedAlike,
} from "./placing";

/** Turning the piece leaves its `aim` alone, so that it does not wander. */
interface Held extends Piece, Placing {
  record: string;
  /** It moves to a legal place as soon as those are known: any, or one that is turned its way. */
  seeks?: "any" | "alike";
  /** It goes wherever the mouse does, until it is put down. */
  follows?: boolean;
  /** A mouse or a finger put it here. */
  isPointed?: boolean;
  /** The legal places that are being stepped through. */
  tour?: { stops: Cube[][]; at: number };
}

export type Hand = ReturnType<typeof useHand>;

/** A turn in the making. After a reload or a look back, it goes on from the `draft`. */
export function useHand({ frame: { record, scene }, draft, onDraft }: BoardProps<Scene>) {
  const [last, hold] = useState<Held>();
  useLayoutEffect(() => hold(undefined), [record]);
  const taken = ({ name, cubes }: Piece): Held => ({ record, name, cubes, aim: gripOf(cubes) });
  const resumed = useMemo(
    () => (draft ? taken(pieceOf(draft, scene.origin)) : undefined),
    [record, draft],
  );
  const held = last?.record === record ? last : resumed;
  const pile = useMemo(() => scene.pile.flatMap((piece) => piece.cubes), [record]);

  // An empty table has no end of places, so there is nothing to list.
  const listing = usePlaces(record, pile.length ? held?.name : undefined);
  const places = listing.answer;
  const piece = useMemo(() => held && sought(held, places ?? []), [held, places]);
  const fits = useMemo(
    () => (piece ? turnedAlike(places ?? [], piece.cubes) : []),
    [piece, places],
  );
  const listed = piece && fits.find((place) => keyOf(place.cubes) === keyOf(piece.cubes));
  const turn = piece && written(piece, scene.origin);
  useLayoutEffect(() => void (turn && turn !== draft && onDraft(turn)), [turn]);
  const isSeeking = held?.seeks && pile.length > 0 && !places;
  const judging = useGhost(record, listed || isSeeking ? undefined : turn);
  const ghost = listed ?? judging.answer;
  const isRefused = ghost ? ghost.rule !== null : !!places;

  const put = (cubes: Cube[], how?: Partial<Held>) =>
    held && hold({ record, name: held.name, cubes, aim: gripOf(cubes), ...how });

  return {
    pile,
    piece,
    turn,
    ghost,
    places,
    /** The legal places of the piece as it is turned now. */
    fits,
    isRefused,
    /** It need not wait for a verdict, since the server judges the turn again. */
    isReady: !isRefused && !isSeeking,
    follows: !!held?.follows,
    tour: held?.tour,
    canTuck: !!piece && restsOf(piece.cubes, pile).length > 1,
    error: listing.error || judging.error,
    isPointed: !!held?.isPointed,
    /** It has been picked, and no more. */
    isFresh: held?.seeks === "any",

    pick({ name, cubes }: Piece) {
      const aim = held && !held.follows ? held.aim : summitOf(pile);
      hold({ record, name, cubes: settled(cubes, aim, pile), aim, seeks: "any", follows: true });
    },
    point({ cubes, aim }: Placing, follows: boolean) {
      const isThere = piece && keyOf(cubes) === keyOf(piece.cubes) && `${aim}` === `${held?.aim}`;
      if (isThere && follows === held?.follows) return;
      put(cubes, { aim, follows, isPointed: true, seeks: places ? undefined : "alike" });
    },
    take: (piece: Piece) => hold(taken(piece)),
    drop() {
      hold(undefined);
      onDraft("");
    },

    /** The mouse has left the table, so the piece goes back to the middle. */
    recall() {
      if (!held?.follows || !piece) return;
      const aim = summitOf(pile);
      hold({ ...held, cubes: settled(piece.cubes, aim, pile), aim, seeks: "alike" });
    },
    rotate(how: Turning, ahead: Cube, way: number) {
      if (!held || !piece) return;
      const aim = held.seeks === "any" ? gripOf(piece.cubes) : held.aim;
      const cubes = settled(turned(piece.cubes, how, ahead, way), aim, pile);
      hold({ ...held, cubes, aim, seeks: "alike", tour: undefined, isPointed: false });
    },
    nudge: (step: Cube) => piece && put(nudged(piece.cubes, step, pile, fits)),
    tuck: () => piece && put(tucked(piece.cubes, pile)),

    /** On to the next legal place, however it is turned, or back. The nearest come first. */
    step(way: number) {
      if (!held || !piece || !places?.length) return;
      const others = () =>
        around(
          held.aim,
          places.filter((place) => place !== listed),
        );
      const stops = held.tour?.stops ?? (listed ? [listed.cubes, ...others()] : others());
      const from = held.tour?.at ?? (listed || way < 0 ? 0 : -1);
      const at = (from + way + stops.length) % stops.length;
      put(stops[at] as Cube[], { aim: held.aim, tour: { stops, at } });
    },
  };
}

function sought({ name, cubes, aim, seeks }: Held, places: Piece[]): Piece {
  const found = seeks === "any" ? around(aim, places)[0] : seeks && snapped(cubes, aim, places);
  return { name, cubes: found ?? cubes };
}
