import { api, ask, type Schemas } from "../../shell/api";
import { Dialog } from "../../shell/controls";
import { Complaint } from "../../shell/Page";
import { useLoaded } from "../../shell/requests";
import { Copyable, Downloadable } from "../../shell/sharing";
import { pathOf, type Table } from "../seats";

function Link({ label, path }: { label: string; path: string }) {
  const { data: link, error } = useLoaded(path, (signal) =>
    ask(api.POST("/api/links", { body: { path }, signal })),
  );
  return (
    <div class="link-out">
      <div class="panel">
        <h3>{label}</h3>
        {link && <Copyable label={label} text={link.url} />}
        {link?.local && (
          <p class="muted">
            It opens only on this computer. For other devices, start the app with{" "}
            <code>gridwright serve --lan</code>.
          </p>
        )}
        <Complaint error={error} />
      </div>
      {link && !link.local && <img src={link.qr} alt="The link as a QR code" />}
    </div>
  );
}

export function Invitation({ table, seat }: { table: Table; seat: Schemas["SeatShown"] }) {
  const label = seat.open
    ? `Link for ${seat.name}`
    : `Link that moves ${seat.name} to another device`;
  // After the #, so that no proxy logs it.
  return <Link label={label} path={`${pathOf(table.frame.game, table.id)}#${seat.invitation}`} />;
}

export function Share(props: { table: Table; game: number; onClose: () => void }) {
  const { table, game } = props;
  const record = table.earlier[game] ?? table.frame.record;
  // As the command line names the games of a match, so that it can resume one.
  const name = `${table.frame.game}-${table.id.slice(0, 6)}${game ? `-${game + 1}` : ""}.txt`;
  return (
    <Dialog title="Share" onClose={props.onClose}>
      <Link label="Link to watch" path={pathOf(table.frame.game, table.id)} />
      <h3>{table.match ? `Record of game ${game + 1}` : "Record"}</h3>
      <Downloadable label="Record" text={record} file={name} />
    </Dialog>
  );
}
