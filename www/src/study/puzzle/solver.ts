/** One puzzle after another, from being set to being solved. It has no DOM. */

import { runJob } from "../../engine/engine.ts";
import { openingOf, seek } from "../../engine/game.ts";
import { Game, GameError, type Move, type Side } from "../../engine/index.ts";
import { moveNamed } from "../../kit/board-view.ts";
import type { StudyHost } from "../../kit/study.ts";
import { restoreLine } from "../../play/lines.ts";
import type { Mover } from "../../play/match.ts";
import { PuzzleProgress } from "../../play/puzzle-progress.ts";
import type { Doubt, PuzzleTheme, SavedLine, SavedPuzzle } from "../../play/schema.ts";
import { otherSide } from "../../play/seats.ts";
import type { Study } from "../../play/study.ts";
import { Task } from "../task.ts";
import { daily, type Order } from "./supply.ts";
import { examine, type Setting, THEMES } from "./themes.ts";

/** A move stays on show this long before the next. */
const BEAT_MS = 600;

export type Phase = "making" | "none" | "solving" | "replying" | "showing" | "solved" | "refuted";

const afterBeat = async <T>(work: Promise<T>): Promise<T> =>
  (await Promise.all([work, new Promise((resolve) => setTimeout(resolve, BEAT_MS))]))[0];

export class Solver {
  phase: Phase = "making";
  /** Null if one was asked for, and none was found. */
  hint: Move | null | undefined;
  readonly task: Task;
  readonly record: PuzzleProgress;
  /** Asking twice in one position is one hint. */
  #hintedAt = "";

  /** `announce` tells of how the puzzle stands. Nothing runs until `resume`. */
  constructor(
    private readonly host: StudyHost,
    private readonly study: Study,
    private readonly announce: () => void,
  ) {
    this.task = new Task(host);
    this.record = new PuzzleProgress(host.progress);
  }

  /** Goes on from wherever the study stands. */
  resume(): void {
    const { puzzle } = this;
    const end = this.#end;
    if (puzzle.goal === null)
      this.set(puzzle.source || puzzle.seed !== null ? puzzle : daily(puzzle));
    else if (puzzle.goal === 0) this.phase = "none";
    else if (puzzle.refuted) this.phase = "refuted";
    else if (end) this.#enter(end);
    else if (this.study.at % 2) this.#answer();
    else this.phase = "solving";
  }

  get game(): Game {
    return this.study.game;
  }

  get puzzle(): SavedPuzzle {
    return this.study.puzzle as SavedPuzzle;
  }

  get theme(): PuzzleTheme {
    return this.puzzle.theme ?? "win";
  }

  get side(): Side {
    return this.study.at % 2 ? otherSide(this.game.turn) : this.game.turn;
  }

  /** The solver's moves that are left once `played` of them are. Fours may take a longer way. */
  movesAfter(played: number): number {
    const { goal, lengths } = this.puzzle;
    return lengths?.[played - 1] || (goal ?? 0) - played;
  }

  /** The doubt about the solver's last move that has been answered. */
  get doubt(): Doubt | undefined {
    return this.puzzle.doubts?.find(({ index }) => index === (this.study.at & ~1) - 2);
  }

  get isSet(): boolean {
    return this.phase !== "making" && this.phase !== "none";
  }

  get canUndo(): boolean {
    return this.isSet && this.study.at > 0;
  }

  /** Drops the puzzle on show for that of `order`. */
  set(order: Order): void {
    this.phase = "making";
    this.hint = undefined;
    this.#hintedAt = "";
    this.study.puzzle = { ...order, goal: null };
    const whole = order.source && restoreLine(order.source);
    this.study.setPuzzle({}, whole && new Game(whole.position));
    this.task.start(async (signal) => {
      const work = order.source ? this.#examine(order.source, signal) : this.#make(signal);
      const { game, ...setting } = await work.catch((error) => {
        if (!signal.aborted) this.phase = "none";
        throw error;
      });
      if (signal.aborted) return;
      this.study.setPuzzle(setting, game);
      // A missed puzzle that this version cannot set again would otherwise be due for ever.
      if (setting.goal === 0) this.record.note(this, true);
      this.#enter(setting.goal > 0 ? "solving" : "none");
    });
  }

  play(name: string): void {
    if (this.phase !== "solving") throw new GameError("illegal-move", this.host.t("puzzle.wait"));
    const move = this.game.play(name);
    this.hint = undefined;
    this.#answer();
    this.study.changed();
    this.#tell(move, "human", this.#end);
  }

  /** Goes back to before the solver's last move. */
  undo(): void {
    if (!this.canUndo) return;
    this.#goBack((this.study.at - 1) & ~1);
    this.#enter("solving");
  }

