import { type Game, GameError, type Side } from "../engine/index.ts";
import type { Config } from "./attributes.ts";
import { Banter } from "./banter.ts";
import { Clock, timeControl } from "./clock.ts";
import type { Ending } from "./ending.ts";
import { Match, type MatchEvent, type Venue } from "./match.ts";
import { replay, type SavedGame, type Settings } from "./schema.ts";
import { Scorebook } from "./scorebook.ts";
import { humansOf, opening, type Setup, USUAL_SETUPS } from "./setup.ts";
import type { Store } from "./store.ts";
import { type GameId, gameOf, sidesOf } from "./variant.ts";

/** The choose-a-hand ritual: the stones in the left and right hand, and which was picked. */
export interface Hands {
  readonly stones: readonly [Side, Side];
  readonly picked: 0 | 1 | null;
}

/**
 * One seat at the game, across matches: the set-up, the match, and what is remembered of both.
 *
 *     set-up ──start──▶ (hands) ──▶ match ──quit──▶ set-up
 */
export class Table {
  settings: Settings;
  setup: Setup;
  /** The game that matches go on from, in place of the variant's opening. */
  preset: Game | null;
  hands: Hands | null = null;
  match: Match | null = null;
  readonly banter = new Banter();
  readonly scores: Scorebook;
  /** The match's game, or the one that Start would begin. */
  game: Game;
  #scored = false;

  constructor(
    public config: Config,
    readonly store: Store,
    private readonly venue: Venue,
    private readonly tell: (event: MatchEvent) => void,
  ) {
    this.settings = store.read("settings") ?? {};
    this.scores = new Scorebook(store);
    this.preset = config.preset;
    this.setup = this.#firstSetup();
    this.game = this.#opening();
  }

  /** Resumes the stored game, if it was begun under these attributes. */
  resume(): void {
    const saved = this.store.read("game");
    if (saved?.origin === this.config.origin) this.#resume(saved);
  }

  prefer(change: Settings): void {
    this.settings = { ...this.settings, ...this.store.read("settings"), ...change };
    this.store.write("settings", this.settings);
    this.tell({ type: "change" });
  }

  /** Turns to a game of the picker, as the player last set it up. */
  pick(game: GameId): void {
    this.preset = null;
    this.choose(this.#lastSetup(game));
  }

  choose(change: Partial<Setup>): void {
    this.#leaveMatch();
    this.setup = { ...this.setup, ...change };
    this.game = this.#opening();
    if (this.preset) {
      this.tell({ type: "change" });
      return;
    }
    const game = gameOf(this.setup.variant);
    const setups = { ...this.settings.setups, [game]: this.setup };
    this.prefer({ origin: this.config.origin, game, setups });
  }

  /** Begins a new match with the present set-up, dropping any in progress. */
  start(): void {
    this.#leaveMatch();
    this.game = this.#opening();
    const { mode, side, variant } = this.setup;
    if (mode !== "play" || side || this.config.autostart) {
      this.#begin(this.setup);
      return;
    }
    const [dark, light] = sidesOf(variant);
    this.hands = { stones: Math.random() < 0.5 ? [dark, light] : [light, dark], picked: null };
    this.tell({ type: "change" });
  }

  /** Opens a hand. The match waits for `takeStone`, so that the stone can be seen. */
  pickHand(picked: 0 | 1): void {
    if (this.hands?.picked !== null) return;
    this.hands = { ...this.hands, picked };
    this.tell({ type: "change" });
  }

  takeStone(): void {
    if (!this.hands || this.hands.picked === null) return;
    const side = this.hands.stones[this.hands.picked];
    this.hands = null;
    this.#begin({ ...this.setup, side });
  }

  /** Plays a human's move, or throws a GameError and changes nothing. */
  play(move: string): void {
    if (!this.match) throw new GameError("illegal-move", "the game has not started");
    this.match.play(move);
  }

  quit(): void {
    this.#leaveMatch();
    this.game = this.#opening();
    this.tell({ type: "change" });
  }

  /** Holds the match while the player studies, which is help if the game is still open. */
  lookAway(): void {
    this.hands = null;
    if (!this.match) return;
    this.match.suspend();
    this.match.unranked ||= !this.match.ending;
    this.save();
  }

  /** Plays the computer from `game`, with the human to move. */
  playFrom(game: Game): void {
    const { variant, turn } = game;
    const base = variant === this.setup.variant ? this.setup : this.#lastSetup(gameOf(variant));
    this.preset = replay(game.start, game.history);
    this.setup = { ...base, variant, mode: "play", side: turn };
    this.start();
  }

  /** Changes the level without disturbing the match, which can then earn no score. */
  setLevel(level: number): void {
    this.setup = { ...this.setup, level };
    if (!this.match || this.match.level === level) return;
    this.match.level = level;
    this.match.unranked ||= this.game.history.length > 0;
    this.save();
  }

  save(): void {
    const { match, game } = this;
    if (!match || match.ending) return;
    this.store.write("game", {
      origin: this.config.origin,
      setup: { ...this.setup, side: match.human ?? this.setup.side },
      start: game.start,
      moves: [...game.history, ...game.future],
      at: game.history.length,
      clock: match.clock.save(),
      unranked: match.unranked,
      playsOn: match.playsOn,
    });
  }

  #lastSetup(game: GameId): Setup {
    return this.settings.setups?.[game] ?? USUAL_SETUPS[game];
  }

