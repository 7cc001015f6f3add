import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { useKeys } from "../shell/keys";
import { listed } from "../tables/seats";
import type { Player } from "../tables/view";
import { COLOURS } from "./colours";
import type { Ghost } from "./cubes";
import type { Parts } from "./parts";
import { Sketch } from "./Sketch";

const ORBIT = Math.PI / 12;
const ZOOM = 1.25;

export function Stage(props: Parts & { suggested?: Ghost }) {
  const { frame, players, hand, table, canvas, isToMove, suggested } = props;
  const handNow = useRef<typeof hand | undefined>(undefined);
  handNow.current = isToMove ? hand : undefined;
  const [state, setState] = useState<"loading" | "ready" | "failed">("loading");
  const owners = frame.turns.map(({ seat }) => players[seat] as Player);

  useEffect(() => {
    import("./table/Table")
      .then(({ Table }) => {
        if (canvas.current) table.current = new Table(canvas.current, () => handNow.current);
        setState("ready");
      })
      .catch(() => setState("failed"));
    return () => table.current?.close();
  }, []);
  useLayoutEffect(() => {
    table.current?.showPile(frame.scene, owners);
    table.current?.showTurns(hand, players[frame.to_move ?? 0]?.colour, suggested);
  });

  const takeUp = () => {
    if (suggested) hand.take(suggested);
    props.focus();
  };
  const view = table.current?.view;
  useKeys({
    "shift+arrowleft": () => view?.orbit(-ORBIT, 0),
    "shift+arrowright": () => view?.orbit(ORBIT, 0),
    "shift+arrowup": () => view?.orbit(0, -ORBIT),
    "shift+arrowdown": () => view?.orbit(0, ORBIT),
    "+": () => view?.zoom(ZOOM),
    "shift++": () => view?.zoom(ZOOM),
    "=": () => view?.zoom(ZOOM),
    "-": () => view?.zoom(1 / ZOOM),
    "0": () => view?.reset(),
    ...(isToMove && suggested && { y: takeUp }),
  });

  return (
    <div class="stage pileup-stage" style={{ "--seat-rows": Math.ceil(players.length / 3) }}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it has keys of its own. */}
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label="The table. P picks a piece, N finds it a place, and Enter confirms."
        aria-busy={state === "loading"}
        onKeyDown={(event) => event.key === "Enter" && !event.repeat && props.confirm?.()}
      />
      {state === "failed" && <WithoutWebGL {...props} owners={owners} />}
      <Verdict {...props} />
      <ol class="unseen" aria-label="The pile, by its cubes: east, north and up">
        {frame.turns.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ol>
      <div class="corner left">
        {isToMove && suggested && (
          <Button
            label={`Take up the ${suggested.name}`}
            icon="hint"
            class="suggested"
            onClick={takeUp}
          />
        )}
        {isToMove && hand.canTuck && (
          <Button label="Under or over" icon="tuck" onClick={hand.tuck} />
        )}
      </div>
      {view && (
        <div class="corner right">
          <Button label="Zoom in" icon="plus" bare class="zoom" onClick={() => view.zoom(ZOOM)} />
          <Button
            label="Zoom out"
            icon="minus"
            bare
            class="zoom"
            onClick={() => view.zoom(1 / ZOOM)}
          />
          <Button
            label="Walk round the table"
            icon="orbit"
            bare
            onClick={() => view.orbit(-6 * ORBIT, 0)}
          />
          <Button label="Reset the view" icon="fit" bare onClick={() => view.reset()} />
        </div>
      )}
    </div>
  );
}

/** Says what the canvas shows, to the eye and to a screen reader. */
function Verdict({ frame, players, hand, isToMove, suggested }: Parts & { suggested?: Ghost }) {
  // While the next verdict is on its way the last one stays, dimmed, so that nothing flickers.
  const lastSaid = useRef<Ghost | undefined>(undefined);
  lastSaid.current = hand.piece && (hand.ghost ?? lastSaid.current);
  const said = lastSaid.current;
  const lastTurn = lastTurnOf(frame, players);
  const mood = hand.error || said?.rule ? "bad" : said ? "good" : "";

  let [text, aside] = isToMove ? [frame.scene.task, lastTurn] : [lastTurn, undefined];
  if (suggested)
    [text, aside] = [`Suggested: the ${suggested.name}. ${suggested.verdict}`, undefined];
  if (hand.piece)
    [text, aside] = [hand.error || said?.verdict || "Looking for a place…", advice(hand)];
  return (
    <div class={`verdict-line ${mood}`} role="status" aria-busy={!!hand.piece && !hand.ghost}>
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

function lastTurnOf({ turns, scene }: Parts["frame"], players: Player[]): string | undefined {
  const last = turns.at(-1);
  if (!last) return undefined;
  const name = scene.pile.at(-1)?.name;
  const played = `${players[last.seat]?.name} played the ${name}`;
  if (scene.fallen.join() === name) return `${played}, and it tipped.`;
  if (scene.fallen.length) return `${played}, and the ${listed(scene.fallen)} tipped.`;
  return last.points ? `${played}, for ${last.points}.` : `${played}.`;
}

function advice({ piece, places, fits }: Parts["hand"]): string | undefined {
  if (!places || fits.length) return undefined;
  return places.length
    ? "Turned this way, it fits nowhere. Turn it, or step to the next fit."
    : `The ${piece?.name} fits nowhere now. Pick another piece.`;
}

function WithoutWebGL({
  frame,
  hand,
  suggested,
  owners,
}: Parts & { suggested?: Ghost; owners: Player[] }) {
  const tried = hand.piece ?? suggested;
  const pieces = [
    ...frame.scene.pile.map(({ cubes }, at) => ({ cubes, colour: owners[at]?.colour ?? "" })),
    ...(tried
      ? [
          {
            cubes: tried.cubes,
            colour: hand.isRefused ? COLOURS.refused : COLOURS.allowed,
            clear: true,
          },
        ]
      : []),
  ];
  return (
    <div class="flat-table">
      {pieces.length > 0 && (
        <Sketch pieces={pieces} faces={(hand.piece ? hand.ghost : suggested)?.faces} />
      )}
      <p class="muted">
        The 3D table needs WebGL, which this browser did not provide. You can still play with the
        buttons and keys.
      </p>
    </div>
  );
}
