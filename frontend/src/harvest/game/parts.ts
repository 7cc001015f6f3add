/** A turn in the making. */
export interface Parts {
  pick?: string;
  cells: string[];
  coins: string[];
}

export function partsOf(turn = ""): Parts {
  const pick = turn.match(/^pick (\S+)/)?.[1];
  const [cells = [], coins = []] = turn
    .split("coins")
    .map((part) => part.match(/[a-z]+\d+/g) ?? []);
  return pick ? { pick, cells: [], coins: [] } : { cells, coins };
}

export function textOf({ pick, cells, coins }: Parts): string {
  const part = (word: string, named: string[]) => (named.length ? [word, ...named] : []);
  return pick ? `pick ${pick}` : [...part("place", cells), ...part("coins", coins)].join(" ");
}
