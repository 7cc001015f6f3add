import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../shell/controls";
import { listed } from "../../tables/seats";
import type { Pad, Tally } from "./ScorePad";

/** The next turn's two counts, or the result once there is no next turn. */
export function Entering({
  tally,
  onEnter,
}: {
  tally: Tally;
  onEnter: (entry: Pad["entries"][number]) => void;
}) {
  const [underneath, setUnderneath] = useState<number>();
  const [side, setSide] = useState(0);
  useLayoutEffect(() => {
    setUnderneath(undefined);
    setSide(0);
  }, [tally]);
  const { players, possible, winners, sheets, games } = tally;
  const [next] = possible;
  if (!next)
    return <Result names={(winners ?? []).map((seat) => players[seat] as string)} tally={tally} />;

  const offered = possible.filter((line) => line.underneath === (underneath ?? next.underneath));
  const line = underneath ? offered.find((line) => line.side === side) : undefined;
  return (
    <>
      <div role="status">
        <div class="row spread">
          <h2>{players[next.seat]} to play</h2>
          <span class="muted">
            {games > 1 && `Game ${sheets.length} of ${games} · `}Turn {next.turn} of {tally.turns}
          </span>
        </div>
        <p class="muted">{lately(tally)}</p>
      </div>
      <Numbers
        label="Faces underneath"
        from={1}
        to={5}
        allowed={possible.map((line) => line.underneath)}
        value={underneath}
        onChange={setUnderneath}
      />
      <Numbers
        label="Faces at the side"
        from={0}
        to={20}
        allowed={offered.map((line) => line.side)}
        value={side}
        onChange={setSide}
      />
      <Button
        label={line ? `Add ${line.points} for ${players[line.seat]}` : "Count the faces"}
        class="primary add"
        disabled={!line}
        onClick={() => line && onEnter({ underneath: line.underneath, side })}
      />
      <div class="row even">
        <Button label="The pile fell" onClick={() => onEnter("fall")} />
        <Button label="Nothing fits" onClick={() => onEnter("stuck")} />
      </div>
    </>
  );
}

function lately({ players, sheets }: Tally): string {
  const { lines = [], openers = [] } = sheets.at(-1) ?? {};
  const last = lines.at(-1);
  if (last) return `${players[last.seat]} scored ${last.points}.`;
  if (players.length === 1) return "First lay two pieces flat.";
  return `First ${listed(openers.map((seat) => players[seat] as string))} each lay a piece flat.`;
}

function Result({ names: winners, tally }: { names: string[]; tally: Tally }) {
  const won = `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}.`;
  const alone = winners.length ? `You scored ${tally.totals[0]}.` : "The pile fell.";
  return (
    <div class="note good" role="status">
      <h2>{tally.players.length > 1 ? won : alone}</h2>
    </div>
  );
}

function Numbers(props: {
  label: string;
  from: number;
  to: number;
  allowed: number[];
  value?: number;
  onChange: (value: number) => void;
}) {
  const numbers = Array.from({ length: props.to - props.from + 1 }, (_, at) => props.from + at);
  return (
    <fieldset class="numbers">
      <legend>{props.label}</legend>
      {numbers.map((number) => (
        <label key={number}>
          <input
            type="radio"
            name={props.label}
            checked={number === props.value}
            disabled={!props.allowed.includes(number)}
            onChange={() => props.onChange(number)}
          />
          <span>{number}</span>
        </label>
      ))}
    </fieldset>
  );
}
