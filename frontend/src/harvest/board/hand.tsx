import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Piece, Silhouette } from "./figures";
import { shapeOf } from "./shapes";

/** What to do next. A screen reader hears it change, and hears the `unseen` words too. */
export function Prompt(props: {
  figure: ComponentChildren;
  title: string;
  text: string;
  unseen?: string;
}) {
  return (
    <div class="prompt">
      {props.figure}
      <div aria-live="polite">
        <h2>{props.title}</h2>
        <p class="muted">
          <span class="unseen">{props.unseen} </span>
          {props.text}
        </p>
      </div>
    </div>
  );
}

export function PiecePicker(props: {
  pieces: Piece[];
  value?: string;
  colour?: string;
  advised?: string;
  /** A word or two under a piece's name. */
  noteOf?: (name: string) => string | undefined;
  onChange: (name: string) => void;
}) {
  const group = useId();
  return (
    <div class="piece-picker" role="radiogroup" aria-label="Harvester">
      {props.pieces.map(({ name, cells }) => (
        <label key={name} class={name === props.advised ? "advised" : ""}>
          <input
            type="radio"
            name={group}
            checked={name === props.value}
            onChange={() => props.onChange(name)}
          />
          <span>
            <Silhouette
              shape={shapeOf(cells)}
              colour={name === props.value ? props.colour : undefined}
            />
            {name}
            {props.noteOf && <small> {props.noteOf(name)}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

/** How to lay a piece, for those who look. `children` are more rows. */
export function Controls({ children }: { children: ComponentChildren }) {
  return (
    <details class="controls">
      <summary>Controls</summary>
      <dl>
        <dt>Mouse</dt>
        <dd>Click to lay. The wheel turns, and the right button flips.</dd>
        <dt>Touch</dt>
        <dd>Tap or drag to move the piece, and tap it to turn it.</dd>
        <dt>Keys</dt>
        <dd>
          On the board, arrows move and Space lays. R turns, F flips and N finds room. {children}
        </dd>
      </dl>
    </details>
  );
}
