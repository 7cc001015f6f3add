import { useEffect, useState } from "preact/hooks";
import { Button, Dialog } from "../../shell/controls";
import { useTitle, Waiting } from "../../shell/Page";
import { useTask } from "../../shell/requests";
import { useStored } from "../../shell/stored";
import { Correcting } from "./Correcting";
import { Entering } from "./Entering";
import { SetUp } from "./SetUp";
import { Sheets, Totals } from "./Sheets";
import { type Entry, type Pad, type Tally, tallyOf } from "./tally";
import "./pad.css";

const USUAL: Pad = { players: [], pieces: "planar", match: true, entries: [] };

/** The browser keeps what was entered, and the server does the sums. */
export function ScorePad() {
  useTitle("Score pad");
  const [pad, keep] = useStored<Pad | null>("pileup/pad", null);
  const [tally, setTally] = useState<Tally>();
  /** The form for a new pad, or the entry that is being corrected. */
  const [dialog, setDialog] = useState<"new" | number>();
  const { busy, error, run, cancel } = useTask();
  const open = (next: Pad) =>
    run(
      (signal) => tallyOf(next, signal),
      (answer) => {
        keep(next);
        setTally(answer);
        setDialog(undefined);
      },
    );
  useEffect(() => void (pad && open(pad)), []);

  const setUp = <SetUp like={pad ?? USUAL} error={error} onStart={open} />;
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

  // The pad changes only with an answer, so a second tap on a slow line enters nothing twice.
  const enter = (entries: Entry[]) => open({ ...pad, entries });
  const show = (wanted?: typeof dialog) => {
    cancel();
    setDialog(wanted);
  };
  return (
    <div class="page pileup-pad" aria-busy={busy}>
      <h1 class="unseen">Score pad</h1>
      <Totals tally={tally} />
      <div class="columns">
        <section class="card">
          <Entering
            tally={tally}
            error={dialog === undefined ? error : ""}
            onEnter={(entry) => enter([...pad.entries, entry])}
          />
          <div class="row even">
            <Button
              label="Undo"
              icon="undo"
              disabled={!pad.entries.length}
              onClick={() => enter(pad.entries.slice(0, -1))}
            />
            <Button label="New pad" icon="restart" onClick={() => show("new")} />
          </div>
        </section>
        <Sheets tally={tally} onCorrect={show} />
      </div>
      {dialog === "new" && (
        <Dialog title="A new pad, in place of this one" onClose={() => show()}>
          {setUp}
        </Dialog>
      )}
      {typeof dialog === "number" && (
        <Dialog title="Correct a turn" onClose={() => show()}>
          <Correcting
            pad={pad}
            at={dialog}
            error={error}
            onCount={(count) => enter(pad.entries.with(dialog, count))}
          />
        </Dialog>
      )}
    </div>
  );
}
