import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ARROWS, CELL, cellAt, centre, placeOf } from "../../shell/board/cells";
import { type Bounds, nearby, useView } from "../../shell/board/view";
import { Zoom } from "../../shell/board/Zoom";
import { Button } from "../../shell/controls";
import { cellsWith, GRASS, type Marks, TENT } from "../marks";
import { Outline, Stamps } from "./figures";
import { type Input, useMarking } from "./gestures";
import { CLUES, type Clues, Margins, NAMES } from "./Margins";
import "./board.css";

export interface Scene extends Clues {
  trees: string[];
  marks: Marks;
  links?: string[][];
  /** A dashed outline, a solid frame and a cross. */
  look?: string[];
  lit?: string[];
  wrong?: string[];
}

/** It never shrinks so far that the clues cannot be read. */
const LAYOUT = { before: CLUES, after: NAMES, smallest: 15, spare: 345 };

export function Board(props: Scene & Input) {
  const { rows, columns, marks } = props;
  const holder = useRef<HTMLDivElement>(null);
  const view = useView(holder, columns.length, rows.length, LAYOUT);
  const [panning, setPanning] = useState(false);
  const [place, setPlace] = useState<[number, number] | null>(null);
  const { handlers, stroke } = useMarking(view, props, panning && view.isLarge);
  const near = nearby(view);
  const cells = useMemo(() => <Cells {...props} near={near} />, [props, near.join()]);

  const attention = props.lit?.[0] ?? props.look?.[0];
  useEffect(() => void (attention && view.reveal(...placeOf(attention))), [attention]);

  const inside = (at: number, clues: unknown[]) => Math.max(0, Math.min(clues.length - 1, at));
  const [column, row] = [inside(place?.[0] ?? 0, columns), inside(place?.[1] ?? 0, rows)];
  const cursor = cellAt(column, row);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [key, step] = [event.key.toLowerCase(), ARROWS[event.key]];
    let to: [number, number] = [column, row];
    if (step && props.onTap) {
      if (place) to = [inside(column + step[0], columns), inside(row + step[1], rows)];
      if (event.shiftKey) props.onDrag?.([cursor, cellAt(...to)]);
    } else if (key === "+" || key === "=") view.zoom(1.25);
    else if (key === "-") view.zoom(0.8);
    else if (key === "enter" || key === " ") props.onTap?.(cursor, key === " ");
    else if (key === "r" || key === "c")
      props.onClue?.(key === "r" ? row : rows.length + column, event.shiftKey);
    else if (!props.onKey?.(key, cursor)) return;
    event.preventDefault();
    if (!props.onTap || "+=-".includes(key)) return;
    setPlace(to);
    view.reveal(...to);
  };
  const content = props.trees.includes(cursor)
    ? "tree"
    : ({ [TENT]: "tent", [GRASS]: "grass" }[marks.get(cursor) ?? ""] ?? "open");

  return (
    <div class="board-holder" ref={holder}>
      <div
        class="board"
        role="application"
        aria-label={`Tents board, ${columns.length} by ${rows.length}. The arrow keys move about it.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says.
        tabIndex={0}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        <svg
          width={view.width + CLUES + NAMES}
          height={view.height + CLUES + NAMES}
          aria-hidden="true"
        >
          <g transform={`translate(${CLUES} ${CLUES})`}>
            <svg width={view.width} height={view.height} aria-hidden="true">
              <g transform={`translate(${-view.x} ${-view.y}) scale(${view.cell / CELL})`}>
                {cells}
                <Stamps figure="frame" cells={stroke} />
                {place && <Stamps figure="cursor" cells={[cursor]} />}
              </g>
            </svg>
            <rect class="edge" width={view.width} height={view.height} />
            <Margins {...props} view={view} />
          </g>
        </svg>
      </div>
      <p class="unseen" aria-live="polite">
        {place &&
          `${cursor}, ${content}. Row clue ${rows[row] ?? "blank"}, column clue ${columns[column] ?? "blank"}.`}
      </p>
      <Zoom view={view}>
        {view.isLarge && props.onTap && (
          <Button
            label={panning ? "Back to marking" : "Drag to pan"}
            icon="move"
            class={panning ? "primary" : ""}
            onClick={() => setPanning(!panning)}
          />
        )}
      </Zoom>
    </div>
  );
}

function Cells({ near: [left, top, right, bottom], ...scene }: Scene & { near: Bounds }) {
  const { rows, columns, links = [], look = [], lit = [], wrong = [] } = scene;
  const isNear = (cell: string) => {
    const [column, row] = placeOf(cell);
    return left <= column && column < right && top <= row && row < bottom;
  };
  const trees = scene.trees.filter(isNear);
  const marks = new Map([...scene.marks].filter(([cell]) => isNear(cell)));
  const [width, height] = [columns.length * CELL, rows.length * CELL];
  const crossed = [...new Set(wrong)];
  const rules = [
    ...rows.map((_, at) => `M0 ${at * CELL}h${width}`),
    ...columns.map((_, at) => `M${at * CELL} 0v${height}`),
  ];
  return (
    <>
      <rect class="ground" width={width} height={height} />
      <Stamps figure="turf" cells={[...trees, ...marks.keys()]} />
      <Stamps figure="looked" cells={look} />
      <Stamps figure="lit" cells={lit} />
      <Stamps figure="spoilt" cells={crossed} />
      <path class="rules" d={rules.join("")} />
      <path class="trail" d={links.map((pair) => `M${pair.map(centre).join("L")}`).join("")} />
      <Stamps figure="grass" cells={cellsWith(marks, GRASS)} />
      <Stamps figure="tree" cells={trees} />
      <Stamps figure="tent" cells={cellsWith(marks, TENT)} />
      <Outline cells={look} />
      <Stamps figure="frame" cells={lit} />
      <Stamps figure="cross" cells={crossed} />
    </>
  );
}
