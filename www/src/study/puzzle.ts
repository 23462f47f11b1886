/** The puzzle mode: "win in N", against the toughest defence. */

import { html, nothing } from "lit";
import type { BoardView } from "../board/index.ts";
import { Game, GameError, type Move } from "../engine/index.ts";
import { defend, judge, puzzle } from "../engine/study-jobs.ts";
import type { Study, StudyHost } from "../kit/study.ts";
import { button, segments } from "../kit/widgets.ts";
import { sideName } from "../kit/words.ts";
import { opponent } from "../play/variant.ts";
import { moveNamed, seek, viewOf } from "./line.ts";
import { Task } from "./task.ts";

/** The lengths on offer, in the solver's own moves. */
const DIFFICULTIES = [1, 2, 3, 4];
const USUAL_DIFFICULTY = 2;
/** The solver's move stays on show this long before the reply. */
const BEAT_MS = 600;

type Phase = "making" | "none" | "solving" | "replying" | "solved" | "refuted";

/** 20261225 on that day in UTC, so that the whole world has the same puzzle. */
const todaysSeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));

export class PuzzleStudy implements Study {
  #phase: Phase = "making";
  /** The moves allowed. */
  #goal = 0;
  #difficulty = USUAL_DIFFICULTY;
  /** Null for a position that was given rather than made. */
  #seed: number | null = null;
  #hint: Move | undefined;
  readonly #task = new Task(() => this.host.update());

  constructor(
    private readonly host: StudyHost,
    public game: Game,
    custom: boolean,
  ) {
    if (custom) this.#examine(game);
    else this.#make(todaysSeed());
  }

