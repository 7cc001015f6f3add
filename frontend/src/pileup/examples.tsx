/** The pictures of the introduction and the rules. Their faces come from the rules themselves. */

import { moved, type Piece, pieceOf, plus, written } from "./cubes";
import { useGhost, usePlaces } from "./hand/asking";
import { gripOf, turnedAlike } from "./hand/placing";
import { Sketch } from "./Sketch";

const piece = (turn: string) => pieceOf(turn, []);

const P = piece("P 0,0,0 0,1,0 0,2,0 1,0,0 1,1,0");
const V = piece("V 2,2,0 3,2,0 4,0,0 4,1,0 4,2,0");
const I = piece("I 0,2,1 1,2,1 2,2,1 3,2,1 4,2,1");
const L = piece("L 0,0,1 0,1,1 1,1,1 2,1,1 3,1,1");
const N = piece("N 3,2,2 4,2,2 5,2,2 5,2,3 6,2,3");
const U = piece("U 1,1,1 1,1,2 2,1,1 3,1,1 3,1,2");

const [BLUE, ORANGE, RED] = ["#6ea5e8", "#f7b46c", "#f2868b"];
const drawn = (pile: Piece[]) =>
  pile.map(({ cubes }, at) => ({ cubes, colour: at % 2 ? ORANGE : BLUE }));
/** The last piece is held above its place, so that what it will touch can be seen. */
const lifted = (pile: Piece[], by: number) =>
  drawn(pile).map((one, at) =>
    at < pile.length - 1 ? one : { ...one, cubes: moved(one.cubes, [0, 0, by]) },
  );
const recordOf = (pile: Piece[]) =>
  ["game: pileup", "players: A, B", ...pile.map((one) => written(one, []))].join("\n");

function Scoring(props: { pile: Piece[]; turn: Piece; lift: number; label: string }) {
  const { pile, turn, lift, label } = props;
  const ghost = useGhost(recordOf(pile), written(turn, [])).answer;
  return <Sketch pieces={lifted([...pile, turn], lift)} faces={ghost?.faces} label={label} />;
}

export const Base = () => (
  <Sketch pieces={drawn([P, V])} label="Two pieces lie flat, and meet only at a corner." />
);

export const Bridge = () => (
  <Scoring
    pile={[P, V]}
    turn={I}
    lift={1.3}
    label="A third piece is lowered onto both, to rest on four faces."
  />
);

export const Score = () => (
  <Scoring
    pile={[P, V, I]}
    turn={L}
    lift={2.7}
    label="A piece is lowered, to touch three faces underneath and four at the side."
  />
);

export const Balance = () => (
  <Sketch
    pieces={[...drawn([P, V, I, L]), { cubes: N.cubes, colour: RED }]}
    label="A piece juts out too far, and would tip."
  />
);

export function Placing() {
  const places = usePlaces(recordOf([P, V, I]), U.name).answer ?? [];
  const dots = turnedAlike(places, U.cubes).map(({ cubes }) => plus(gripOf(cubes), [0, 0, -0.5]));
  return (
    <Sketch
      pieces={lifted([P, V, I, U], 3.4)}
      dots={dots}
      label="A piece in hand, and a dot for each place where it may go."
    />
  );
}
