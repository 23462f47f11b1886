import { explore, isOnMainLine, rejoinMainLine, seek } from "../engine/game.ts";
import type { Game, Move } from "../engine/index.ts";
import { textOf } from "./draft.ts";
import { movesOf, restoreLine, saveLine } from "./lines.ts";
import type { Draft, EarlyWin, SavedPuzzle, SavedStudy } from "./schema.ts";
import type { SearchSettings } from "./search-settings.ts";
import { newId } from "./shelf.ts";

export type StudyTab = SavedStudy["tab"];

export interface StudyStart {
  readonly mode: "analyse" | "review" | "puzzle";
  /** A copy, with its history. */
  readonly game: Game;
  /** For a puzzle: the game's position is the puzzle, and none is to be made. */
  readonly given?: boolean;
  /** The player brought the game, from a file or the clipboard. */
  readonly brought?: boolean;
  readonly earlyWin?: EarlyWin;
  /** If it names an algorithm, an analysis opens on the view of the search. */
  readonly search?: SearchSettings;
}

const USUAL_DIFFICULTY = 2;
const KEPT_DRAFTS = 10;

type Moves = readonly string[];

const beginsWith = (line: Moves, start: Moves) => start.every((move, ply) => move === line[ply]);

/**
 * What the player has made of an analysis or a puzzle: all that a reload must bring back.
 * The panels that show it are in study/, and may not have been loaded yet.
 */
export class Study {
  id = newId();
  game: Game;
  tab: StudyTab;
  search: SearchSettings;
  /** The editor's position, from its first change until it is taken or given up. */
  draft: Draft | undefined;
  /** The drafts that a fresh start took the place of, the latest first. */
  discarded: readonly Draft[] = [];
  /** Every line that was tried beside the game. None is the beginning of another. */
  variations: readonly Moves[] = [];
  puzzle: SavedPuzzle | undefined;
  brought: boolean;
  /** A move was tried that the game did not have. */
  explored = false;
  /** It began without moves, so that those entered one after another make up its game. */
  blank: boolean;
  /** How the match ended that this is a study of, if the board does not show it. */
  readonly earlyWin: EarlyWin | undefined;
  /** Hears of every change. */
  changed: () => void = () => {};

  constructor({ mode, game, given, brought = false, earlyWin, search = {} }: StudyStart) {
    this.game = game;
    this.tab = mode === "review" ? "review" : search.search ? "tree" : "values";
    this.search = search;
    this.brought = brought;
    this.blank = movesOf(game).length === 0;
    this.earlyWin = this.blank || mode === "puzzle" ? undefined : earlyWin;
    if (mode !== "puzzle") return;
    const source = given ? saveLine(game) : undefined;
    this.puzzle = { seed: null, difficulty: USUAL_DIFFICULTY, goal: null, source };
  }

  /** Throws a GameError if a move is illegal. */
  static restore(saved: SavedStudy): Study {
    const { id, tab, variation, draft, puzzle, untouched, blank = false } = saved;
    const { variations = [], discarded = [], brought, earlyWin, search } = saved;
    const game = restoreLine(saved);
    for (const moves of variation ? [...variations, variation.moves] : variations) {
      seek(game, 0);
      for (const move of moves) explore(game, move);
    }
    if (!variation) rejoinMainLine(game);
    seek(game, (variation ?? saved).at);
    const study = new Study({ mode: "analyse", game, brought, earlyWin, search });
    Object.assign(study, { id, tab, draft, discarded, variations, puzzle, blank });
    study.explored = !untouched;
    study.#noteVariation();
    return study;
  }

  get mode(): "analyse" | "puzzle" {
    return this.puzzle ? "puzzle" : "analyse";
  }

  /** How many moves are on the board. */
  get at(): number {
    return this.game.history.length;
  }

  /** Whether it holds anything that would be lost with it. */
  get holdsWork(): boolean {
    return this.brought || this.explored || this.draft !== undefined || this.discarded.length > 0;
  }

  /** Whether the line on show has left the game. */
  get strayed(): boolean {
    return !isOnMainLine(this.game);
  }

  /** Tries a move, and keeps the game. Throws a GameError, and changes nothing, if it is illegal. */
  play(name: string): Move {
    const [next] = this.game.future;
    const extendsGame = this.blank && !next && !this.strayed;
    const move = extendsGame ? this.game.play(name) : explore(this.game, name);
    if (move.name !== next) this.explored = true;
    this.#noteVariation();
    if (this.tab === "review" || this.tab === "edit") this.tab = "values";
    this.changed();
    return move;
  }

  /** Shows the position after `plies` moves. */
  go(plies: number): void {
    seek(this.game, plies);
    this.changed();
  }

  /** Goes back to the game, where the line on show leaves it. */
  rejoin(): void {
    rejoinMainLine(this.game);
    this.changed();
  }

  /** A review is of the game, never of moves that were tried beside it. */
  showTab(tab: StudyTab): void {
    this.tab = tab;
    if (tab === "review") rejoinMainLine(this.game);
    this.changed();
  }

  setSearch(change: SearchSettings): void {
    this.search = { ...this.search, ...change };
    this.changed();
  }

  edit(draft: Draft | undefined): void {
    this.draft = draft;
    this.changed();
  }

  /** As `edit`, for a change of the whole position, which `bringBackDraft` undoes. */
  replaceDraft(draft: Draft | undefined): void {
    this.#keepDrafts([this.draft, ...this.discarded]);
    this.edit(draft);
  }

  /** Goes back to the draft that was replaced last. The one on show goes to the end of the queue. */
  bringBackDraft(): void {
    const [last, ...earlier] = this.discarded;
    if (!last) return;
    this.#keepDrafts([...earlier, this.draft]);
    this.edit(last);
  }

  /** Notes how a puzzle stands. Its moves are played in `game`. */
  setPuzzle(change: Partial<SavedPuzzle>, game = this.game): void {
    this.puzzle = this.puzzle && { ...this.puzzle, ...change };
    if (game !== this.game) this.variations = [];
    this.game = game;
    this.changed();
  }

  save(origin: string): SavedStudy {
    const { id, game, tab, draft, puzzle, blank, brought, earlyWin, search } = this;
    const untouched = !this.holdsWork;
    const proper = game.clone();
    rejoinMainLine(proper);
    const { moves, at } = saveLine(game);
    const variation = this.strayed ? { moves, at } : undefined;
    const lines = {
      variant: game.variant,
      ...saveLine(proper),
      variation,
      blank,
      earlyWin,
      search,
    };
    const variations = this.variations.length > 0 ? this.variations : undefined;
    const discarded = this.discarded.length > 0 ? this.discarded : undefined;
    return { id, origin, ...lines, variations, tab, draft, discarded, puzzle, untouched, brought };
  }

  #noteVariation(): void {
    const line = movesOf(this.game);
    if (!this.strayed || this.variations.some((known) => beginsWith(known, line))) return;
    const others = this.variations.map((known) => (beginsWith(line, known) ? line : known));
    this.variations = others.includes(line) ? others : [...others, line];
  }

  #keepDrafts(drafts: readonly (Draft | undefined)[]): void {
    const texts = drafts.map((draft) => draft && textOf(draft));
    this.discarded = drafts
      .filter((draft, index): draft is Draft => !!draft && texts.indexOf(textOf(draft)) === index)
      .slice(0, KEPT_DRAFTS);
  }
}
