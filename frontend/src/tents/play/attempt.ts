import { useRoute } from "preact-iso";
import { api, ask } from "../../shell/api";
import { useLoaded } from "../../shell/requests";

/** The puzzle that the address names, with the visitor's progress on it. */
export function useAttempt() {
  const id = useRoute().params.id as string;
  const params = { path: { id } };
  return useLoaded(id, (signal) => ask(api.GET("/api/tents/puzzles/{id}", { params, signal })));
}
