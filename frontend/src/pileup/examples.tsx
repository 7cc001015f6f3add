/** The pictures of the introduction and the rules. Their faces come from the rules themselves. */

import { type Cube, type Piece, written } from "./cubes";
import { useGhost, usePlaces } from "./hand/asking";
import { gripOf, turnedAlike } from "./hand/placing";
import { Sketch } from "./Sketch";

function piece(turn: string): Piece {
  const [name = "", ...cubes] = turn.split(" ");
  return { name, cubes: cubes.map((cube) => cube.split(",").map(Number) as Cube) };
}

const W = piece("W 0,0,0 1,0,0 1,1,0 2,1,0 2,2,0");
const X = piece("X -1,3,0 0,2,0 0,3,0 0,4,0 1,3,0");
const Z = piece("Z 0,2,1 0,3,1 1,2,1 2,1,1 2,2,1");
const U = piece("U 1,1,1 1,1,2 1,2,2 1,3,1 1,3,2");
const I = piece("I 2,1,2 3,1,2 4,1,2 5,1,2 6,1,2");
const P = piece("P 0,2,2 0,2,3 1,2,2 1,2,3 2,2,2");

const TINTS = ["#6ea5e8", "#f7b46c"];
const drawn = (pile: Piece[]) =>
  pile.map(({ cubes }, at) => ({ cubes, colour: TINTS[at % 2] as string }));
const recordOf = (pile: Piece[]) =>
  ["game: pileup", "players: A, B", ...pile.map((one) => written(one, []))].join("\n");

function Scoring({ pile, turn, label }: { pile: Piece[]; turn: Piece; label: string }) {
  const ghost = useGhost(recordOf(pile), written(turn, [])).answer;
  const pieces = [...drawn(pile), { cubes: turn.cubes, colour: "white", clear: true }];
  return <Sketch pieces={pieces} faces={ghost?.faces} label={label} />;
}

export const Base = () => (
  <Sketch pieces={drawn([W, X])} label="Two pieces lie flat, and meet only at corners." />
);

export const Bridge = () => (
  <Scoring pile={[W, X]} turn={Z} label="A third piece rests on both, with four faces." />
);

export const Score = () => (
  <Scoring
    pile={[W, X, Z]}
    turn={U}
    label="A piece touches with three faces underneath and four at the side."
  />
);

export const Balance = () => (
  <Sketch
    pieces={[...drawn([W, X, Z]), { cubes: I.cubes, colour: "#f2868b" }]}
    label="A long piece rests on one end, and would tip."
  />
);

export function Placing() {
  const places = usePlaces(recordOf([W, X, Z]), P.name).answer ?? [];
  const dots = turnedAlike(places, P.cubes).map(({ cubes }): Cube => {
    const [x, y, z] = gripOf(cubes);
    return [x, y, z - 0.5];
  });
  return (
    <Sketch
      pieces={[...drawn([W, X, Z]), { cubes: P.cubes, colour: "white", clear: true }]}
      dots={dots}
      label="A piece in hand, and a dot for each place where it may go."
    />
  );
}
