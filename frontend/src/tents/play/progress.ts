import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, ask, type Schemas } from "../../shell/api";
import { keep, recall } from "../../shell/stored";

type Progress = Schemas["Progress"];
const RETRY_MS = 1500;
const CLOCK_SAVED_EVERY = 15;

/**
 * A player's moves. Each change shows and is kept in the browser at once, and is then sent
 * until the server has it. The server's answer is its review of the marks.
 */
class Keeper {
  progress: Progress;
  saved: Schemas["Saved"];
  trouble = "";
  /** Whether the review is of the marks that show. */
  current = false;
  private sending = false;
  private unsent = false;
  private open = true;
  private readonly key: string;
  private readonly params: { path: { id: string } };

  constructor(
    attempt: Schemas["Attempt"],
    autoGrass: boolean,
    private readonly changed: () => void,
  ) {
    this.key = `tents/progress/${attempt.puzzle.id}`;
    this.params = { path: { id: attempt.puzzle.id } };
    const kept = recall(this.key, attempt.progress);
    const latest = kept.revision > attempt.progress.revision ? kept : attempt.progress;
    const seconds = Math.max(kept.seconds, attempt.progress.seconds);
    this.progress = { ...latest, seconds, auto_grass: autoGrass };
    this.saved = attempt;
  }

  play(move: string): void {
    const { moves, position } = this.progress;
    if (move) this.revise({ moves: [...moves.slice(0, position), move], position: position + 1 });
  }

  goTo(position: number): void {
    if (position >= 0 && position <= this.progress.moves.length) this.revise({ position });
  }

  revise(change: Partial<Progress>): void {
    this.progress = { ...this.progress, ...change, revision: this.progress.revision + 1 };
    this.current = false;
    keep(this.key, this.progress);
    this.changed();
    this.send();
  }

  /** Runs the clock while the page shows, and returns how to stop. */
  start(): () => void {
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = Math.min(2, (performance.now() - last) / 1000);
      last = performance.now();
      if (document.hidden || this.saved.record.solved_in !== null) return;
      const before = Math.floor(this.progress.seconds);
      this.progress.seconds += passed;
      if (Math.floor(this.progress.seconds) === before) return;
      if (recall(this.key, this.progress).revision <= this.progress.revision)
        keep(this.key, this.progress);
      if ((before + 1) % CLOCK_SAVED_EVERY === 0) this.send();
    }, 200);
    const catchUp = () => this.send();
    document.addEventListener("visibilitychange", catchUp);
    this.send();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", catchUp);
      this.open = false;
      this.send();
    };
  }

  private async send(): Promise<void> {
    this.unsent = true;
    if (this.sending) return;
    this.sending = true;
    while (this.unsent) {
      this.unsent = false;
      try {
        await this.exchange();
        this.trouble = "";
      } catch (error) {
        const { status, message } = error as ApiError;
        const passing = status === 0 || status === 409 || status === 429 || status >= 500;
        this.trouble = passing ? `${message} Your marks are kept, and will be checked.` : message;
        this.unsent = passing && this.open;
        this.changed();
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
      this.changed();
    }
    this.sending = false;
  }

  private async exchange(): Promise<void> {
    const { params, progress: body } = this;
    try {
      const signal = AbortSignal.timeout(30_000);
      this.saved = await ask(api.PUT("/api/tents/puzzles/{id}/progress", { params, body, signal }));
      this.current = body === this.progress;
      if (this.current && this.saved.record.solved_in !== null) keep(this.key, null);
    } catch (error) {
      if ((error as ApiError).status !== 409) throw error;
      // Another window has played further, so this one follows it.
      const { progress } = await ask(api.GET("/api/tents/puzzles/{id}", { params }));
      if (progress.revision >= body.revision)
        this.progress = { ...progress, auto_grass: body.auto_grass };
      this.unsent = true;
    }
  }
}

export type { Keeper };

export function useProgress(attempt: Schemas["Attempt"], autoGrass: boolean): Keeper {
  const [, redraw] = useState({});
  const [keeper] = useState(() => new Keeper(attempt, autoGrass, () => redraw({})));
  useEffect(() => keeper.start(), [keeper]);
  return keeper;
}
