import { useState } from "preact/hooks";
import { Button, Dialog } from "../../shell/controls";
import { Complaint } from "../../shell/Page";
import { counted, listed, type Table } from "../seats";
import type { Actions } from "./actions";
import { Invitation } from "./Share";

interface Props {
  table: Table;
  actions: Actions;
}

/** Whatever needs the player's attention, above the board. */
export function Notices(props: Props & { link: "up" | "down" | "gone"; delayed: boolean }) {
  const { table, actions, link, delayed } = props;
  if (link === "gone") return <Complaint error="This game has been removed." />;
  return (
    <>
      {(link === "down" || delayed) && (
        <p class="note bad" role="status">
          {delayed
            ? "No connection. Your turn is kept, and will be sent."
            : "No connection. Trying again…"}
        </p>
      )}
      <TakeBack table={table} actions={actions} />
      {!table.spectating && <Invitations table={table} />}
      {!table.spectating && table.to_move === null && (
        <Afterwards table={table} actions={actions} />
      )}
    </>
  );
}

function TakeBack({ table: { take_back: asked, seats }, actions }: Props) {
  if (!asked) return null;
  const waiting = seats.filter((_, seat) => asked.waiting_for.includes(seat));
  const asker = seats[asked.seat];
  const request = `${asker?.yours ? "You ask" : `${asker?.name} asks`} to take back ${counted(asked.turns, "turn")}.`;
  const button = (label: string, agree: boolean) => (
    <Button label={label} disabled={actions.busy} onClick={() => actions.answer(agree)} />
  );
  return (
    <div class="note" role="alert">
      {waiting.some((seat) => seat.yours) ? (
        <>
          <p>{request}</p>
          <div class="row even">
            {button("Agree", true)}
            {button("Refuse", false)}
          </div>
        </>
      ) : (
        <>
          <p>
            {request} Waiting for {listed(waiting.map(({ name }) => name))}.
          </p>
          {asker?.yours && button("Withdraw", false)}
        </>
      )}
    </div>
  );
}

/** The links show by themselves in a new game. A seat's link goes once it is taken. */
function Invitations({ table }: { table: Table }) {
  const [isShown, setShown] = useState(table.step === 0 && !location.hash);
  const open = table.seats.filter((seat) => seat.open);
  if (!open.length) return null;
  return (
    <>
      <div class="note invited">
        <p>
          {listed(open.map(({ name }) => name))} {open.length > 1 ? "have" : "has"} yet to join.
        </p>
        <Button label="Invite" icon="share" onClick={() => setShown(true)} />
      </div>{" "}
      {isShown && (
        <Dialog title="Invite your friends" onClose={() => setShown(false)}>
          <p>Whoever opens a seat’s link first can take that seat.</p>
          {open.map((seat) => (
            <Invitation key={seat.invitation} table={table} seat={seat} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function Afterwards({ table, actions }: Props) {
  const { winners, seats, best, helped } = table;
  const next = (label: string, act: () => void) => (
    <Button label={label} class="primary" disabled={actions.busy} onClick={act} />
  );
  if (!winners) return next("Next game", actions.nextGame);
  const isSolo = seats.length === 1;
  const again = isSolo ? "Play again" : "Rematch";
  return (
    <>
      {isSolo && !helped && winners.length > 0 && best === seats[0]?.total && (
        <p class="note good">That is your best score.</p>
      )}
      <div class="row even">
        {next(table.rematch && !isSolo ? "Go to the rematch" : again, actions.rematch)}
        <a class="button" href={`/${table.frame.game}`}>
          New game
        </a>
      </div>
    </>
  );
}
