import { endingOf, forkCells } from "../engine/game.ts";
import { type Game, GameError, type Move, type Side } from "../engine/index.ts";
import { actionNamed } from "./choices.ts";
import { Clock, timeControl } from "./clock.ts";
import { earlyEnding, isEarly, type MatchEnding } from "./ending.ts";
import type { Forecast } from "./forecast.ts";
import { firstPersonsSeat, type People, type Person, USUAL_PEOPLE } from "./people.ts";
import { askEngine, askOpponent } from "./reply.ts";
import type { Friend, SavedMatch } from "./schema.ts";
import { otherSeat, SEATS, type Seat, startingSides } from "./seats.ts";
import type { MatchServices } from "./services.ts";
import { isSolo, type Level, type Setup } from "./setup.ts";

const FORECAST_MS = 300;
const LONG_THINK_MS = 25_000;
const HINT_MS = 1000;

export type Mover = "human" | "computer";

export type MatchEvent =
  | { type: "move"; move: Move; side: Side; by: Mover }
  | { type: "end"; ending: MatchEnding }
  | { type: "hint"; move: Move }
  | { type: "error"; error: unknown }
  | { type: "undo" | "redo" | "forecast" | "long-think" }
  /** The turn has begun again, with nothing changed. */
  | { type: "proceed" }
  /** Anything else that is worth storing or showing. */
  | { type: "change" };

/** What a match began from: the variant's initial position, the attributes', or a study's. */
export type MatchSource = "initial" | "given" | "study";

export interface MatchStart {
  readonly id: string;
  readonly game: Game;
  readonly setup: Setup;
  readonly source: MatchSource;
  readonly people?: People;
  readonly friend?: Friend;
}

/** One game from Start to its end: whose turn it is, the computer's replies, time, take-backs. */
export class Match {
  readonly id: string;
  readonly game: Game;
  readonly source: MatchSource;
  /** Its own copy: nothing that is chosen later, here or in another tab, reaches it. */
  setup: Setup;
  /** The seats in which people sit. */
  readonly humans: readonly Seat[];
  /** Of a match between two. Like `setup`, its own copy. */
  people: People | undefined;
  /** Of a match by link. */
  friend: Friend | undefined;
  clock: Clock;
  ending: MatchEnding | null = null;
  hint: Move | null = null;
  /** Whether a hint was asked for this turn. */
  hinting = false;
  /** The winning cells of a fork on the board. */
  threats: readonly number[] = [];
  /**
   * Not by the player, but `elsewhere`: another tab has gone on with it; or `unattended`: it is the
   * turn of an `opponent` that the host has not set since a reload.
   */
  paused: boolean | "elsewhere" | "unattended" = false;
  /** The host's `opponent`, or a friend, plays it in the computer's place. */
  hosted = false;
  /** What has gone wrong in this turn. */
  fault: unknown = null;
  /** The computer's move has failed, and none will come until the turn begins again. */
  isStalled = false;
  /** The player has asked to be told what the forecasts prove. */
  wantsVerdict = false;
  /** Set by help of any kind; such a game earns no score. */
  unranked: boolean;
  playsOn = false;
  /** Until a person moves, or in a watched game anyone. */
  untouched = true;
  award: SavedMatch["award"];
  /** By the number of moves played. */
  readonly forecasts: (Forecast | undefined)[] = [];
  readonly startingSides: Record<Seat, Side>;
  /** Aborts whatever was started for the present turn. */
  #turn = new AbortController();

  /** Nothing runs until `proceed`. */
  constructor(
    {
      id,
      game,
      setup,
      source,
      people = USUAL_PEOPLE,
      friend = { name: "", moves: [] },
    }: MatchStart,
    private readonly services: MatchServices,
    private readonly tell: (event: MatchEvent, match: Match) => void,
  ) {
    this.id = id;
    this.game = game;
    this.setup = setup;
    this.source = source;
    this.startingSides = startingSides(game);
    this.friend = setup.mode === "friend" ? friend : undefined;
    this.unranked = source !== "initial" || !!this.friend;
    this.clock = new Clock((!this.friend && timeControl(setup.clock)) || null);
    const seat = setup.side === this.startingSides.second ? "second" : "first";
    this.humans = isSolo(setup.mode) ? [seat] : setup.mode === "watch" ? [] : SEATS;
    this.people = setup.mode === "two-players" ? people : undefined;
    this.seatOpponent();
  }

  /** The seat of the one human who plays the computer or a friend, if it is that kind of match. */
  get human(): Seat | undefined {
    return this.humans.length === 1 ? this.humans[0] : undefined;
  }

  get humanSide(): Side | undefined {
    return this.human && this.sideOf(this.human);
  }

  get winner(): Seat | undefined {
    return SEATS.find((seat) => this.sideOf(seat) === this.ending?.winner);
  }

