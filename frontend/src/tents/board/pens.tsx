import { GRASS, TENT } from "../marks";
import { Sample } from "./figures";

export const PENS = [
  [TENT, [<Sample key="tent" figure="tent" />, "Tent"]],
  [GRASS, [<Sample key="grass" figure="grass" />, "Grass"]],
] as const;
