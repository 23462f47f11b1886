import { type Engine, type Game, GameError, type Move, type Side } from "../engine/index.ts";
import type { Clock } from "./clock.ts";
import { type Ending, earlyEnding, finalEnding, isEarly, winningCells } from "./ending.ts";
import type { Forecast } from "./forecast.ts";
import { opponent } from "./variant.ts";

const FORECAST_MS = 300;
const LONG_THINK_MS = 25_000;
/** For a hint, and at most for a move of the computer under a clock. */
const THINK_MS = 1000;

export type Mover = "human" | "computer";

export type MatchEvent =
  | { type: "move"; move: Move; side: Side; by: Mover }
  | { type: "end"; ending: Ending }
  | { type: "hint"; move: Move }
  | { type: "error"; error: unknown }
  | { type: "forecast" | "long-think" | "undo" | "redo" | "change" };

/** What a match needs from the world around it. */
export interface Venue {
  /** The engine that chooses the computer's moves. */
  player(level: number): Pick<Engine, "bestMove">;
  /** Another, for hints and forecasts, so that a weak level never reads its answers. */
  readonly engine: Pick<Engine, "bestMove">;
  readonly wantsForecasts: boolean;
  /** False where nothing could explain an early stop or offer to play on. */
  readonly stopsEarly: boolean;
  /** Resolves when the last move has been seen, so that the next may follow. */
  settle(): Promise<void>;
}

/** One game from Start to its end: whose turn it is, the computer's replies, time, take-backs. */
export class Match {
  ending: Ending | null = null;
  hint: Move | null = null;
  /** Whether a hint was asked for this turn. */
  hinting = false;
  /** The winning cells of a fork on the board. */
  threats: readonly number[] = [];
  paused = false;
  /** Set by help of any kind; such a game earns no score. */
  unranked = false;
  playsOn = false;
  /** By the number of moves played. */
  readonly forecasts: (Forecast | undefined)[] = [];
  /** Aborts whatever was started for the present turn. */
  #turn = new AbortController();

  constructor(
    readonly game: Game,
    readonly humans: readonly Side[],
    public level: number,
    readonly clock: Clock,
    private readonly venue: Venue,
    private readonly tell: (event: MatchEvent) => void,
  ) {}

  /** The side of the one human who plays the computer, if it is that kind of match. */
  get human(): Side | undefined {
    return this.humans.length === 1 ? this.humans[0] : undefined;
  }

  get awaitsHuman(): boolean {
    return !this.ending && !this.paused && this.humans.includes(this.game.turn);
  }

  get canUndo(): boolean {
    return this.ending?.reason !== "time" && this.game.history.length >= this.#stride;
  }

  get canRedo(): boolean {
    return this.ending?.reason !== "time" && this.game.future.length > 0;
  }