  get awaitsHuman(): boolean {
    return !this.ending && !this.paused && this.humans.includes(this.game.seat);
  }

  /** A game by link has no help until it ends. */
  get isSealed(): boolean {
    return !!this.friend && !this.ending;
  }

  /** The next action that a friend's link has brought, until it has been played on the board. */
  get incoming(): string | undefined {
    return this.friend?.moves[this.game.history.length];
  }

  get canUndo(): boolean {
    const { friend, ending, game } = this;
    // An end lets the engine speak, and so is as final as a move that was sent.
    if (friend && (ending || game.history.length <= friend.moves.length)) return false;
    return this.ending?.reason !== "time" && this.#step(this.game.clone(), "undo");
  }

  get canRedo(): boolean {
    if (this.friend && !this.awaitsHuman) return false;
    return this.ending?.reason !== "time" && this.game.future.length > 0;
  }

  /** Until an opening has settled the colours, a seat goes by the one that it began with. */
  sideOf(seat: Seat): Side {
    return this.game.sideOf(seat) ?? this.startingSides[seat];
  }

  personIn(seat: Seat): Person | undefined {
    return this.people?.[seat === firstPersonsSeat(this.setup, this.startingSides) ? 0 : 1];
  }

  /** Takes note of whether the host has an `opponent` now. */
  seatOpponent(): void {
    this.hosted = !!this.friend || (this.humans.length < 2 && this.services.opponent() !== null);
  }

  /** Starts the present turn, or starts it again after `suspend`. */
  proceed(): void {
    this.#advance({ type: "proceed" });
  }

  /** Drops every search and timer. The game stays as it is. */
  suspend(): void {
    this.#turn.abort();
    this.clock.run(null);
  }

  /** Works out how the game stands. An ending that is found here is never told of. */
  assess(): void {
    this.ending = this.#judge();
    this.threats = this.friend ? [] : forkCells(this.game);
  }

  /** Plays a human's move, or throws a GameError and changes nothing. */
  play(move: string | Move): void {
    if (this.ending) throw new GameError("game-over", "the game is over");
    if (!this.awaitsHuman) {
      const other = this.friend ? "friend" : "computer";
      const cause = this.paused ? "the game is paused" : `it is the ${other}'s turn`;
      throw new GameError("illegal-move", cause);
    }
    this.#inTime(() => this.#commit(move, "human"));
  }

  undo(): void {
    if (this.canUndo) this.#inTime(() => this.#takeStep("undo"));
  }

  redo(): void {
    if (this.canRedo) this.#inTime(() => this.#takeStep("redo"));
  }

  /** To resume an unattended match is to play on against the engine. */
  pause(paused: boolean): void {
    if (this.paused === "unattended") this.seatOpponent();
    this.paused = paused;
    this.#advance({ type: "change" });
  }

  playOn(): void {
    if (!isEarly(this.ending)) return;
    this.playsOn = true;
    this.#advance({ type: "change" });
  }

  /** Changes the level without disturbing the turn. Once under way, the game can earn no score. */
  setLevel(level: Level): void {
    if (level === this.setup.level) return;
    this.setup = { ...this.setup, level };
    this.unranked ||= this.game.history.length > 0;
    this.tell({ type: "change" }, this);
  }

  /** A move that is being thought about keeps the time that it was given. */
  setThink(think: number | undefined): void {
    this.setup = { ...this.setup, think };
    this.tell({ type: "change" }, this);
  }

  setPeople(people: People): void {
    this.people = people;
    this.tell({ type: "change" }, this);
  }

  /** A link has gone out or come in. What it has beyond the board is then played. */
  exchange(friend: Friend): void {
    this.friend = friend;
    this.untouched = false;
    this.pause(false);
  }

  /** Ends the match if the running clock has run out. */
  checkFlag(): void {
    if (this.clock.running) this.#inTime(() => {});
  }