  /** A player's stored choices outrank the attributes, but only those that they were made under. */
  #firstSetup(): Setup {
    const { origin, setup } = this.config;
    const { game } = this.settings;
    const asked = setup.variant ? gameOf(setup.variant) : game;
    const applies = origin === "" || (origin === this.settings.origin && asked === game);
    if (game && applies && !this.preset) return this.#lastSetup(game);
    const { variant = USUAL_SETUPS.tictactoe.variant } = setup;
    return { ...USUAL_SETUPS[gameOf(variant)], ...setup };
  }

  #opening(): Game {
    return this.preset?.clone() ?? opening(this.setup);
  }

  #resume(saved: SavedGame): void {
    const { variant, mode } = saved.setup;
    // The stored side may be the luck of the hands, which the next game should draw again.
    const same = variant === this.setup.variant && mode === this.setup.mode;
    if (!same) this.setup = saved.setup;
    this.game = replay(saved.start, saved.moves, saved.at);
    this.#begin(saved.setup, saved);
  }

  #begin(setup: Setup, saved?: SavedGame): void {
    const clock = new Clock(timeControl(setup.clock) ?? null, saved?.clock);
    const match = new Match(this.game, humansOf(setup), setup.level, clock, this.venue, (event) =>
      this.#hear(event, match),
    );
    match.unranked = saved?.unranked ?? this.preset !== null;
    match.playsOn = saved?.playsOn ?? false;
    match.paused = saved !== undefined && clock.control !== null;
    this.match = match;
    this.#scored = match.playsOn;
    if (setup.mode === "play" && this.game.history.length === 0) this.banter.greet();
    match.proceed();
  }

  #leaveMatch(): void {
    this.match?.suspend();
    if (this.match && !this.match.ending) this.store.write("game", undefined);
    this.match = null;
    this.hands = null;
    this.banter.remark = null;
    this.scores.latest = null;
  }

  #hear(event: MatchEvent, match: Match): void {
    this.banter.hear(event, match);
    if (event.type === "end") this.#finish(event.ending, match);
    else if (event.type !== "forecast") this.save();
    this.tell(event);
  }

  #finish({ winner }: Ending, { human, unranked, level, clock }: Match): void {
    this.store.write("game", undefined);
    const ranked = human && !unranked && !this.#scored;
    this.#scored = true;
    if (!ranked || (winner && winner !== human)) return;
    this.scores.add(this.game.variant, {
      name: this.settings.name ?? "",
      level,
      result: winner ? "win" : "draw",
      seconds: Math.round(clock.spent(human) / 1000),
      at: Date.now(),
    });
  }
}
