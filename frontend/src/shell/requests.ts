import { useCallback, useEffect, useRef, useState } from "preact/hooks";

type Work<T> = (signal: AbortSignal) => Promise<T>;
export type Task = ReturnType<typeof useTask>;

/** One request at a time. A new one, `cancel` or leaving the page gives up the last. */
export function useTask() {
  const [state, setState] = useState({ busy: false, error: "" });
  const current = useRef<AbortController | null>(null);
  useEffect(() => () => current.current?.abort(), []);
  const cancel = useCallback(() => {
    current.current?.abort();
    setState((old) => (old.busy || old.error ? { busy: false, error: "" } : old));
  }, []);
  const run = useCallback(async <T>(work: Work<T>, then: (result: T) => void) => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    setState({ busy: true, error: "" });
    try {
      const result = await work(signal);
      if (signal.aborted) return;
      setState({ busy: false, error: "" });
      then(result);
    } catch (error) {
      if (!signal.aborted) setState({ busy: false, error: (error as Error).message });
    }
  }, []);
  return { ...state, run, cancel };
}

/** What a page needs before it can show. It is loaded again when the key changes. */
export function useLoaded<T>(key: string, load: Work<T>) {
  const { run, error } = useTask();
  const [loaded, setLoaded] = useState<{ key: string; data: T }>();
  const retry = () => run(load, (data) => setLoaded({ key, data }));
  useEffect(() => void retry(), [key]);
  return { data: loaded?.key === key ? loaded.data : undefined, error, retry };
}