  askHint(): void {
    if (!this.awaitsHuman || this.friend) return;
    if (this.hint) this.tell({ type: "hint", move: this.hint }, this);
    if (this.hinting) return;
    this.hinting = true;
    this.unranked = true;
    this.#during(async (signal) => {
      const best = await this.services.analyst().bestMove(this.game, { timeMs: HINT_MS, signal });
      signal.throwIfAborted();
      this.hint = actionNamed(this.game, best.move) ?? null;
      if (this.hint) this.tell({ type: "hint", move: this.hint }, this);
    });
    this.tell({ type: "change" }, this);
  }

  askVerdict(wanted: boolean): void {
    this.wantsVerdict = wanted;
    this.tell({ type: "forecast" }, this);
  }

  /** Forecasts the position on the board, if that is wanted. */
  lookAhead(): void {
    if (!this.ending && !this.friend && this.services.wantsForecasts()) {
      this.#during((signal) => this.#forecast(signal));
    }
  }

  /** A flag may have fallen while no timer fired, and then it is too late to act. */
  #inTime(act: () => void): void {
    if (this.ending || this.clock.left(this.game.seat) > 0) act();
    else this.proceed();
  }

  /** Moves `game` to the human's previous or next turn, and tells whether there was one. */
  #step(game: Game, direction: "undo" | "redo"): boolean {
    while (game[direction]()) {
      if (!this.human || game.seat === this.human) return true;
    }
    return false;
  }

  #takeStep(direction: "undo" | "redo"): void {
    this.#step(this.game, direction);
    this.unranked = true;
    if (this.humans.length === 0) this.paused = true;
    this.#advance({ type: direction });
  }

  #commit(name: string | Move, by: Mover): void {
    const { seat, turn: side } = this.game;
    const move = this.game.play(name);
    const played = this.game.history.length;
    this.clock.credit(seat, played, this.game.seat === seat);
    this.forecasts.length = played;
    if (by === "human" || this.humans.length === 0) this.untouched = false;
    this.#advance({ type: "move", move, side, by });
  }

  /** Brings all state up to date before telling of `cause`, since a listener may call back in. */
  #advance(cause: MatchEvent): void {
    this.suspend();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const previous = this.ending;
    this.assess();
    const { ending } = this;
    this.hint = null;
    this.hinting = false;
    this.fault = null;
    this.isStalled = false;
    if (this.paused === "unattended") this.paused = false;
    if (!ending) this.#beginTurn();
    this.tell(cause, this);
    if (ending && !previous && !signal.aborted) this.tell({ type: "end", ending }, this);
  }

  #judge(): MatchEnding | null {
    const { game } = this;
    if (game.outcome) return endingOf(game);
    if (this.clock.left(game.seat) === 0) {
      return { winner: this.sideOf(otherSeat(game.seat)), reason: "time", line: [] };
    }
    // An opponent may miss its win, and a friend's board would not stop with this one.
    if (this.playsOn || this.hosted || !this.services.stopsEarly()) return null;
    const humanSides = this.humans.map((seat) => this.sideOf(seat));
    return earlyEnding(game, humanSides);
  }

  #beginTurn(): void {
    const { seat } = this.game;
    if (this.friend) {
      this.#during((signal) => this.#playIncoming(signal));
      return;
    }
    this.lookAhead();
    const isHuman = this.humans.includes(seat);
    if (!isHuman && this.hosted && this.services.opponent() === null) this.paused ||= "unattended";
    if (this.paused) return;
    this.clock.run(seat);
    if (!isHuman) {
      this.#during((signal) => this.#reply(signal));
      return;
    }
    this.#after(LONG_THINK_MS, () => this.tell({ type: "long-think" }, this));
    if (this.clock.control) this.#watchFlag(seat);
  }

  #watchFlag(seat: Seat): void {
    if (!this.clock.running) return;
    const left = this.clock.left(seat);
    // Timers stand still while a device sleeps, so look again every second.
    this.#after(Math.min(left, 1000), () =>
      this.clock.left(seat) > 0 ? this.#watchFlag(seat) : this.proceed(),
    );
  }

  async #reply(signal: AbortSignal): Promise<void> {
    const { game, setup, clock, services } = this;
    const opponent = services.opponent();
    const resumed = () => {
      // The engine keeps within its time by itself.
      if (opponent !== null && clock.control) this.#watchFlag(game.seat);
      this.tell({ type: "change" }, this);
    };
    const turn = { game, setup, clock, services, signal, resumed };
    this.unranked ||= opponent !== null;
    const asking = opponent === null ? askEngine(turn) : askOpponent(opponent, turn);
    const move = await asking.catch((error) => {
      if (!signal.aborted) this.isStalled = true;
      throw error;
    });
    signal.throwIfAborted();
    this.#inTime(() => this.#commit(move, "computer"));
  }

  async #playIncoming(signal: AbortSignal): Promise<void> {
    const { incoming } = this;
    if (!incoming || this.paused) return;
    await this.services.settle("friend");
    signal.throwIfAborted();
    this.#commit(incoming, "computer");
  }

  async #forecast(signal: AbortSignal): Promise<void> {
    const { turn, history } = this.game;
    if (this.forecasts[history.length]) return;
    if (this.services.whenIdle) await this.services.whenIdle();
    const limits = { timeMs: FORECAST_MS, signal };
    const { chances, proof } = await this.services.analyst().bestMove(this.game, limits);
    signal.throwIfAborted();
    this.forecasts[history.length] = { turn, chances, proof };
    this.tell({ type: "forecast" }, this);
  }

  /** Runs `task` for as long as this turn lasts. */
  #during(task: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#turn;
    task(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.fault = error;
      this.tell({ type: "error", error }, this);
    });
  }

  #after(delayMs: number, action: () => void): void {
    const timer = setTimeout(action, delayMs);
    this.#turn.signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
