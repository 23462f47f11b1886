import { replay } from "../engine/game.ts";
import { Game, GameError, type Side } from "../engine/index.ts";
import { treeOf } from "../engine/tree-lines.ts";
import { describeVariant } from "../engine/variant.ts";
import { type EntryId, entryOf } from "../families/index.ts";
import { standingOf } from "./awards.ts";
import { earlyWinOf } from "./ending.ts";
import { Hands } from "./hands.ts";
import { type People, type Person, recordedNames, USUAL_PEOPLE, withPerson } from "./people.ts";
import { themesOf } from "./puzzle-themes.ts";
import { isWorthKeeping } from "./quota.ts";
import { isMatch, type SavedGame } from "./schema.ts";
import { trimName } from "./scores.ts";
import { startingSides } from "./seats.ts";
import { isSolo, type Level, type Setup, withSidesSwapped } from "./setup.ts";
import { idOf } from "./shelf.ts";
import { Stage } from "./stage.ts";
import { Study, type StudyStart } from "./study.ts";

/**
 * What the player can do: the page's state machine, which has no DOM.
 *
 *     set-up ──start──▶ (hands) ──▶ match ──quit──▶ set-up
 *        ▲▼                          ▲▼
 *      study ───────playFrom──────▶ a match of its own
 */
export class Flow extends Stage {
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

  /** The names that a record of the match on show would hold. */
  get recordedNames(): Record<string, string> {
    return this.match ? recordedNames(this.match, this.match.game) : {};
  }

  /** Those of the match, if it is between two; and else those who will play the next. */
  get people(): People {
    return this.match?.people ?? this.preferences.settings.people ?? USUAL_PEOPLE;
  }

  /**
   * What the set-up's board takes: `nothing` until the player has chosen; then the first `move`, if
   * that is theirs to make, and else a `tap` that only starts the game. Null on any other screen.
   */
  get boardTakes(): "nothing" | "move" | "tap" | null {
    const { screen, form, game } = this;
    if (screen.kind !== "setup") return null;
    if (!form.isConfirmed) return "nothing";
    if (this.#drawsHands || game.legalMoves().length === 0) return "tap";
    const { mode, side } = form.setup;
    const seat = side === startingSides(game).second ? "second" : "first";
    return mode !== "watch" && (!isSolo(mode) || seat === game.seat) ? "move" : "tap";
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
      if (study) this.resumeStudy(study, match);
      else if (match) this.enter(this.restore(match));
      else if (asked) this.learn(asked);
      else if (autostart) this.start();
      else this.showSetup();
      if (match?.writer && !match.paused) this.sync.takeOver();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.tell({ type: "error", error });
    }
  }

  /** Turns to a game of the picker. A study goes along, and so does the algorithm that it shows. */
  pick(entry: EntryId): void {
    const { mode, tab, search } = this.study ?? {};
    this.leave();
    this.form.pick(entry);
    this.showSetup();
    // A depth that suits one game is too deep for another.
    const shown = tab === "tree" ? { search: search?.search, order: search?.order } : undefined;
    if (mode) this.learn(mode, shown);
    else if (!this.config.controls.has("setup")) this.start();
  }

  choose(change: Partial<Setup>): void {
    this.leave();
    this.form.choose(change);
    this.showSetup();
  }

  chooseRule(variant: string): void {
    this.leave();
    this.form.chooseRule(variant);
    this.showSetup();
  }

  setLevel(level: Level): void {
    this.form.adopt({ level });
    this.match?.setLevel(level);
  }

  setThink(think: number | undefined): void {
    this.form.adopt({ think });
    this.match?.setThink(think);
  }

  /** Begins a match with the form's choices, or holds out the hands. */
  start(): void {
    this.leave();
    const { mode, side, variant } = this.form.setup;
    if (this.#drawsHands) {
      const hands = new Hands(variant, mode === "two-players" ? this.people[0].name : "");
      this.show({ kind: "hands", game: this.form.startingGame(), hands });
    } else {
      this.#startAs(side);
    }
  }

  /** Begins a match with its first move. A given position may turn out to be settled already. */
  startWith(move: string): void {
    this.start();
    if (this.match?.awaitsHuman) this.match.play(move);
  }

  /** As `start`, but an element that the attributes made a study opens that again. */
  newGame(): void {
    if (this.study && this.config.study) {
      this.leave();
      this.showSetup();
      this.learn(this.config.study);
    } else {
      this.start();
    }
  }

  /** Plays the same opponent again with the sides swapped, which is not remembered as a choice. */
  rematch(): void {
    if (!this.match) return;
    const { setup, startingSides: starting } = this.match;
    const swapped = withSidesSwapped({ ...setup, side: setup.side ?? starting.first });
    this.leave();
    // Who drew a colour by hand draws again in the game after this one.
    this.form.adopt({ ...swapped, side: this.form.setup.side && swapped.side });
    this.#startAs(swapped.side);
  }

  /** Starts a game against another level, from the player's own side, and remembers that level. */
  challenge(level: Level): void {
    this.choose({ ...this.form.chosenSides, mode: "play", level });
    this.start();
  }

  /** Opens a hand. The match waits for `takeStone`, so that the stone can be seen. */
  pickHand(hand: 0 | 1): void {
    if (this.hands) this.hands.picked ??= hand;
    this.changed();
  }

