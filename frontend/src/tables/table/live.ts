import { useCallback, useEffect, useState } from "preact/hooks";
import { type ApiError, api, ask, type Schemas } from "../../shell/api";
import { useStored } from "../../shell/stored";
import type { Table } from "../seats";

const NO_TABLE = 4404;
const RETRY_MS = 700;
const LONGEST_RETRY_MS = 4000;

/** The table as the server last told it. A lost connection is made again, for ever. */
export function useLive(first: Table) {
  const [table, setTable] = useState(first);
  const [link, setLink] = useState<"up" | "down" | "gone">("up");
  // An answer and the socket may overtake each other.
  const show = useCallback(
    (next: Table) => setTable((old) => (next.revision < old.revision ? old : next)),
    [],
  );
  useEffect(() => {
    const leaving = new AbortController();
    let socket: WebSocket | undefined;
    let [timer, pause] = [0, RETRY_MS];
    const hangUp = () => {
      clearTimeout(timer);
      if (!socket) return;
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
    const connect = () => {
      hangUp();
      socket = new WebSocket(
        `${location.origin.replace("http", "ws")}/api/tables/${first.id}/live`,
      );
      socket.onmessage = ({ data }) => {
        pause = RETRY_MS;
        setLink("up");
        show(JSON.parse(data));
      };
      socket.onclose = ({ code }) => {
        setLink(code === NO_TABLE ? "gone" : "down");
        if (code !== NO_TABLE) timer = window.setTimeout(connect, pause);
        pause = Math.min(pause * 1.3, LONGEST_RETRY_MS);
      };
    };
    // A phone that has slept may hold a socket that is dead and does not know it.
    const wake = () => document.hidden || connect();
    addEventListener("online", wake, leaving);
    document.addEventListener("visibilitychange", wake, leaving);
    connect();
    return () => {
      leaving.abort();
      hangUp();
    };
  }, [first.id, show]);
  return { table, show, link };
}

/** A turn is kept in the browser, and sent until the server takes it or refuses it. */
export function useTurnSender({ id, step }: Table, show: (table: Table) => void) {
  const [kept, keep] = useStored<Schemas["TurnTaken"] | null>(`tables/${id}/turn`, null);
  const [trouble, setTrouble] = useState({ step: -1, error: "", delayed: false });
  const sending = kept?.step === step ? kept : null;
  useEffect(() => {
    if (!sending) return void (kept && keep(null));
    const params = { path: { id } };
    let [timer, wanted] = [0, true];
    const send = async () => {
      try {
        show(await ask(api.POST("/api/tables/{id}/turns", { params, body: sending })));
      } catch (error) {
        const { status, message } = error as ApiError;
        // A 409 may answer a repeat of a turn that was stored. The table will tell.
        if (status === 409) await ask(api.GET("/api/tables/{id}", { params })).then(show, () => {});
        if (!wanted) return;
        const delayed = [0, 429].includes(status) || status >= 500;
        setTrouble({ step, delayed, error: status === 409 ? "" : message });
        if (delayed) timer = window.setTimeout(send, RETRY_MS);
        else keep(null);
      }
    };
    send();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [sending, kept]);
  const isCurrent = trouble.step === step && trouble.delayed === !!sending;
  const delayed = isCurrent ? sending?.turn : undefined;
  const comfort = delayed ? " Your turn is kept, and will be sent." : "";
  return {
    send: sending ? undefined : (turn: string) => keep({ step, turn }),
    delayed,
    error: isCurrent ? trouble.error + comfort : "",
  };
}