  askHint(): void {
    if (this.phase !== "solving") return;
    if (this.#hintedAt !== this.game.position) this.noteHelp();
    this.#hintedAt = this.game.position;
    this.task.start(async (signal) => {
      const name = await THEMES[this.theme].solve(this.#turn(signal));
      if (signal.aborted) return;
      this.hint = moveNamed(this.game, name ?? undefined) ?? null;
      this.announce();
    });
  }

  /** Help with a puzzle that is still to be solved makes it a missed one. */
  noteHelp(): void {
    if (!this.isSet || this.phase === "solved") return;
    this.study.setPuzzle({ hints: (this.puzzle.hints ?? 0) + 1 });
    this.record.note(this, false);
  }

  /** Plays the solution from the start, against the toughest defence. */
  showSolution(): void {
    this.study.setPuzzle({ shown: true });
    this.noteHelp();
    this.#goBack(0);
    this.#enter("showing");
    this.task.start(async (signal) => {
      const { solve, reply } = THEMES[this.theme];
      while (!this.#end) {
        const turn = this.#turn(signal);
        const next = this.study.at % 2 ? reply(turn).then(({ move }) => move) : solve(turn);
        const name = await afterBeat(next);
        if (signal.aborted) return;
        if (!name) break;
        const move = this.game.play(name);
        this.study.changed();
        this.host.moved(move, "computer");
        if (signal.aborted) return;
      }
      this.hint = this.#end ? undefined : null;
      this.#enter(this.#end ?? "solving");
    });
  }

  /** How the puzzle has ended, if the moves on the board show that without a search. */
  get #end(): Phase | null {
    const { outcome, history } = this.game;
    if (this.puzzle.answer && history[0] === this.puzzle.answer) return "solved";
    return outcome && (outcome.winner === this.side ? "solved" : "refuted");
  }

  #turn(signal: AbortSignal) {
    const { game, puzzle } = this;
    const moves = this.movesAfter(Math.ceil(this.study.at / 2));
    return { engine: this.host.engine, game, puzzle, moves, signal };
  }

  #goBack(at: number): void {
    const { doubts = [], lengths } = this.puzzle;
    this.task.stop();
    this.hint = undefined;
    seek(this.game, at);
    this.study.setPuzzle({
      doubts: doubts.filter(({ index }) => index < at),
      lengths: lengths?.slice(0, at / 2),
    });
  }

  /** Has the move that the solver has just played judged, unless it ended the puzzle. */
  #answer(): void {
    this.task.stop();
    if (this.#end) return;
    this.phase = "replying";
    this.task.start(async (signal) => {
      const { move, ruling, within } = await afterBeat(
        THEMES[this.theme].reply(this.#turn(signal)),
      );
      if (signal.aborted) return;
      const { doubts = [], lengths = [] } = this.puzzle;
      const index = this.study.at - 1;
      const reply = move ? this.game.play(move) : null;
      this.study.setPuzzle({
        doubts: ruling === "unsettled" ? [...doubts, { index, within }] : doubts,
        lengths: this.theme === "win" ? undefined : [...lengths, within ?? 0],
      });
      this.#tell(reply, "computer", ruling === "refuted" ? "refuted" : "solving");
    });
  }

  /** Tells of a move, and of the `phase` that it leads to. All is settled first: a listener may call back in. */
  #tell(move: Move | null, by: Mover, phase: Phase | null): void {
    const [solved, refuted] = [phase === "solved", phase === "refuted"];
    const { mistakes = 0, set, shown } = this.puzzle;
    const attempts = (this.puzzle.attempts ?? 0) + Number(solved || refuted);
    if (phase) {
      this.phase = phase;
      this.study.setPuzzle({
        attempts,
        refuted,
        mistakes: mistakes + Number(refuted),
        set: set && solved && !shown ? { ...set, solved: [...set.solved, set.index] } : set,
      });
    }
    if (solved || refuted) this.record.note(this, solved);
    const { at } = this.study;
    if (move) this.host.moved(move, by);
    if (solved) this.host.cheer();
    if (phase && this.study.at === at) this.announce();
    if (solved || refuted) this.host.attempted(solved, attempts);
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.study.setPuzzle({ refuted: phase === "refuted" });
    this.announce();
  }

  async #make(signal: AbortSignal): Promise<Setting & { game: Game }> {
    const { job, goals } = THEMES[this.theme];
    const { seed, difficulty } = this.puzzle;
    const wanted = {
      variant: this.game.variant,
      seed: seed ?? 0,
      moves: goals[difficulty - 1] ?? 1,
    };
    const made = await runJob<typeof job>(this.host.engine, { kind: job, ...wanted }, { signal });
    const { position, moves, answer, safe } = made;
    return { game: new Game(position), goal: moves, settled: true, answer, safe };
  }

  /** Takes a game's position as a puzzle. If it holds none, the whole game stays on show. */
  async #examine(source: SavedLine, signal: AbortSignal): Promise<Setting & { game: Game }> {
    const { game } = this;
    const whole = restoreLine(source);
    if (game.outcome || openingOf(game)) return { game: whole, goal: 0, settled: !!game.outcome };
    const setting = await examine({ engine: this.host.engine, game, signal }, this.puzzle.theme);
    return { ...setting, game: setting.goal > 0 ? game : whole };
  }
}
