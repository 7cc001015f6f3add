import { api, ask, type Schemas } from "../shell/api";
import { useLoaded } from "../shell/requests";
import { titled } from "../shell/words";
import type { Frame, Player } from "./view";

export type Table = Omit<Schemas["TableShown"], "frame"> & { frame: Frame<unknown> };
export type Sitter = Required<Schemas["Sitter"]>;
type Level = Schemas["LevelShown"];

export const pathOf = (game: string, id: string) => `/${game}/table/${id}`;

export function useGame(game: string) {
  const params = { path: { game } };
  return useLoaded(game, (signal) => ask(api.GET("/api/games/{game}", { params, signal })));
}

/** Initials if they differ, then the numbers in names such as "Player 2", or else the seats'. */
function marksOf(names: string[]): string[] {
  const initial = (name: string) => name.match(/^\p{L}/u)?.[0].toUpperCase() ?? "";
  const number = (name: string) => name.match(/ (\d\d?)$/)?.[1] ?? initial(name);
  const differ = (marks: string[]) => new Set(["", ...marks]).size > names.length;
  return [names.map(initial), names.map(number)].find(differ) ?? names.map((_, at) => `${at + 1}`);
}

/** In the order of one game of a match. */
export function playersOf({ seats }: Table, game = 0): Player[] {
  const marks = marksOf(seats.map(({ name }) => name));
  const players = seats.map(({ name, colour, ink }, at) => {
    return { name, colour, ink, mark: marks[at] ?? "" };
  });
  return [...players.slice(game), ...players.slice(0, game)];
}

export function Badge({ player }: { player?: Player }) {
  return (
    <span class="badge" style={{ background: player?.colour, color: player?.ink }} aria-hidden>
      {player?.mark}
    </span>
  );
}

/** Who sits in a seat, and under what name. */
export function SitterFields(props: {
  seat: number;
  sitter: Sitter;
  levels: Level[];
  onChange: (sitter: Sitter) => void;
}) {
  const { seat, sitter, levels, onChange } = props;
  const isLevel = (player: string) => levels.some(({ name }) => name === player);
  const choose = (player: string) =>
    onChange({ player, name: isLevel(player) || isLevel(sitter.player) ? "" : sitter.name });
  return (
    <>
      <select
        aria-label={`Player ${seat + 1}`}
        value={sitter.player}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="here">This device</option>
        <option value="friend">A friend</option>
        <optgroup label="Computer, by level">
          {levels.map(({ name }, at) => (
            <option key={name} value={name}>
              {at + 1}. {titled(name)}
            </option>
          ))}
        </optgroup>
      </select>
      {isLevel(sitter.player) ? (
        <span class="muted">{levels.find(({ name }) => name === sitter.player)?.description}</span>
      ) : (
        <input
          type="text"
          aria-label={`Name of player ${seat + 1}`}
          placeholder={`Player ${seat + 1}`}
          maxLength={40}
          value={sitter.name}
          onInput={(event) => onChange({ ...sitter, name: event.currentTarget.value })}
        />
      )}
    </>
  );
}
