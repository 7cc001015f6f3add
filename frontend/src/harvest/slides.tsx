import type { ComponentChildren } from "preact";
import type { Slide } from "../tables/view";
import { blank, type Tile } from "./board/field";
import { GhostFigure, type Look, Picture, Rings } from "./board/figures";

const LOOKS: Look[] = [
  { colour: "#1f6fd0", ink: "#ffffff", mark: "A" },
  { colour: "#f28a1e", ink: "#26312b", mark: "B" },
];
const split = (cells: string) => cells.match(/\w+/g) ?? [];
const tile = (seat: number, cells: string, coins = ""): Tile => ({
  seat,
  cells: split(cells),
  coins: split(coins),
});

/** One small game, on 7×5. A has the L, and B the X. */
const X1 = tile(1, "b1 a2 b2 c2 b3", "b2");
const L1 = tile(0, "d2 d3 d4 d5 e2", "d4 e2");
const X2 = tile(1, "f3 e4 f4 g4 f5");

const pictured = (tiles: Tile[], coins: string, over?: ComponentChildren) => () => (
  <Picture
    field={{ ...blank(7, 5), tiles, coins: split(coins) }}
    looks={({ seat }) => LOOKS[seat] as Look}
  >
    {over}
  </Picture>
);

export const SLIDES: Slide[] = [
  {
    title: "Pick a harvester",
    text: "Each player picks a shape, and uses only that one all game. Here A has the L, and B the X. Then the first player plants two coins.",
    Picture: pictured([tile(0, "a1 a2 a3 a4 b4"), tile(1, "e2 d3 e3 f3 e4")], ""),
  },
  {
    title: "Harvest",
    text: "On your turn, lay your shape on the board, turned or flipped as you like, and over no earlier one. Each coin under it scores a point.",
    Picture: pictured(
      [X1],
      "d4 e2 a5",
      <GhostFigure
        spot={{ cells: L1.cells, grip: "d3", haul: 2 }}
        look={LOOKS[0] as Look}
        coins={L1.coins}
      />,
    ),
  },
  {
    title: "Plant two coins",
    text: "Then plant two coins on empty cells. The skill is to put them where your shape fits and the others do not: one L can take both of these, and an X can reach neither.",
    Picture: pictured([X1, L1], "a5 d1 g1", <Rings kind="fresh" cells={["d1", "g1"]} />),
  },
  {
    title: "Most coins wins",
    text: "A player whose shape fits nowhere passes. When everyone has passed, the highest score wins: here A, by 4 to 1.",
    Picture: pictured([X1, L1, X2, tile(0, "d1 e1 f1 g1 g2", "d1 g1")], "a5 c1 a3 c4 e5"),
  },
];
