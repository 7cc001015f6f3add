import type { Schemas } from "../shell/api";

/** East, north and up. A cube's middle is at these numbers, so the table is at z = −½. */
export type Cube = [x: number, y: number, z: number];
export interface Piece {
  name: string;
  cubes: Cube[];
}
export type Scene = Omit<Schemas["PileUpScene"], "pile"> & { pile: Piece[] };
/** A turn that is being tried, with what the rules say of it. */
export type Ghost = Omit<Schemas["PileUpGhost"], "cubes" | "faces" | "faults"> &
  Piece & { faces: Face[]; faults: Cube[] };
export type Face = [x: number, y: number, z: number, points: number];

export const UP: Cube = [0, 0, 1];

export const plus = (a: Cube, b: Cube): Cube => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const times = (a: Cube, by: number): Cube => [a[0] * by, a[1] * by, a[2] * by];
export const minus = (a: Cube, b: Cube): Cube => plus(a, times(b, -1));
export const dot = (a: Cube, b: Cube) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Cube, b: Cube): Cube => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const apart = (a: Cube, b: Cube) => Math.hypot(...minus(a, b));

export const moved = (cubes: Cube[], step: Cube) => cubes.map((cube) => plus(cube, step));
export const sorted = (cubes: Cube[]) =>
  cubes.toSorted((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
export const middleOf = (cubes: Cube[]) => times(cubes.reduce(plus), 1 / cubes.length);
export const levelsOf = (cubes: Cube[]) => cubes.map((cube) => cube[2]);

/** The same for the same cubes, in any order. */
export const keyOf = (cubes: Cube[]) => sorted(cubes).join(" ");

/** Tells whether a cube is one of these. */
export function among(cubes: Cube[]): (cube: Cube) => boolean {
  const keys = new Set(cubes.map(String));
  return (cube) => keys.has(String(cube));
}

/** The first of those with the least measure. */
export function least<T>(things: T[], measure: (thing: T) => number): T | undefined {
  const measures = things.map(measure);
  return things[measures.indexOf(Math.min(...measures))];
}

/** A turn, as a record writes it. */
export function written({ name, cubes }: Piece, origin: readonly string[]): string {
  const far = (cube: Cube) => cube.map((near, axis) => BigInt(origin[axis] ?? 0) + BigInt(near));
  return [name, ...sorted(cubes).map(far)].join(" ");
}

/** The piece of a turn that was `written`. */
export function pieceOf(turn: string, origin: readonly string[]): Piece {
  const [name = "", ...cubes] = turn.split(" ");
  const near = (far: string, axis: number) => Number(BigInt(far) - BigInt(origin[axis] ?? 0));
  return { name, cubes: cubes.map((cube) => cube.split(",").map(near) as Cube) };
}
