import { useLayoutEffect, useState } from "preact/hooks";
import { api, ask, type Schemas } from "../../shell/api";
import { useTask } from "../../shell/requests";
import { counted, titled } from "../../shell/words";
import type { Keeper } from "./progress";

type Stage = "nudge" | "why" | "text";
const LABELS = { nudge: "Why?", why: "The move", text: "Hint" };

/** Help is about one position, and goes when the marks change. */
type Help = { about: Schemas["Progress"]; hint?: Schemas["Hint"]; stage?: Stage; said?: string };

/** A hint in stages: where to look, why, then the move. */
export function useHints(id: string, keeper: Keeper) {
  const task = useTask();
  const [last, setHelp] = useState<Help>();
  const { progress } = keeper;
  const { moves, position, auto_grass } = progress;
  const [params, body] = [{ path: { id } }, { moves, position, auto_grass }];
  const { hint, stage = "text", said } = last?.about === progress ? last : ({} as Partial<Help>);
  // A complaint is out of date once the marks change or the connection is back.
  useLayoutEffect(() => void (task.error && task.cancel()), [progress, keeper.trouble]);

  const next = () => {
    if (stage === "nudge") setHelp({ about: progress, hint, stage: "why" });
    else if (stage === "why") {
      keeper.play(hint?.move ?? "");
      setHelp({ about: keeper.progress, hint, stage: "text" });
    } else
      task.run(
        (signal) => ask(api.POST("/api/tents/puzzles/{id}/hint", { params, body, signal })),
        (found) => setHelp({ about: progress, hint: found, stage: found.move ? "nudge" : "text" }),
      );
  };
  const rescue = () =>
    task.run(
      (signal) => ask(api.POST("/api/tents/puzzles/{id}/rescue", { params, body, signal })),
      (correct) => {
        if (keeper.progress !== progress) return;
        const undone = position - correct.position;
        if (undone) keeper.goTo(correct.position);
        const back = `Took back ${counted(undone, "move")}. All is correct now.`;
        setHelp({ about: keeper.progress, said: undone ? back : "All is correct so far." });
      },
    );
  const note = (hint || said) && (
    <div class="note">
      <p>{said ?? hint?.[stage]}</p>
      {stage !== "nudge" && hint?.technique && (
        <a href={`/tents/learn/${hint.technique}`}>Lesson: {titled(hint.technique)}</a>
      )}
    </div>
  );
  const named = stage === "text" || (stage === "why" && hint?.kind === "mistake");
  return {
    task,
    next,
    rescue,
    note,
    label: LABELS[stage],
    look: hint?.look,
    lit: named ? hint?.cells : undefined,
  };
}
