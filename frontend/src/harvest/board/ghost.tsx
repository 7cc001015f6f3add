import { useMemo, useState } from "preact/hooks";
import type { Schemas } from "../../shell/api";
import { CELL, cellAt, type Place, placeOf } from "../../shell/board/cells";
import { clamp } from "../../shell/board/view";
import { Button } from "../../shell/controls";
import { counted } from "../../tables/seats";
import { Coins, type Field, type Look, type Piece } from "./figures";
import type { Input } from "./input";
import {
  boundsOf,
  cellsOf,
  cornered,
  flipped,
  moved,
  outline,
  outwards,
  type Shape,
  shapeOf,
  turned,
} from "./shapes";

type Fit = Schemas["HarvestFit"];
/** Where a piece lies, and the coins that it takes there or why it does not fit. */
export interface Spot {
  cells: string[];
  grip: string;
  haul: Fit["hauls"][number][number] | "outside";
}
export type Ghost = ReturnType<typeof useGhost>;

const REFUSALS = {
  overlap: "It overlaps an earlier harvester.",
  blocked: "It covers a blocked cell.",
  outside: "This way round it leaves the board.",
};

const isFit = (spot?: Spot) => typeof spot?.haul === "number";

/** The shape with its middle cell first and at the origin, which it then turns about. */
function gripped(cells: string[]): Shape {
  const shape = outwards(shapeOf(cells));
  const [column, row] = shape[0] ?? [0, 0];
  return moved(shape, [-column, -row]);
}

/** Looks a shape up in the server's tables. */
export function haulOf(shape: Shape, fits: Fit[]): Spot["haul"] {
  const [{ left, top }, cells] = [boundsOf(shape), String(cornered(shape))];
  return fits.find((fit) => String(fit.cells) === cells)?.hauls[top]?.[left] ?? "outside";
}

/** Where a shape goes when a cell is pointed at: it shifts to fit, if it can and still cover that. */
function spotAt(cell: string, shape: Shape, fits: Fit[], field: Field): Spot {
  const [column, row] = placeOf(cell);
  const at = (grip: Place): Spot => {
    const there = moved(shape, grip);
    return { cells: cellsOf(there), grip: cellAt(...grip), haul: haulOf(there, fits) };
  };
  const shifts = shape.map(([right, down]): Place => [column - right, row - down]);
  const fitting = shifts.find((grip) => typeof haulOf(moved(shape, grip), fits) === "number");
  const { left, top, width, height } = boundsOf(shape);
  return at(
    fitting ?? [
      clamp(column, -left, field.width - width - left),
      clamp(row, -top, field.height - height - top),
    ],
  );
}

/** Every placement that fits, by the top left corner of its box, in reading order. */
function roomsOf(fits: Fit[]) {
  const rooms = fits.flatMap(({ cells, hauls }) =>
    hauls.flatMap((line, row) =>
      line.flatMap((haul, column) => (typeof haul === "number" ? [{ cells, column, row }] : [])),
    ),
  );
  return rooms.sort((one, two) => one.row - two.row || one.column - two.column);
}

/** A piece in the hand, which follows the pointer. It is idle until there are `fits`. */
export function useGhost(
  field: Field,
  piece: Piece | undefined,
  fits: Fit[] | undefined,
  onLay: (cells: string[]) => void,
) {
  const [at, setAt] = useState<string | null>(null);
  const [shapes, setShapes] = useState<Record<string, Shape>>({});
  const [found, setFound] = useState({ room: -1, grip: "" });
  const rooms = useMemo(() => roomsOf(fits ?? []), [fits]);
  const key = String(piece?.cells);
  const shape = shapes[key] ?? gripped(piece?.cells ?? ["a1"]);
  const hold = (held: Shape) => setShapes({ ...shapes, [key]: held });
  const spotOf = (cell: string | null) =>
    cell && fits ? spotAt(cell, shape, fits, field) : undefined;
  const spot = spotOf(at);

  const turn = (by = 1) => hold(turned(shape, by));
  const flip = () => hold(flipped(shape));
  const lay = (where = spot) => {
    if (!where || !isFit(where)) return;
    setAt(null);
    onLay(where.cells);
  };
  /** Takes up a piece as it lies on these cells, and says by which. */
  const lift = (cells: string[]) => {
    const grip = cellAt(...(outwards(shapeOf(cells))[0] as Place));
    hold(gripped(cells));
    setAt(grip);
    return grip;
  };
  const findRoom = () => {
    const room = (found.room + 1) % rooms.length;
    const next = rooms[room];
    if (next)
      setFound({ room, grip: lift(cellsOf(moved(shapeOf(next.cells), [next.column, next.row]))) });
  };
  const input: Input = {
    at,
    held: spot,
    drags: true,
    onPoint: setAt,
    onOther: flip,
    onWheel: turn,
    onTap(cell, byTouch) {
      if (byTouch && spot?.cells.includes(cell)) return turn();
      setAt(cell);
      if (!byTouch) lay(spotOf(cell));
    },
  };
  const keys = { r: () => turn(), "shift+r": () => turn(-1), f: flip, n: findRoom };
  const says = !spot
    ? fits
      ? `It fits in ${counted(rooms.length, "place")}.`
      : "…"
    : typeof spot.haul === "number"
      ? `It takes ${spot.haul ? counted(spot.haul, "coin") : "no coins"} here.`
      : REFUSALS[spot.haul];
  const attention = found.grip === at ? at : undefined;
  return { shape, spot, says, input, keys, attention, isReady: !!fits, lay, lift };
}

/** The ghost on the board, with its haul or a cross. */
export function GhostFigure({ spot, look, coins }: { spot?: Spot; look: Look; coins: string[] }) {
  if (!spot) return null;
  const fits = isFit(spot);
  const [column, row] = placeOf(spot.cells[0] as string);
  const badge = [Math.max(13, column * CELL + 4), Math.max(13, row * CELL + 4)];
  return (
    <g class={fits ? "ghost" : "ghost refused"} data-cells={spot.cells.join(" ")}>
      <path class="body" d={outline(spot.cells)} fill={look.colour} />
      {fits && <Coins cells={spot.cells.filter((cell) => coins.includes(cell))} />}
      {spot.haul !== 0 && (
        <g class="haul" transform={`translate(${badge})`}>
          <circle r="11" />
          {fits ? <text>+{spot.haul}</text> : <path d="M-4-4l8 8m0-8l-8 8" />}
        </g>
      )}
    </g>
  );
}

/** What the keys and the wheel do, for fingers. */
export function GhostButtons({ ghost }: { ghost: Ghost }) {
  return (
    <div class="row handling">
      <Button label="Turn" icon="turn" onClick={ghost.keys.r} />
      <Button label="Flip" icon="flip" onClick={ghost.keys.f} />
      <Button
        label="Find room"
        icon="search"
        bare
        disabled={!ghost.isReady}
        onClick={ghost.keys.n}
      />
      <Button
        label="Lay it"
        class="primary"
        disabled={!isFit(ghost.spot)}
        onClick={() => ghost.lay()}
      />
    </div>
  );
}
