import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Button } from "../../shell/controls";
import { useKeys } from "../../shell/keys";
import { Complaint, useTitle, Waiting } from "../../shell/Page";
import { counted, titled } from "../../tables/seats";
import { Advice, blank, numbered, Rings, Silhouette } from "../board/figures";
import { GhostButtons, GhostFigure, useGhost } from "../board/ghost";
import { Controls, Prompt } from "../board/hand";
import { Stage } from "../board/Stage";
import { useAttempt } from "./attempt";
import { type Cover, HOME, linkTo, ownBoards, useShelf } from "./boards";
import { Share } from "./exchange";
import { Pieces } from "./Pieces";

type Attempt = ReturnType<typeof useAttempt>;

function aimOf(par?: Cover): string {
  if (!par) return "Finding the best possible…";
  if (par.turns === null) return par.proved ? "It cannot be done" : "Best possible: not known";
  if (par.proved) return `Best possible: ${counted(par.turns, "turn")}`;
  return `Best found: ${par.turns}. At least ${par.lower_bound} are needed`;
}

export function Play({ drawing, piece }: { drawing: string; piece: string }) {
  const { route } = useLocation();
  const shelf = useShelf().data;
  const shipped = Object.keys(shelf?.boards ?? {}).find((name) => shelf?.boards[name] === drawing);
  const name = shipped
    ? titled(shipped)
    : (ownBoards().find((own) => own.drawing === drawing)?.name ?? "Solitaire");
  useTitle(name);
  const [sharing, setSharing] = useState(false);
  const attempt = useAttempt(drawing, piece);
  const { board, turns, help, isDone, par } = attempt;
  const ghost = useGhost(board ?? blank(1, 1), board?.piece, attempt.fits, attempt.lay);
  const { undo, hint } = attempt;
  useKeys({ ...ghost.keys, z: undo, "ctrl+z": undo, backspace: undo, h: () => isDone || hint() });
  if (!board) return <Waiting {...attempt} />;

  const advised = help?.cover.tiles.slice(0, help.isWhole ? undefined : 1) ?? [];
  const look = numbered(turns);
  return (
    <div class="table">
      <Stage
        under={<Advice tiles={advised} />}
        field={board}
        fresh={turns - 1}
        input={isDone ? undefined : ghost.input}
        attention={ghost.attention ?? advised[0]?.cells[0]}
      >
        <Rings
          kind="lost"
          cells={[...new Set([...board.lost, ...((help?.cover ?? par.data)?.clash ?? [])])].filter(
            (coin) => board.coins.includes(coin),
          )}
        />
        <GhostFigure spot={ghost.spot} look={look} coins={board.coins} />
      </Stage>
      <div class="panel harvest-panel">
        <section
          class="card harvest-hand"
          aria-busy={!isDone && !ghost.isReady}
          data-step={isDone ? undefined : "place"}
        >
          <div class="row spread">
            <h1>{name}</h1>
            <p class="aim">{par.error ? "" : aimOf(par.data)}</p>
          </div>
          {!isDone && (
            <>
              <Prompt
                figure={<Silhouette shape={ghost.shape} colour={look.colour} />}
                title={`Turn ${turns + 1}: ${counted(board.coins.length, "coin")} to go`}
                text={ghost.says}
                unseen={ghost.spot && `On ${ghost.spot.cells.join(", ")}.`}
              />
              <GhostButtons ghost={ghost} />
            </>
          )}
          <div class="news" role="status">
            <News attempt={attempt} piece={board.piece.name} />
          </div>
          <Complaint error={attempt.error || par.error || attempt.helping.error} />
          {(attempt.error || par.error) && (
            <Button label="Try again" onClick={attempt.error ? attempt.retry : par.retry} />
          )}
          <div class="row even">
            <Button label="Undo" icon="undo" disabled={!turns} onClick={undo} />
            {isDone ? (
              <a class="button primary" href={HOME}>
                More boards
              </a>
            ) : (
              <>
                <Button label="Hint" icon="hint" busy={attempt.helping.busy} onClick={hint} />
                <Button label="Solution" onClick={attempt.solve} />
              </>
            )}
          </div>
        </section>
        <section class="card">
          <Pieces
            pieces={shelf?.pieces ?? []}
            drawing={drawing}
            value={piece}
            onChange={(other) => route(linkTo("play", drawing, other), true)}
          />
          <div class="row even">
            <Button
              label="Restart"
              icon="restart"
              disabled={!turns && !attempt.helped}
              onClick={attempt.restart}
            />
            <Button label="Share" icon="share" onClick={() => setSharing(true)} />
            <a class="button" href={linkTo("editor", drawing, piece)}>
              Edit
            </a>
          </div>
          <Controls>Z undoes, and H gives a hint.</Controls>
        </section>
      </div>
      {sharing && <Share {...{ drawing, piece }} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** The finish, a hint, or why the coins can no longer all be taken. */
function News({ attempt, piece }: { attempt: Attempt; piece: string }) {
  const { turns, help, best, board } = attempt;
  const par = attempt.par.data;
  if (attempt.isDone) {
    const quicker = par?.turns && par.turns < turns ? `It can be done in ${par.turns}.` : "";
    return (
      <div class="note good">
        <h2>Harvested in {counted(turns, "turn")}</h2>
        <p>
          {attempt.isPerfect ? "Nothing is quicker." : quicker}
          {attempt.helped
            ? " With help, it does not count as your best."
            : !!best && best < turns && ` Your best is ${best}.`}
        </p>
      </div>
    );
  }
  if (par?.turns === null && par.proved)
    return <p class="note bad">{par.reason} Try another piece.</p>;
  if (help?.cover.turns === null)
    return (
      <p class="note bad">
        {help.cover.reason} {turns > 0 && "Undo a turn."}
      </p>
    );
  if (help) {
    const { cover, isWhole } = help;
    const total = turns + (cover.turns ?? 0);
    const next = cover.tiles[0]?.cells ?? [];
    const slower =
      cover.proved && par?.turns && par.turns < total && ` To reach ${par.turns}, undo.`;
    return (
      <div class="note">
        <p>
          From here it {cover.proved ? "takes" : "can be done in"} {counted(total, "turn")} in all.
          {slower} {isWhole ? "Start with" : "Try"} {next.join(" ")}.
        </p>
        <Button label="Use the hint" onClick={() => attempt.lay(next)} />
      </div>
    );
  }
  const lost = board?.lost ?? [];
  if (!lost.length) return null;
  return (
    <p class="note bad">
      No {piece} can now cover {lost.length > 1 ? `${lost.length} of the coins` : lost}. Undo a
      turn.
    </p>
  );
}
