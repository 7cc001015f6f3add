import { useState } from "preact/hooks";
import { Choice, Toggle } from "../../shell/fields";
import { Complaint } from "../../shell/Page";
import { SETS } from "../Options";
import type { Pad } from "./tally";

/** The form for a new pad, filled in `like` the last. */
export function SetUp({
  like,
  error,
  onStart,
}: {
  like: Pad;
  error: string;
  onStart: (pad: Pad) => void;
}) {
  const [names, setNames] = useState(like.players.join(", "));
  const [pieces, setPieces] = useState(like.pieces);
  const [match, setMatch] = useState(like.match);
  const start = (event: Event) => {
    event.preventDefault();
    onStart({
      players: names.split(",").filter((name) => name.trim()),
      pieces,
      match,
      entries: [],
    });
  };
  return (
    <form class="panel" onSubmit={start}>
      <label class="field">
        <span>Players in order, with commas between</span>
        <input
          type="text"
          required
          placeholder="Ann, Ben"
          value={names}
          onInput={(event) => setNames(event.currentTarget.value)}
        />
      </label>
      <Choice label="Pieces" options={SETS} value={pieces} onChange={setPieces} />
      <Toggle label="A match: each player starts one game" on={match} onChange={setMatch} />
      <button type="submit" class="primary">
        Start
      </button>
      <Complaint error={error} />
    </form>
  );
}