  /** How many moves lie between now and a human's previous or next turn. */
  get #stride(): number {
    return this.human === this.game.turn ? 2 : 1;
  }

  /** Starts the present turn, or starts it again after `suspend`. */
  proceed(): void {
    this.#advance({ type: "change" });
  }

  /** Drops every search and timer. The game stays as it is. */
  suspend(): void {
    this.#turn.abort();
    this.clock.run(null);
  }

  /** Plays a human's move, or throws a GameError and changes nothing. */
  play(move: string | Move): void {
    if (this.ending) throw new GameError("game-over", "the game is over");
    if (!this.awaitsHuman) {
      const cause = this.paused ? "the game is paused" : "it is the computer's turn";
      throw new GameError("illegal-move", cause);
    }
    if (this.clock.left(this.game.turn) > 0) this.#commit(move, "human");
    else this.proceed();
  }

  undo(): void {
    if (this.canUndo) this.#step("undo");
  }

  redo(): void {
    if (this.canRedo) this.#step("redo");
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.proceed();
  }

  playOn(): void {
    if (!isEarly(this.ending)) return;
    this.playsOn = true;
    this.proceed();
  }

  askHint(): void {
    if (!this.awaitsHuman) return;
    if (this.hint) this.tell({ type: "hint", move: this.hint });
    if (this.hinting) return;
    this.hinting = true;
    this.unranked = true;
    this.tell({ type: "change" });
    this.#during(async (signal) => {
      const best = await this.venue.engine.bestMove(this.game, { timeMs: THINK_MS, signal });
      signal.throwIfAborted();
      this.hint = this.game.legalMoves().find(({ name }) => name === best.move) ?? null;
      if (this.hint) this.tell({ type: "hint", move: this.hint });
    });
  }

  #step(direction: "undo" | "redo"): void {
    if (this.clock.control?.perMove) this.clock.credit(this.game.turn);
    for (let steps = this.#stride; steps > 0; steps--) this.game[direction]();
    this.unranked = true;
    this.paused = this.humans.length === 0;
    this.#advance({ type: direction });
  }

  #commit(name: string | Move, by: Mover): void {
    const side = this.game.turn;
    const move = this.game.play(name);
    this.clock.credit(side);
    this.forecasts.length = this.game.history.length;
    this.#advance({ type: "move", move, side, by });
  }

  /** Brings all state up to date before telling of `cause`, since a listener may call back in. */
  #advance(cause: MatchEvent): void {
    this.suspend();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const previous = this.ending;
    const ending = this.#judge();
    this.ending = ending;
    this.hint = null;
    this.hinting = false;
    this.threats = this.game.destiny?.kind === "fork" ? winningCells(this.game) : [];
    if (!ending) this.#beginTurn();
    this.tell(cause);
    if (ending && !previous && !signal.aborted) this.tell({ type: "end", ending });
  }

  #judge(): Ending | null {
    const { game } = this;
    if (game.outcome) return finalEnding(game);
    if (this.clock.left(game.turn) === 0) {
      return { winner: opponent(game.turn), reason: "time", line: [] };
    }
    return this.venue.stopsEarly && !this.playsOn ? earlyEnding(game, this.humans) : null;
  }

  #beginTurn(): void {
    const { turn } = this.game;
    if (this.venue.wantsForecasts) this.#during((signal) => this.#forecast(signal));
    if (this.paused) return;
    this.clock.run(turn);
    if (!this.humans.includes(turn)) {
      this.#during((signal) => this.#reply(signal));
      return;
    }
    this.#after(LONG_THINK_MS, () => this.tell({ type: "long-think" }));
    if (this.clock.control) this.#watchFlag(turn);
  }

  #watchFlag(side: Side): void {
    const left = this.clock.left(side);
    // Timers stand still while a device sleeps, so look again every second.
    this.#after(Math.min(left, 1000), () =>
      this.clock.left(side) > 0 ? this.#watchFlag(side) : this.proceed(),
    );
  }

  async #reply(signal: AbortSignal): Promise<void> {
    const { game, clock, level } = this;
    const side = game.turn;
    const share = clock.left(side) / (clock.control?.perMove ? 2 : 25);
    const limits = clock.control && { timeMs: Math.ceil(Math.min(share, THINK_MS)) };
    const seen = this.venue.settle();
    const best = await this.venue.player(level).bestMove(game, { level, signal, ...limits });
    signal.throwIfAborted();
    // The wait is for the viewer's sake, so it is not charged.
    clock.run(null);
    await seen;
    signal.throwIfAborted();
    if (clock.left(side) > 0) this.#commit(best.move, "computer");
    else this.proceed();
  }

  async #forecast(signal: AbortSignal): Promise<void> {
    const { turn, history } = this.game;
    if (this.forecasts[history.length]) return;
    const limits = { timeMs: FORECAST_MS, signal };
    const { chances, proof } = await this.venue.engine.bestMove(this.game, limits);
    signal.throwIfAborted();
    this.forecasts[history.length] = { turn, chances, proof };
    this.tell({ type: "forecast" });
  }

  /** Runs `task` for as long as this turn lasts. */
  #during(task: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#turn;
    task(signal).catch((error: unknown) => {
      if (!signal.aborted) this.tell({ type: "error", error });
    });
  }

  #after(delayMs: number, action: () => void): void {
    const timer = setTimeout(action, delayMs);
    this.#turn.signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
