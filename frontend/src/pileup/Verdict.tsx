import { useRef } from "preact/hooks";
import { Icon } from "../shell/Icon";
import { listed } from "../shell/words";
import type { Player } from "../tables/view";
import type { Ghost } from "./cubes";
import type { Hand } from "./hand/useHand";
import type { Parts } from "./parts";

interface Words {
  text?: string;
  aside?: string;
  mood?: "good" | "bad";
}

/** Says what the canvas shows, to the eye and to a screen reader. */
export function Verdict(parts: Parts) {
  const { hand } = parts;
  const { text, aside, mood } = useWordsOnHand(parts) ?? wordsOnTable(parts);
  return (
    <div class={`verdict-line ${mood ?? ""}`} role="status" aria-busy={!!hand.piece && !hand.ghost}>
      {text && (
        <p>
          {mood && <Icon name={mood === "good" ? "tick" : "close"} />}
          <span>
            {hand.turn && <span class="unseen">{hand.turn} </span>}
            <strong>{text}</strong> {aside && <small>{aside}</small>}
          </span>
        </p>
      )}
    </div>
  );
}

function useWordsOnHand({ hand, isToMove }: Parts): Words | undefined {
  const { piece, ghost, isRefused, error } = hand;
  const last = useRef<Ghost | undefined>(undefined);
  // So that nothing flickers, a verdict stays until the next comes, but never a misleading one.
  const stillHolds = !last.current?.points && !!last.current?.rule === isRefused;
  const said = piece && (ghost ?? (stillHolds ? last.current : undefined));
  last.current = said;
  if (!piece) return undefined;
  const aside = isToMove ? advice(hand) : undefined;
  if (error) return { text: error, aside, mood: "bad" };
  if (isRefused) return { text: said?.verdict ?? "It may not go here.", aside, mood: "bad" };
  return said ? { text: said.verdict, aside, mood: "good" } : { text: "Looking for a place…" };
}

function advice({ piece, pile, places, fits, isFresh }: Hand): string | undefined {
  if (places?.length === 0) return `The ${piece?.name} fits nowhere now. Pick another piece.`;
  if (places && !fits.length)
    return "Turned this way, it fits nowhere. Turn it, or step to the next fit.";
  if (isFresh && pile.length) return "Turn it, and point where it should go.";
  return undefined;
}

function wordsOnTable({ frame, players, isToMove, suggested }: Parts): Words {
  if (suggested)
    return {
      text: `${isToMove ? "Hint" : "Better here"}: the ${suggested.name}. ${suggested.verdict}`,
    };
  const lastTurn = lastTurnOf(frame, players);
  return isToMove ? { text: frame.scene.task, aside: lastTurn } : { text: lastTurn };
}

function lastTurnOf({ turns, scene }: Parts["frame"], players: Player[]): string | undefined {
  const last = turns.at(-1);
  if (!last) return undefined;
  const name = scene.pile.at(-1)?.name;
  const played = `${players[last.seat]?.name} played the ${name}`;
  if (scene.fallen.join() === name) return `${played}, and it tipped.`;
  if (scene.fallen.length) return `${played}, and the ${listed(scene.fallen)} tipped.`;
  return last.points ? `${played}, for ${last.points}.` : `${played}.`;
}
