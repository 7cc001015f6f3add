import type { Slide } from "../tables/view";
import { Balance, Base, Bridge, Placing, Score } from "./examples";

export const SLIDES: Slide[] = [
  {
    title: "Two pieces on the table",
    text: "Take turns to play any piece that is left. The first two lie flat and meet at a corner. They score nothing.",
    Picture: Base,
  },
  {
    title: "Then build upwards",
    text: "The third piece rests on both. From now on no piece may touch the table, or the underside of another.",
    Picture: Bridge,
  },
  {
    title: "Touching faces score",
    text: "A face scores 1 underneath and 2 at the side. Lowered into place, this piece makes 11. The highest score wins.",
    Picture: Score,
  },
  {
    title: "The pile must stand",
    text: "The referee refuses a turn that would topple it. In a risk game nobody warns you, and a fall loses.",
    Picture: Balance,
  },
  {
    title: "Placing a piece",
    text: "Pick a piece, point where it should go, and turn it. Green dots mark its legal places, and “Next fit” tries other ways to put it there. Nothing counts until you confirm.",
    Picture: Placing,
  },
];
