import { replay } from "../engine/game.ts";
import { type Game, GameError, type Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import type { EntryId } from "../families/index.ts";
import type { Config } from "./attributes.ts";
import { award, standingOf } from "./awards.ts";
import { Banter } from "./banter.ts";
import { earlyWinOf } from "./ending.ts";
import { Hands } from "./hands.ts";
import { Match, type MatchEvent, type MatchServices, type MatchStart } from "./match.ts";
import { Preferences } from "./preferences.ts";
import { isWorthKeeping } from "./quota.ts";
import { restoreMatch, sourceOf } from "./saved-match.ts";
import { Saves } from "./saves.ts";
import { isMatch, type SavedGame, type SavedMatch, type SavedStudy } from "./schema.ts";
import { Scorebook } from "./scorebook.ts";
import { trimName } from "./scores.ts";
import { startingSides } from "./seats.ts";
import { type Level, type Setup, TOP_LEVEL } from "./setup.ts";
import { SetupForm } from "./setup-form.ts";
import { idOf, newId } from "./shelf.ts";
import type { Stores } from "./stores.ts";
import { Study, type StudyStart } from "./study.ts";
import { Sync } from "./sync.ts";

/** What is on show. A link, a file and a puzzle are studies, under which a match may wait. */
export type Screen =
  | { readonly kind: "setup"; readonly game: Game }
  | { readonly kind: "hands"; readonly game: Game; readonly hands: Hands }
  | { readonly kind: "match"; readonly match: Match }
  | { readonly kind: "study"; readonly study: Study; readonly match: Match | null };

/** A tab that only looks at a match writes nothing, or two would answer each other for ever. */
const STORED: readonly MatchEvent["type"][] = ["move", "undo", "redo", "end", "change"];

/** Whether a study of one game could show a position of the other. */
function sameBoard(a: Game, b: Game): boolean {
  const [one, other] = [describeVariant(a.variant), describeVariant(b.variant)];
  return one.family === other.family && one.width === other.width && one.height === other.height;
}

/**
 * The page's state machine, which has no DOM. Whatever leaves the screen is on the shelf first.
 *
 *     set-up ──start──▶ (hands) ──▶ match ──quit──▶ set-up
 *        ▲▼                          ▲▼
 *      study ───────playFrom──────▶ a match of its own
 */
export class Flow {
  screen: Screen;
  readonly preferences: Preferences;
  readonly form: SetupForm;
  readonly scores: Scorebook;
  readonly banter = new Banter();
  readonly saves: Saves;
  readonly sync: Sync;
  suspended = false;

  constructor(
    public config: Config,
    readonly stores: Stores,
    private readonly services: MatchServices,
    private readonly tell: (event: MatchEvent) => void,
  ) {
    this.preferences = new Preferences(stores.device, () => this.#changed());
    this.form = new SetupForm(() => this.config, this.preferences);
    this.scores = new Scorebook(stores.device, stores.tab);
    this.saves = new Saves(stores, config.origin);
    const stage = {
      match: () => this.match,
      restore: (saved: SavedMatch) => this.#restore(saved),
      replace: (match: Match) => this.#replace(match),
      changed: () => this.#changed(),
    };
    this.sync = new Sync(stage, this.saves, this.scores);
    this.screen = { kind: "setup", game: this.form.startingGame() };
  }

  /** The match on show, or the one that waits under a study. */
  get match(): Match | null {
    return "match" in this.screen ? this.screen.match : null;
  }

  get study(): Study | null {
    return this.screen.kind === "study" ? this.screen.study : null;
  }

  get hands(): Hands | null {
    return this.screen.kind === "hands" ? this.screen.hands : null;
  }

  /** The game on the board. */
  get game(): Game {
    const { screen } = this;
    if (screen.kind === "study") return screen.study.game;
    return screen.kind === "match" ? screen.match.game : screen.game;
  }

  /** The games that can be brought back. Without the picker, only those of these attributes. */
  get recent(): SavedGame[] {
    const showsAll = this.config.controls.has("games");
    const onShow = [this.match?.id, this.study?.id, ...this.saves.taken()];
    return this.saves.shelf.games.filter(
      (saved) =>
        isWorthKeeping(saved) &&
        !onShow.includes(idOf(saved)) &&
        (showsAll || saved.origin === this.saves.origin),
    );
  }

  /** The id of the match that has just been left, until the player has moved on to another. */
  get wayBack(): string | undefined {
    const movedOn = this.study || (this.match && !this.match.untouched);
    const id = this.saves.lastLeft;
    return movedOn || !id || this.saves.taken().includes(id) ? undefined : id;
  }

  /**
   * Goes to where the attributes and storage say that play begins; after a reload, where it was.
   * `taken` gives the ids of the matches that the boards of the same page have on show.
   */
  begin(reloaded: boolean, taken: () => readonly string[] = () => []): void {
    const { study: asked, autostart } = this.config;
    this.saves.taken = taken;
    const { match, study } = this.saves.placeFor(this.config, reloaded);
    try {
      if (study) this.#resumeStudy(study, match);
      else if (match) this.#enter(this.#restore(match));
      else if (asked) this.learn(asked);
      else if (autostart) this.start();
      else this.#showSetup();
      if (match?.writer && !match.paused) this.sync.takeOver();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.tell({ type: "error", error });
    }
  }

  /** Turns to a game of the picker. A study goes along. */
  pick(entry: EntryId): void {
    const mode = this.study?.mode;
    this.#leave();
    this.form.pick(entry);
    this.#showSetup();
    if (mode) this.learn(mode);
    else if (!this.config.controls.has("setup")) this.start();
  }

  choose(change: Partial<Setup>): void {
    this.#leave();
    this.form.choose(change);
    this.#showSetup();
  }

  chooseRule(variant: string): void {
    this.#leave();
    this.form.chooseRule(variant);
    this.#showSetup();
  }

  setLevel(level: Level): void {
    this.form.adopt({ level });
    this.match?.setLevel(level);
  }

  /** Begins a match with the form's choices, or holds out the hands. */
  start(): void {
    this.#leave();
    const { mode, side, variant } = this.form.setup;
    if (mode !== "play" || side || this.config.autostart) this.#startAs(side);
    else this.#show({ kind: "hands", game: this.form.startingGame(), hands: new Hands(variant) });
  }

  /** As `start`, but an element that the attributes made a study opens that again. */
  newGame(): void {
    if (this.study && this.config.study) {
      this.#leave();
      this.#showSetup();
      this.learn(this.config.study);
    } else {
      this.start();
    }
  }

  nextLevel(): void {
    const { level } = this.match?.setup ?? this.form.setup;
    this.choose({ level: Math.min(level + 1, TOP_LEVEL) as Level });
    this.start();
  }

  /** Opens a hand. The match waits for `takeStone`, so that the stone can be seen. */
  pickHand(hand: 0 | 1): void {
    if (this.hands) this.hands.picked ??= hand;
    this.#changed();
  }

  takeStone(): void {
    if (this.hands?.stone) this.#startAs(this.hands.stone);
  }

  /** Plays a human's move in the match, or throws a GameError and changes nothing. */
  play(move: string): void {
    if (this.screen.kind !== "match") {
      throw new GameError("illegal-move", "the game has not started");
    }
    this.screen.match.play(move);
  }

  quit(): void {
    this.#leave();
    this.#showSetup();
    // Without the set-up there would be no way back in.
    if (!this.config.controls.has("setup")) this.start();
  }

  /** Puts a name to the score of the match that has just ended, and to later ones. */
  sign(text: string): void {
    const name = trimName(text);
    const standing = this.match && standingOf(this.match, this.scores);
    if (standing && standing !== "unranked") {
      this.scores.rename(this.game.variant, standing.score, name);
    }
    this.preferences.change({ name });
  }

  /** Opens a study of the match, or of the game that Start would begin. */
  learn(mode: StudyStart["mode"]): void {
    // Moves that were taken back are no part of the game.
    const played = this.match?.game;
    const game = played ? replay(played.start, played.history) : this.form.startingGame();
    // A position that was only played from is no puzzle.
    const given = this.form.givenGame !== null && this.config.study === mode;
    this.open({ mode, game, given, earlyWin: earlyWinOf(this.match?.ending) });
  }

  open(start: StudyStart): void {
    this.#openStudy(new Study(start));
  }

  leaveStudy(): void {
    if (!this.study) return;
    this.#closeStudy();
    if (this.match) this.#enter(this.match);
    else this.quit();
  }

  /** Plays the computer from `game`, with the human to move. The match that was on show stays open. */
  playFrom(game: Game): void {
    const { variant, start, history, seat } = game;
    const own = this.match?.setup.variant === variant ? this.match.setup : null;
    this.#leave("open");
    // The position that attributes gave a study is no start for the games after this one.
    if (this.config.study) this.form.givenGame = null;
    this.form.borrowBoard(variant);
    const side = startingSides(game)[seat];
    const setup = { ...(own ?? this.form.setup), mode: "play", side } as const;
    this.#begin({ game: replay(start, history), setup, source: "study" });
  }

  /** Brings a game back from the shelf. Throws a GameError, and changes nothing, if it is damaged. */
  reopen(id: string): void {
    const saved = this.saves.shelf.find(id);
    if (!saved || [this.match?.id, this.study?.id, ...this.saves.taken()].includes(id)) return;
    if (!isMatch(saved)) {
      const study = Study.restore(saved);
      this.saves.shelf.markSeen(idOf(saved));
      this.#openStudy(study);
      return;
    }
    const match = this.#restore(saved);
    this.#leave("open");
    if (this.saves.lastLeft === id) this.saves.lastLeft = undefined;
    this.#adoptSetup(match);
    this.saves.putMatch(match);
    this.#enter(match);
  }

  /** Moves corrupt stored text out of the way, so that saving can go on. */
  setAside(): void {
    this.stores.device.setAside();
    this.stores.shelf.flush();
    this.#changed();
  }

  /** Lets go of every search and timer. `resume` goes on from the same position. */
  suspend(): void {
    this.suspended = true;
    this.sync.flush();
    this.match?.suspend();
  }

  resume(): void {
    this.suspended = false;
    if (this.sync.refresh()) return;
    if (this.screen.kind === "match") this.screen.match.proceed();
    else this.takeStone();
  }

  #changed(): void {
    this.tell({ type: "change" });
  }

  #show(screen: Screen): void {
    this.screen = screen;
    this.saves.bookmark(this.match, this.study);
    this.#changed();
  }

  #showSetup(): void {
    this.#show({ kind: "setup", game: this.form.startingGame() });
  }

  /** Holds the match while the player studies, which is help if it is of the same board. */
  #openStudy(study: Study): void {
    this.sync.refresh();
    this.#closeStudy();
    const { match } = this;
    if (match && !match.ending) {
      match.suspend();
      match.unranked ||= sameBoard(match.game, study.game);
      this.saves.putMatch(match);
    }
    this.#showStudy(study, match);
  }

  #showStudy(study: Study, match: Match | null): void {
    study.changed = () => {
      if (study !== this.study) return;
      this.saves.putStudy(study);
      this.saves.bookmark(this.match, this.study);
      this.#changed();
    };
    this.screen = { kind: "study", study, match };
    study.changed();
  }

  #resumeStudy(saved: SavedStudy, under: SavedMatch | undefined): void {
    const study = Study.restore(saved);
    const match = under ? this.#restore(under) : null;
    if (match) this.#adoptSetup(match);
    this.saves.shelf.markSeen(idOf(saved));
    this.#showStudy(study, match);
  }

  #closeStudy(): void {
    if (this.study) this.saves.putStudy(this.study);
  }

  /** Takes everything off the screen. The caller shows what comes next. */
  #leave(as: "left" | "open" = "left"): void {
    this.#closeStudy();
    const { match } = this;
    this.screen = { kind: "setup", game: this.game };
    this.banter.remark = null;
    if (!match) return;
    match.suspend();
    this.saves.putAside(match, as);
  }

  #startAs(side: Side | null): void {
    const { givenGame, setup } = this.form;
    const game = this.form.startingGame();
    this.#begin({ game, setup: { ...setup, side }, source: givenGame ? "given" : "initial" });
  }

  #begin(start: Omit<MatchStart, "id">): void {
    const match = new Match({ id: newId(), ...start }, this.services, this.#hear);
    this.saves.putMatch(match);
    this.#enter(match);
  }

  #restore(saved: SavedMatch): Match {
    const source = sourceOf(saved, this.form.givenGame);
    const match = restoreMatch(saved, source, this.services, this.#hear);
    this.saves.shelf.markSeen(idOf(saved));
    return match;
  }

  /** New game starts again with the choices of the match on show. */
  #adoptSetup({ setup, source }: Match): void {
    const { form } = this;
    if (source === "initial" || (source === "study" && this.config.study)) form.givenGame = null;
    form.borrowBoard(setup.variant);
    if (source === "study") return;
    // The match's side may be the luck of the hands, which the next game should draw again.
    form.adopt({ ...setup, side: form.setup.side && setup.side });
  }

  #enter(match: Match): void {
    if (match !== this.match && match.human && match.game.history.length === 0) this.banter.greet();
    this.#adoptSetup(match);
    this.#show({ kind: "match", match });
    if (!this.suspended) match.proceed();
  }

  #replace(match: Match): void {
    this.banter.remark = null;
    if (this.study) this.#showStudy(this.study, match);
    else this.#enter(match);
  }

  readonly #hear = (event: MatchEvent, match: Match): void => {
    // What was done to a match that another tab has changed meanwhile did not happen.
    if (match !== this.match || this.sync.refresh()) return;
    if (match.ending) award(match, this.scores, this.preferences.settings.name ?? "");
    if (STORED.includes(event.type)) this.saves.putMatch(match);
    this.banter.hear(event, match);
    this.tell(event);
  };
}
