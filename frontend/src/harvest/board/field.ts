import type { Schemas } from "../../shell/api";

export type Piece = Schemas["HarvestPiece"];
export type Tile = Schemas["HarvestTile"];
/** What is on a board. */
export type Field = Pick<
  Schemas["HarvestScene"],
  "width" | "height" | "blocked" | "coins" | "tiles"
>;

/** The sides that a board may have. */
export const SIDES = { min: 1, max: 64 };

export const blank = (width: number, height: number): Field => ({
  width,
  height,
  blocked: [],
  coins: [],
  tiles: [],
});

/** The board with a harvester that the server has yet to hear of. */
export function withTile<F extends Field>(field: F, cells: string[], seat = 0): F {
  const under = field.coins.filter((coin) => cells.includes(coin));
  const coins = field.coins.filter((coin) => !under.includes(coin));
  return { ...field, coins, tiles: [...field.tiles, { seat, cells, coins: under }] };
}
