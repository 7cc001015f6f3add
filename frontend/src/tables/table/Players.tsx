import { useState } from "preact/hooks";
import { api, ask, type Schemas } from "../../shell/api";
import { Button, Dialog } from "../../shell/controls";
import { Complaint } from "../../shell/Page";
import { useTask } from "../../shell/requests";
import { type Sitter, SitterFields } from "../SitterFields";
import { Badge, playersOf, type Table, useGame } from "../seats";
import { Invitation } from "./Share";

interface Props {
  table: Table;
  show: (table: Table) => void;
}

/** Rename a seat, hand it to a computer or a friend, or carry it to another device. */
export function Players({ table, show, onClose }: Props & { onClose: () => void }) {
  const { data: game, error } = useGame(table.frame.game);
  return (
    <Dialog title="Players" onClose={onClose}>
      {game &&
        table.seats.map((seat, at) => (
          <Seat key={at} table={table} show={show} seat={seat} at={at} levels={game.levels} />
        ))}
      <Complaint error={error} />
    </Dialog>
  );
}

function Seat(
  props: Props & { seat: Schemas["SeatShown"]; at: number; levels: Schemas["LevelShown"][] },
) {
  const { table, seat, at } = props;
  const [edited, setEdited] = useState<Sitter>();
  const [isLinkShown, setLinkShown] = useState(false);
  const { busy, error, run } = useTask();
  const sitter = edited ?? {
    player: seat.level ?? (seat.open ? "friend" : "here"),
    name: seat.name,
  };
  const params = { path: { id: table.id, seat: at } };
  const save = () =>
    run(
      () => ask(api.PUT("/api/tables/{id}/seats/{seat}", { params, body: sitter })),
      (changed) => [props.show(changed), setEdited(undefined)],
    );
  return (
    <div class="panel seat">
      <div class="sitter">
        <Badge player={playersOf(table)[at]} />
        {seat.yours || seat.open || seat.level ? (
          <SitterFields seat={at} sitter={sitter} levels={props.levels} onChange={setEdited} />
        ) : (
          <p>{seat.name} holds this seat, on another device.</p>
        )}
      </div>
      {edited && <Button label="Save" class="primary" busy={busy} onClick={save} />}
      <Complaint error={error} />
      {!edited && seat.invitation && (seat.open || isLinkShown) && (
        <Invitation table={table} seat={seat} />
      )}
      {!edited && seat.yours && !isLinkShown && (
        <button type="button" class="link" onClick={() => setLinkShown(true)}>
          Go on from another device
        </button>
      )}
    </div>
  );
}
