import { explore, isOnMainLine, rejoinMainLine, seek } from "../engine/game.ts";
import type { Game, Move } from "../engine/index.ts";
import { movesOf, restoreLine, saveLine } from "./lines.ts";
import type { Draft, SavedPuzzle, SavedStudy } from "./schema.ts";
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
}

const USUAL_DIFFICULTY = 2;

/**
 * What the player has made of an analysis or a puzzle: all that a reload must bring back.
 * The panels that show it are in study/, and may not have been loaded yet.
 */
export class Study {
  id = newId();
  game: Game;
  tab: StudyTab;
  /** The editor's position, from its first change until it is taken or given up. */
  draft: Draft | undefined;
  puzzle: SavedPuzzle | undefined;
  /** Until a move is tried, unless the player brought the game. */
  untouched: boolean;
  /** It began without moves, so that those entered one after another make up its game. */
  blank: boolean;
  /** Hears of every change. */
  changed: () => void = () => {};

  constructor({ mode, game, given, brought }: StudyStart) {
    this.game = game;
    this.tab = mode === "review" ? "review" : "values";
    this.untouched = !brought;
    this.blank = movesOf(game).length === 0;
    if (mode !== "puzzle") return;
    const source = given ? saveLine(game) : undefined;
    this.puzzle = { seed: null, difficulty: USUAL_DIFFICULTY, goal: null, source };
  }

  /** Throws a GameError if a move is illegal. */
  static restore(saved: SavedStudy): Study {
    const { id, tab, variation, draft, puzzle, untouched = false, blank = false } = saved;
    const game = restoreLine(saved);
    if (variation) {
      seek(game, 0);
      for (const move of variation.moves) explore(game, move);
      seek(game, variation.at);
    }
    const study = new Study({ mode: "analyse", game });
    return Object.assign(study, { id, tab, draft, puzzle, untouched, blank });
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
    return !this.untouched || this.draft !== undefined;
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
    if (move.name !== next) this.untouched = false;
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
  turnTo(tab: StudyTab): void {
    this.tab = tab;
    if (tab === "review") rejoinMainLine(this.game);
    this.changed();
  }

  edit(draft: Draft | undefined): void {
    this.draft = draft;
    this.changed();
  }

  /** Notes how a puzzle stands. Its moves are played in `game`. */
  setPuzzle(change: Partial<SavedPuzzle>, game = this.game): void {
    this.puzzle = this.puzzle && { ...this.puzzle, ...change };
    this.game = game;
    this.changed();
  }

  save(origin: string): SavedStudy {
    const { id, game, tab, draft, puzzle, blank } = this;
    const untouched = !this.holdsWork;
    const proper = game.clone();
    rejoinMainLine(proper);
    const { moves, at } = saveLine(game);
    const variation = this.strayed ? { moves, at } : undefined;
    const lines = { variant: game.variant, ...saveLine(proper), variation, blank };
    return { id, origin, ...lines, tab, draft, puzzle, untouched };
  }
}
