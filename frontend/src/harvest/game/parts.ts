import { useEffect } from "preact/hooks";
import { useStored } from "../../shell/stored";

/** A turn in the making. */
export interface Parts {
  pick?: string;
  cells: string[];
  coins: string[];
}

const NOTHING: Parts = { cells: [], coins: [] };

export function partsOf(turn = ""): Parts {
  const pick = turn.match(/^pick (\S+)/)?.[1];
  const [cells = [], coins = []] = turn
    .split("coins")
    .map((part) => part.match(/[a-z]+\d+/g) ?? []);
  return pick ? { ...NOTHING, pick } : { cells, coins };
}

export function textOf({ pick, cells, coins }: Parts): string {
  const part = (word: string, named: string[]) => (named.length ? [word, ...named] : []);
  return pick ? `pick ${pick}` : [...part("place", cells), ...part("coins", coins)].join(" ");
}

/** The parts of the turn that follows a record. They outlast a reload, and a look back. */
export function useParts(record: string, play?: (turn: string) => void) {
  const [made, setMade] = useStored("harvest/turn", { record, parts: NOTHING, sent: false });
  useEffect(() => {
    if (made.sent && made.record !== record) setMade({ record, parts: NOTHING, sent: false });
  }, [record]);
  // A turn that is on its way stays in view, and can be changed if it is refused.
  const parts = made.record === record && (play || made.sent) ? made.parts : NOTHING;
  return {
    parts,
    change: (change: Partial<Parts>) =>
      setMade({ record, parts: { ...parts, ...change }, sent: false }),
    send() {
      setMade({ record, parts, sent: true });
      play?.(textOf(parts));
    },
  };
}
