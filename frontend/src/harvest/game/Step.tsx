import { Button } from "../../shell/controls";
import { counted } from "../../tables/seats";
import { CoinSample, Silhouette } from "../board/figures";
import { GhostButtons } from "../board/ghost";
import { PiecePicker, Prompt } from "../board/hand";
import type { Props, useTurn } from "./turn";

/** The prompt and the buttons for the part of the turn that is next. */
export function Step(props: Props & { turn: ReturnType<typeof useTurn>; advised?: string }) {
  const { frame, turn, play } = props;
  const { step, parts, ghost, haul, due } = turn;
  const colour = props.players[turn.seat]?.colour;
  const confirm = (
    <Button
      label="Confirm"
      icon="tick"
      class="primary"
      disabled={!turn.isWhole}
      onClick={turn.confirm}
    />
  );
  if (step === "pick")
    return (
      <>
        <PiecePicker
          {...{ colour }}
          pieces={frame.scene.pieces}
          value={parts.pick}
          advised={props.advised}
          onChange={(pick) => turn.change({ pick })}
        />
        <div class="row handling">
          <h2>{parts.pick ? `You pick ${parts.pick}` : "Pick a harvester"}</h2>
          {confirm}
        </div>
      </>
    );
  if (step === "pass")
    return <Button label="Pass" class="primary" onClick={() => play?.("pass")} />;
  if (!step) return null;
  if (step === "place")
    return (
      <>
        <Prompt
          figure={<Silhouette shape={ghost.shape} colour={colour} />}
          title={`Lay your ${frame.scene.picks[turn.seat]?.name}`}
          text={ghost.says}
          unseen={ghost.spot && `On ${ghost.spot.cells.join(", ")}.`}
        />
        <GhostButtons ghost={ghost} />
      </>
    );
  const isLaid = parts.cells.length > 0;
  const left = due
    ? counted(due - parts.coins.length, parts.coins.length ? "more coin" : "coin")
    : "coins";
  const taken = haul ? counted(Number(haul), "coin") : "no coins";
  return (
    <>
      <Prompt
        figure={<CoinSample />}
        title={turn.isWhole ? "Confirm, or change it" : `Plant ${left}`}
        text={isLaid ? `Your harvester takes ${taken}.` : "Any empty cell will do."}
      />
      <div class="row handling">
        {isLaid && <Button label="Move it again" icon="undo" onClick={turn.lift} />}
        {confirm}
      </div>
    </>
  );
}
