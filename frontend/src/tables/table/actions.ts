import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, ask } from "../../shell/api";
import { useTask } from "../../shell/requests";
import { pathOf, type Table } from "../seats";

export type Actions = ReturnType<typeof useActions>;

/** What a player can do at a table, besides a turn. */
export function useActions({ id, step, frame }: Table, show: (table: Table) => void) {
  const { route } = useLocation();
  const { busy, error, run, cancel } = useTask();
  useEffect(() => void (error && cancel()), [step]);
  const params = { path: { id } };
  const request = { params, body: { step } };
  return {
    busy,
    error,
    takeBack: () => run(() => ask(api.POST("/api/tables/{id}/take-back", request)), show),
    nextGame: () => run(() => ask(api.POST("/api/tables/{id}/next-game", request)), show),
    answer: (agree: boolean) => {
      const body = { step, agree };
      run(() => ask(api.POST("/api/tables/{id}/take-back/answer", { params, body })), show);
    },
    rematch: () =>
      run(
        () => ask(api.POST("/api/tables/{id}/rematch", { params })),
        (next) => route(pathOf(frame.game, next.id)),
      ),
  };
}
