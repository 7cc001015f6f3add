import { Choice } from "../shell/fields";
import type { Options, OptionsProps } from "../tables/view";

export const SETS = [
  ["planar", "12 flat pieces"],
  ["all", "All 29"],
] as const;

const STABILITIES = [
  ["referee", "Referee"],
  ["risk", "Risk"],
  ["off", "No gravity"],
] as const;

const MEANINGS: Record<string, string> = {
  referee: "A turn that would topple the pile is refused.",
  risk: "Nobody warns you. Whoever topples the pile loses.",
  off: "The pile never falls, however far it leans.",
};

export function OptionsForm({ options, onChange }: OptionsProps) {
  const { pieces = "planar", stability = "referee" } = options;
  return (
    <>
      <Choice<string>
        label="Pieces"
        options={SETS}
        value={pieces}
        onChange={(pieces) => onChange({ ...options, pieces })}
      />
      <Choice<string>
        label="Balance"
        options={STABILITIES}
        value={stability}
        onChange={(stability) => onChange({ ...options, stability })}
      />
      <p class="muted">{MEANINGS[stability]}</p>
    </>
  );
}

export function describe({ pieces, stability }: Options): string {
  const balance = { risk: ", risk", off: ", no gravity" }[stability ?? ""] ?? "";
  return `${pieces === "all" ? 29 : 12} pieces${balance}`;
}
