import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../shell/controls";
import { Complaint } from "../../shell/Page";
import { listed } from "../../shell/words";
import { Keypad } from "./Keypad";
import type { Entry, Tally } from "./tally";

interface Props {
  tally: Tally;
  error: string;
  onEnter: (entry: Entry) => void;
}

/** The next turn, or else the end of a game or of the whole pad. */
export function Entering({ tally, error, onEnter }: Props) {
  const { players, possible, sheets, games } = tally;
  // A pause between games, so that nobody misses the change of starter or ends two at once.
  const [begun, begin] = useState(sheets.length);
  useLayoutEffect(() => begin(Math.min(begun, sheets.length)), [sheets.length]);
  const [next] = possible;
  if (!next || begun < sheets.length)
    return (
      <>
        <div class="note good" role="status">
          <h2>{next ? `Game ${begun} is over.` : resultOf(tally)}</h2>
        </div>
        {next && (
          <Button
            label={`Start game ${sheets.length}`}
            class="primary add"
            onClick={() => begin(sheets.length)}
          />
        )}
        <Complaint error={error} />
      </>
    );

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
      <Keypad key={`${sheets.length} ${next.turn}`} tally={tally} verb="Add" onCount={onEnter} />
      <Complaint error={error} />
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

function resultOf({ players, totals, winners }: Tally): string {
  const names = (winners ?? []).map((seat) => players[seat] as string);
  if (players.length === 1) return names.length ? `You scored ${totals[0]}.` : "The pile fell.";
  return `${listed(names)} ${names.length > 1 ? "share the win" : "wins"}.`;
}