  takeStone(): void {
    if (this.hands?.stone) this.#startAs(this.hands.stone);
  }

  /** Lets two people begin without choosing a hand. */
  skipHands(): void {
    if (this.hands && this.form.setup.mode === "two-players") this.#startAs(null);
  }

  /** Plays a human's move in the match, or throws a GameError and changes nothing. */
  play(move: string): void {
    if (this.screen.kind !== "match") {
      throw new GameError("illegal-move", "the game has not started");
    }
    this.screen.match.play(move);
  }

  /** A match that is left `open` goes on at the next visit. */
  quit(as: "left" | "open" = "left"): void {
    this.leave(as);
    this.showSetup();
    // Without the set-up there would be no way back in.
    if (!this.config.controls.has("setup")) this.start();
  }

  /** For the match on show, and for later ones. */
  changePerson(who: 0 | 1, change: Partial<Person>): void {
    const people = withPerson(this.people, who, change);
    if (this.match?.people) this.match.setPeople(people);
    this.preferences.change({ people });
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

  /** Empties a score list. Whom it shows to be beaten is stored with the progress first. */
  clearScores(variant: string): void {
    this.progress.add({});
    this.scores.clear(variant);
  }

  /** Opens a study of the match, unless that is sealed, or of the game that Start would begin. */
  learn(mode: StudyStart["mode"], search = this.config.search): void {
    if (mode === "course") {
      const { variant } = this.game;
      const entry = (variant === this.form.setup.variant && this.form.entry) || entryOf(variant);
      this.open({ mode, game: new Game(entry.variant), course: { game: entry.id } });
      return;
    }
    // Moves that were taken back are no part of the game.
    const played = this.match?.isSealed ? undefined : this.match?.game;
    const game = played ? replay(played.start, played.history) : this.form.startingGame();
    // A position that was only played from is no puzzle.
    const given = this.form.givenGame !== null && this.config.study === mode;
    const tree = mode === "puzzle" ? undefined : treeOf(game, this.recordedNames);
    const link = given && !played ? this.config.tree : undefined;
    const earlyWin = earlyWinOf(this.match?.ending);
    // The picker may have turned to a game that lacks the theme.
    const theme = themesOf(game.variant).find((theme) => theme === this.config.puzzle);
    this.open({ mode, game, tree, given, theme, link, search, earlyWin });
  }

  /** A game of a file that has been on show before comes back as it was left. */
  open(start: StudyStart): void {
    const { id = "", file } = start;
    const saved = this.saves.studies.get(id);
    const study = saved ? Study.restore(saved, file) : new Study(start);
    if (file) file.trees[file.ids.indexOf(id)] = study.tree;
    this.openStudy(study);
  }

  leaveStudy(): void {
    if (!this.study) return;
    this.closeStudy();
    if (this.match) this.enter(this.match);
    else this.quit();
  }

  /** Plays the computer from `game`, with the human to move. The match that was on show stays open. */
  playFrom(game: Game): void {
    const { variant, start, history, seat } = game;
    const own = this.match?.setup.variant === variant ? this.match.setup : null;
    this.leave("open");
    // The position that attributes gave a study is no start for the games after this one.
    if (this.config.study) this.form.givenGame = null;
    this.form.borrowBoard(variant);
    const side = startingSides(game)[seat];
    const setup = { ...(own ?? this.form.setup), mode: "play", side } as const;
    this.beginMatch({ game: replay(start, history), setup, source: "study" });
  }

  /** The game at the end of a course. Without the picker, it is on the board that the host chose. */
  playEasy(variant: string): void {
    this.leave("open");
    this.form.givenGame = null;
    if (this.config.controls.has("games")) this.form.borrowBoard(variant);
    this.form.adopt({ mode: "play", first: "human", level: 1, clock: "off" });
    this.#startAs(describeVariant(this.form.setup.variant).sides[0]);
  }

  /**
   * Brings a game back from the shelf or the library, and tells whether it did: no game is on show
   * twice. Throws a GameError, and changes nothing, if it is damaged.
   */
  reopen(id: string, saved = this.saves.shelf.find(id)): boolean {
    const onShow = [this.match?.id, this.study?.id, ...this.saves.taken()];
    if (!saved || onShow.includes(id)) return false;
    if (!isMatch(saved)) {
      const study = Study.restore(saved);
      this.saves.shelf.markSeen(idOf(saved));
      this.openStudy(study);
      return true;
    }
    const match = this.restore(saved);
    this.leave("open");
    if (this.saves.lastLeft === id) this.saves.lastLeft = undefined;
    this.adoptSetup(match);
    this.saves.putMatch(match);
    this.enter(match);
    return true;
  }

  /** Moves corrupt stored text out of the way, so that saving can go on. */
  setAside(): void {
    this.stores.device.setAside();
    this.stores.shelf.flush();
    this.changed();
  }

  override resume(): void {
    super.resume();
    this.takeStone();
  }

  get #drawsHands(): boolean {
    const { mode, side } = this.form.setup;
    return mode !== "watch" && !side && !this.config.autostart;
  }

  #startAs(side: Side | null): void {
    const { givenGame, setup } = this.form;
    const game = this.form.startingGame();
    this.beginMatch({ game, setup: { ...setup, side }, source: givenGame ? "given" : "initial" });
  }
}
