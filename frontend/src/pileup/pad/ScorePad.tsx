import { useEffect, useState } from "preact/hooks";
import { api, ask, type Schemas } from "../../shell/api";
import { Button, Choice, Dialog, Toggle } from "../../shell/controls";
import { Complaint, useTitle, Waiting } from "../../shell/Page";
import { useTask } from "../../shell/requests";
import { useStored } from "../../shell/stored";
import { SETS } from "../Options";
import { Entering } from "./Entering";
import { Sheets, Totals } from "./Sheets";
import "./pad.css";

export type Pad = Schemas["PileUpPad"];
export type Tally = Schemas["PileUpTally"];

const USUAL: Pad = { players: [], pieces: "planar", match: true, entries: [] };

/** The browser keeps what was entered, and the server does the sums. */
export function ScorePad() {
  useTitle("Score pad");
  const [pad, keep] = useStored<Pad | null>("pileup/pad", null);
  const [tally, setTally] = useState<Tally>();
  const [isRestarting, setRestarting] = useState(false);
  const { busy, error, run, cancel } = useTask();
  const open = (body: Pad, then?: () => void) =>
    run(
      (signal) => ask(api.POST("/api/pileup/pad", { body, signal })),
      (answer) => {
        keep(body);
        setTally(answer);
        then?.();
      },
    );
  useEffect(() => void (pad && open(pad)), []);

  const setUp = (
    <SetUp
      like={pad ?? USUAL}
      error={error}
      onStart={(fresh) => open(fresh, () => setRestarting(false))}
    />
  );
  const restart = (isOpen: boolean) => {
    cancel();
    setRestarting(isOpen);
  };
  if (pad && !tally && !error) return <Waiting error="" retry={() => open(pad)} />;
  if (!pad || !tally)
    return (
      <div class="page narrow">
        <section class="card">
          <h1>Score pad</h1>
          <p class="muted">
            For a game with real pieces. Count the faces that touch, and the pad does the rest.
          </p>
          {pad && <Button label="Open the last pad again" onClick={() => open(pad)} />}
          {setUp}
        </section>
      </div>
    );

  const enter = (entries: Pad["entries"]) => busy || open({ ...pad, entries });
  return (
    <div class="page pileup-pad">
      <h1 class="unseen">Score pad</h1>
      <Totals tally={tally} />
      <div class="columns">
        <section class="card">
          <Entering tally={tally} onEnter={(entry) => enter([...pad.entries, entry])} />
          {!isRestarting && <Complaint error={error} />}
          <div class="row even">
            <Button
              label="Undo"
              icon="undo"
              disabled={!pad.entries.length}
              onClick={() => enter(pad.entries.slice(0, -1))}
            />
            <Button label="New pad" icon="restart" onClick={() => restart(true)} />
          </div>
        </section>
        <Sheets tally={tally} />
      </div>
      {isRestarting && (
        <Dialog title="A new pad, in place of this one" onClose={() => restart(false)}>
          {setUp}
        </Dialog>
      )}
    </div>
  );
}

function SetUp({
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
