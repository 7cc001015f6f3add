import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { copy } from "./sharing";

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: IconName;
  /** Show only the icon. */
  bare?: boolean;
  class?: string;
  disabled?: boolean;
  busy?: boolean;
}

export function Button({ label, icon, bare, busy, ...rest }: ButtonProps) {
  const name = bare ? label : undefined;
  return (
    <button type="button" aria-label={name} title={name} {...rest}>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {!bare && label}
    </button>
  );
}

export function FileButton(props: {
  label: string;
  multiple?: boolean;
  onChosen: (files: [File, ...File[]]) => void;
}) {
  const chosen = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const [first, ...others] = field.files ?? [];
    if (first) props.onChosen([first, ...others]);
    field.value = ""; // So that the same file can be chosen again, once it is mended.
  };
  return (
    <label class="button file">
      {props.label}
      <input type="file" class="unseen" multiple={props.multiple} onChange={chosen} />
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
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{text}</span>
        </label>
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

export function Toggle(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={props.on} onChange={() => props.onChange(!props.on)} />
      {props.label}
    </label>
  );
}

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={props.title} onClose={props.onClose}>
      <div class="row spread">
        <h2>{props.title}</h2>
        <Button
          label="Close"
          icon="close"
          bare
          class="quiet"
          onClick={() => dialog.current?.close()}
        />
      </div>
      {props.children}
    </dialog>
  );
}

/** Text to take away, which can always be selected by hand. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const take = async () => field.current && (await copy(field.current)) && setCopied(text);
  const rows = Math.min(10, text.split("\n").length);
  return (
    <div class="copyable">
      <textarea ref={field} aria-label={label} readOnly rows={rows} wrap="off" value={text} />
      <Button label={copied === text ? "Copied" : "Copy"} onClick={take} />
    </div>
  );
}
