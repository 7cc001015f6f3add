import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

/** A radio button that looks like its `children`. */
export function Radio(props: {
  name: string;
  checked: boolean;
  disabled?: boolean;
  class?: string;
  onChange: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}) {
  const { class: kind = "", children, ...input } = props;
  return (
    <label class={`radio ${kind}`}>
      <input type="radio" {...input} />
      <span>{children}</span>
    </label>
  );
}

/** One of a few options, side by side. */
export function Choice<T extends string | number>(props: {
  label: string;
  options: readonly (readonly [T, ComponentChildren])[];
  value: T;
  onChange: (value: T) => void;
}) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={props.label}>
      {props.options.map(([value, text]) => (
        <Radio
          key={value}
          name={name}
          checked={value === props.value}
          onChange={() => props.onChange(value)}
        >
          {text}
        </Radio>
      ))}
    </div>
  );
}

export function Count(props: {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}) {
  const { label, onChange, ...range } = props;
  const commit = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    field.valueAsNumber = Math.max(
      range.min,
      Math.min(range.max, Math.round(field.valueAsNumber) || 0),
    );
    onChange(field.valueAsNumber);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" {...range} onChange={commit} />
    </label>
  );
}

export interface Size {
  width: number;
  height: number;
}

export function Sides(props: Size & { min: number; max: number; onChange: (size: Size) => void }) {
  const { width, height, min, max, onChange } = props;
  return (
    <>
      <Count
        label="Width"
        {...{ min, max }}
        value={width}
        onChange={(to) => onChange({ width: to, height })}
      />
      <Count
        label="Height"
        {...{ min, max }}
        value={height}
        onChange={(to) => onChange({ width, height: to })}
      />
    </>
  );
}

export function Toggle(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={props.on} onChange={() => props.onChange(!props.on)} />
      {props.label}
    </label>
  );
}