  get status(): string {
    const side = sideName(this.host.t, this.game.variant, this.#solver);
    const phase = this.#phase === "replying" ? "solving" : this.#phase;
    return this.host.t(`puzzle.${phase}`, { side, moves: this.#goal });
  }

  board(): BoardView {
    return {
      ...viewOf(this.game),
      ...(this.#phase !== "solving" && { moves: [] }),
      hint: this.#hint,
    };
  }

  play(name: string): void {
    if (this.#phase !== "solving") throw new GameError("illegal-move", this.host.t("puzzle.wait"));
    this.host.moved(this.game.play(name));
    this.#hint = undefined;
    if (this.game.outcome) {
      this.#task.stop();
      this.#enter(this.game.outcome.winner === this.#solver ? "solved" : "refuted");
    } else {
      this.#phase = "replying";
      this.#task.start((signal) => this.#reply(signal));
    }
  }

  /** Goes back to before the solver's last move. */
  undo(): void {
    const played = this.game.history.length;
    if (played === 0 || this.#phase === "making" || this.#phase === "none") return;
    this.#task.stop();
    this.#hint = undefined;
    seek(this.game, (played - 1) & ~1);
    this.#enter("solving");
  }

  panel() {
    const { t } = this.host;
    const phase = this.#phase;
    const tool = (
      label: string,
      icon: "undo" | "hint" | "analyse",
      enabled: boolean,
      act: () => void,
    ) => button(t(label), act, { icon, look: "quiet tool", disabled: !enabled });
    const analyse = () =>
      this.host.open({ mode: "analyse", game: this.game.clone(), custom: true });
    return html`
      ${this.#task.alert()}
      <p class="card verdict ${phase}">${this.#detail}</p>
      ${phase === "refuted" ? button(t("retry"), () => this.undo(), { look: "primary" }) : nothing}
      <div class="actions" part="actions">
        ${tool("undo", "undo", this.game.history.length > 0, () => this.undo())}
        ${tool("hint", "hint", phase === "solving", () => this.#giveHint())}
        ${tool("analyse", "analyse", phase !== "making", analyse)}
      </div>
      ${this.#choices()}`;
  }

  dispose(): void {
    this.#task.stop();
  }

  get #solver() {
    return this.game.history.length % 2 ? opponent(this.game.turn) : this.game.turn;
  }

  get #movesLeft(): number {
    return this.#goal - Math.ceil(this.game.history.length / 2);
  }

  get #detail(): string {
    const { t } = this.host;
    const { history, variant } = this.game;
    const moves = this.#movesLeft;
    if (this.#phase === "none") return t("puzzle.none.why");
    if (this.#phase === "solved") return t("puzzle.solved.why", { line: history.join(" ") });
    if (this.#phase === "refuted") {
      const side = sideName(t, variant, opponent(this.#solver));
      const [move = "", reply] = history.slice((history.length - 1) & ~1);
      if (reply === undefined) return t("puzzle.refuted.over", { move });
      return t(moves > 0 ? "puzzle.refuted.why" : "puzzle.refuted.late", {
        move,
        side,
        reply,
        moves,
      });
    }
    if (this.#phase !== "solving") return t("status.thinking");
    if (this.#hint) return t("say.hint", { move: this.#hint.name });
    if (history.length > 0) return t("puzzle.goOn", { moves });
    return t(this.#seed === todaysSeed() ? "puzzle.daily" : "puzzle.made");
  }

  #choices() {
    const { t } = this.host;
    const difficulties = DIFFICULTIES.map((value) => ({
      value,
      label: t(`puzzle.difficulty.${value}`),
    }));
    const choose = (difficulty: number) => {
      this.#difficulty = difficulty;
      this.#make(this.#seed ?? todaysSeed());
    };
    const next = () => this.#make(Math.floor(Math.random() * 2 ** 32));
    return html`
      ${this.#seed === null ? nothing : segments(t("puzzle.difficulty"), difficulties, this.#difficulty, choose)}
      <div class="row wrap">
        ${button(t("puzzle.today"), () => this.#make(todaysSeed()), { disabled: this.#seed === todaysSeed() })}
        ${button(t("puzzle.next"), next, { look: this.#phase === "solved" ? "primary" : "" })}
      </div>`;
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.host.announce(`${this.status}. ${this.#detail}`);
    this.host.update();
  }

  #make(seed: number): void {
    const { variant } = this.game;
    this.#seed = seed;
    this.#prepare(async (signal) => {
      const made = await puzzle(this.host.engine, variant, {
        seed,
        moves: this.#difficulty,
        signal,
      });
      this.game = new Game(made.position);
      return made.moves;
    });
  }

  /** Takes a position as a puzzle, with its shortest forced win as the goal. */
  #examine({ position }: Game): void {
    this.game = new Game(position);
    this.#prepare(async (signal) => {
      if (this.game.outcome) return 0;
      return (await judge(this.host.engine, this.game, { signal })).moves;
    });
  }

  /** Sets a puzzle up. `work` gives its goal, or 0 if there is no win. */
  #prepare(work: (signal: AbortSignal) => Promise<number>): void {
    this.#phase = "making";
    this.#hint = undefined;
    this.#task.start(async (signal) => {
      const goal = await work(signal).catch((error) => {
        if (!signal.aborted) this.#phase = "none";
        throw error;
      });
      if (signal.aborted) return;
      this.#goal = goal;
      this.#enter(goal > 0 ? "solving" : "none");
    });
  }

  async #reply(signal: AbortSignal): Promise<void> {
    const [{ move, refutes }] = await Promise.all([
      defend(this.host.engine, this.game, { moves: this.#movesLeft, signal }),
      new Promise((resolve) => setTimeout(resolve, BEAT_MS)),
    ]);
    if (signal.aborted) return;
    if (move) this.host.moved(this.game.play(move), "computer");
    this.#enter(refutes ? "refuted" : "solving");
  }

  #giveHint(): void {
    this.#task.start(async (signal) => {
      const { wins } = await judge(this.host.engine, this.game, { signal });
      this.#hint = moveNamed(this.game, wins[0]);
      this.host.announce(this.#detail);
    });
  }
}
