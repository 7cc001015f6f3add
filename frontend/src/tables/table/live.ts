import { useCallback, useEffect, useState } from "preact/hooks";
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
