import { useState } from "preact/hooks";
import { useKeys } from "./keys";
import { useStored } from "./stored";

/** An editor's draft. It outlasts a reload, and Z undoes the changes since. */
export function useUndoable<T>(key: string, initial: T) {
  const [draft, setDraft] = useStored(key, initial);
  const [earlier, setEarlier] = useState<T[]>([]);
  const edit = (next: T) => {
    if (next === draft) return;
    setEarlier([...earlier, draft]);
    setDraft(next);
  };
  const undo = () => {
    setDraft(earlier.at(-1) ?? draft);
    setEarlier(earlier.slice(0, -1));
  };
  useKeys({ z: undo, "ctrl+z": undo });
  return { draft, edit, undo, canUndo: earlier.length > 0 };
}
