import { api, ask, type Schemas } from "../shell/api";
import { useLoaded } from "../shell/requests";
import type { Frame, Player } from "./view";

export type Table = Omit<Schemas["TableShown"], "frame"> & { frame: Frame<unknown> };
export type Sitter = Required<Schemas["Sitter"]>;
type Level = Schemas["LevelShown"];

export const pathOf = (game: string, id: string) => `/${game}/table/${id}`;
export const titled = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

export function useGame(game: string) {
  const params = { path: { game } };
  return useLoaded(game, (signal) => ask(api.GET("/api/games/{game}", { params, signal })));
}

/** In the order of one game of a match. A mark is an initial, or a number if any are alike. */
export function playersOf({ seats }: Table, game = 0): Player[] {
  const initials = seats.map(({ name }) => name.match(/^\p{L}/u)?.[0].toUpperCase() ?? "");
  const differ = new Set(["", ...initials]).size > seats.length;
  const players = seats.map(({ name, colour, ink }, at) => {
    const mark = (differ && initials[at]) || `${at + 1}`;
    return { name, colour, ink, mark };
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
