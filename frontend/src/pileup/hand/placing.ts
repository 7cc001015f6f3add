/** How a piece moves in the hand. Whether it may stay there is for the server to say. */

import {
  among,
  apart,
  type Cube,
  cross,
  dot,
  keyOf,
  least,
  levelsOf,
  middleOf,
  minus,
  moved,
  type Piece,
  plus,
  sorted,
  times,
  UP,
} from "../cubes";

export type Turning = "spin" | "tip" | "roll" | "flip";

/** Where a piece is, and the cube that the player wants it to fill. */
export interface Placing {
  cubes: Cube[];
  aim: Cube;
}

/** How far from its aim a piece that was turned may end, to find a legal place. */
const SHIFT = 1.5;

/** The cube by which a piece is held: the lowest in the column nearest its middle. */
export function gripOf(cubes: Cube[]): Cube {
  const sum = cubes.reduce(plus);
  const offCentre = (cube: Cube) => {
    const [x, y] = minus(times(cube, cubes.length), sum);
    return x * x + y * y;
  };
  return least(sorted(cubes), offCentre) as Cube;
}

/** The same for pieces that are turned the same way. */
export const poseOf = (cubes: Cube[]) => keyOf(moved(cubes, times(gripOf(cubes), -1)));

export function turnedAlike<T extends Piece>(places: T[], cubes: Cube[]): T[] {
  const pose = poseOf(cubes);
  return places.filter((place) => poseOf(place.cubes) === pose);
}

/** As one who looks `ahead` sees it: clockwise, away, to the right, or right over. */
export function turned(cubes: Cube[], how: Turning, ahead: Cube, way = 1): Cube[] {
  if (how === "flip") return turned(turned(cubes, "roll", ahead), "roll", ahead);
  const axis = times({ spin: times(UP, -1), tip: cross(UP, ahead), roll: ahead }[how], way);
  return cubes.map((cube) => plus(times(axis, dot(axis, cube)), cross(axis, cube)));
}

/** Each height at which a piece would come to rest in its columns, from the top down. */
export function restsOf(cubes: Cube[], pile: Cube[]): Cube[][] {
  const isTaken = among(pile);
  const floor = Math.min(...levelsOf(cubes));
  const at = (level: number) => moved(cubes, [0, 0, level - floor]);
  const isFree = (level: number) => level >= 0 && !at(level).some(isTaken);
  const rests = [];
  for (let level = Math.max(-1, ...levelsOf(pile)) + 1; level >= 0; level--)
    if (isFree(level) && !isFree(level - 1)) rests.push(at(level));
  return rests;
}

/** The piece at rest, with its grip as near to `aim` as it comes in that column. */
export function settled(cubes: Cube[], aim: Cube, pile: Cube[]): Cube[] {
  const rests = restsOf(moved(cubes, minus(aim, gripOf(cubes))), pile);
  return least(rests, (rest) => apart(gripOf(rest), aim)) as Cube[];
}

/** One step across. It keeps to a legal height if there is one, and else climbs on top. */
export function nudged(cubes: Cube[], step: Cube, pile: Cube[], places: Piece[]): Cube[] {
  const rests = restsOf(moved(cubes, step), pile);
  const legal = new Set(places.map((place) => keyOf(place.cubes)));
  const allowed = rests.filter((rest) => legal.has(keyOf(rest)));
  return least(allowed, (rest) => apart(gripOf(rest), gripOf(cubes))) ?? (rests[0] as Cube[]);
}

/** The next resting place down, under an overhang, and after the last the top again. */
export function tucked(cubes: Cube[], pile: Cube[]): Cube[] {
  const rests = restsOf(cubes, pile);
  const now = rests.map(keyOf).indexOf(keyOf(cubes));
  return rests[(now + 1) % rests.length] as Cube[];
}

const gapTo = (aim: Cube, cubes: Cube[]) => Math.min(...cubes.map((cube) => apart(cube, aim)));

/** A legal place at or near `aim` for a piece that is turned this way, if there is one. */
export function snapped(cubes: Cube[], aim: Cube, places: Piece[]): Cube[] | undefined {
  const alike = turnedAlike(places, cubes).map((place) => place.cubes);
  const near = alike.filter((place) => gapTo(aim, place) <= SHIFT);
  return least(near, (place) => 100 * gapTo(aim, place) + apart(gripOf(place), aim));
}

/** All the places, beginning with those that cover `aim`, and of those the flattest. */
export function around(aim: Cube, places: Piece[]): Cube[][] {
  const rank = (cubes: Cube[]) =>
    100 * gapTo(aim, cubes) + new Set(levelsOf(cubes)).size + apart(middleOf(cubes), aim) / 10;
  return places
    .map(({ cubes }) => ({ cubes, rank: rank(cubes) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ cubes }) => cubes);
}

/** Where a piece is first put down: on top of the middle of the pile. */
export function summitOf(pile: Cube[]): Cube {
  if (!pile.length) return [0, 0, 0];
  const [x, y] = middleOf(pile).map(Math.round) as Cube;
  const column = pile.filter((cube) => cube[0] === x && cube[1] === y);
  return [x, y, Math.max(0, ...levelsOf(column)) + 1];
}
