/** The stored format, described in docs/playing.md. Every later version must still read this one. */

import type { Side } from "../engine/index.ts";
import type { EntryId } from "../families/index.ts";
import type { People } from "./people.ts";
import type { ProgressLog } from "./progress-log.ts";
import type { Score, Scores } from "./scores.ts";
import type { SearchSettings } from "./search-settings.ts";
import type { Setup } from "./setup.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** A player's own choices. What is absent follows the attributes, or the default. */
export interface Settings {
  /** The attributes under which `game` and `setups` were chosen. */
  readonly origin?: string;
  readonly game?: EntryId;
  readonly setups?: Partial<Record<EntryId, Setup>>;
  /** The choices on show, if their board was resized out of `game`. */
  readonly resized?: Setup;
  /** The games whose choices the player has confirmed with Start. */
  readonly started?: readonly EntryId[];
  readonly theme?: Theme;
  /** A tag. One that cannot be had here is passed over. */
  readonly language?: string;
  readonly sound?: boolean;
  readonly banter?: boolean;
  readonly slang?: boolean;
  readonly chances?: boolean;
  /** The same switch, for games between two people. */
  readonly chancesForTwo?: boolean;
  readonly keys?: boolean;
  readonly forbidden?: boolean;
  readonly numbers?: boolean;
  /** Whether an analysis has the engine think. */
  readonly engine?: boolean;
  /** How each variant's board is turned: see board/orientation.ts. */
  readonly orientations?: Readonly<Record<string, number>>;
  readonly name?: string;
  readonly people?: People;
  /** The library may have games that the shelf has not. */
  readonly library?: boolean;
}

/** A line of moves, undone ones included: the first `at` are on the board. */
export interface SavedLine {
  readonly start: string;
  readonly moves: readonly string[];
  readonly at: number;
}

/** How each `MatchSource` is spelt in storage. */
export const SOURCES = { initial: "opening", given: "preset", study: "study" } as const;

/** Milliseconds for each seat, under the side that it began with. */
export type SavedTimes = Partial<Record<Side, number>>;

/** The other player of a game by link. */
export interface Friend {
  /** As their latest link gave it; may be empty. */
  readonly name: string;
  /** Those of the latest link, sent or received. They are final. */
  readonly moves: readonly string[];
}

export interface SavedMatch extends SavedLine {
  readonly id?: string;
  /** Differs from tab to tab, so that taking a match over is seen even if it changes nothing else. */
  readonly writer?: string;
  /** The attributes under which it was played; it resumes by itself only under the same. */
  readonly origin: string;
  readonly setup: Setup;
  readonly source?: (typeof SOURCES)[keyof typeof SOURCES];
  readonly clock: { readonly left: SavedTimes; readonly spent: SavedTimes; readonly paid?: number };
  readonly unranked: boolean;
  readonly playsOn: boolean;
  readonly paused?: boolean;
  /** The host's `opponent`, or a friend, played it in the computer's place. */
  readonly hosted?: boolean;
  readonly friend?: Friend;
  /** Of a match between two people. */
  readonly people?: People;
  /** No player has moved in it yet. */
  readonly untouched?: boolean;
  /** The score that it earned, and the moves that it had then. */
  readonly award?: { readonly score: Score; readonly moves: readonly string[] };
  /** It came to an end, or the player left it. Either way it does not resume by itself. */
  readonly closed?: "ended" | "left";
  /** Of one that ended: the one human or the computer, or else a side. Null for a draw. */
  readonly winner?: "human" | "computer" | Side | null;
}

export const STUDY_TABS = ["values", "review", "tree", "edit"] as const;

/** Their places are stored too, so a new one goes at the end. */
export const PUZZLE_THEMES = ["win", "fours", "defence"] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

export interface SetTask {
  readonly position: string;
  readonly theme?: PuzzleTheme;
  readonly title?: string;
}

/** The puzzles of a file, the `index` of the one on show, and those of the solved. */
export interface PuzzleSet {
  readonly name: string;
  readonly tasks: readonly SetTask[];
  readonly index: number;
  readonly solved: readonly number[];
}

export interface SavedPuzzle {
  /** By default a win; or, until a given position has been examined, whichever it holds. */
  readonly theme?: PuzzleTheme;
  /** The theme that the player has asked for, at `difficulty`. Without one, their rating chooses. */
  readonly chosen?: PuzzleTheme;
  /** Of a defence: the move that holds, and for how many moves that is proved, unless for all. */
  readonly answer?: string | null;
  readonly safe?: number | null;
  /** But for a plain win: the length of the win that was proved after each of the solver's moves, or 0. */
  readonly lengths?: readonly number[];
  readonly mistakes?: number;
  readonly hints?: number;
  /** The solution has been shown. */
  readonly shown?: boolean;
  /** Of a day's puzzle: the player's own day on which it was set. */
  readonly day?: number;
  /** Of a missed puzzle: how often it has come back. */
  readonly round?: number;
  readonly set?: PuzzleSet;
  /** Null for a position that was given rather than made. */
  readonly seed: number | null;
  readonly difficulty: number;
  /** The moves allowed: 0 if there is no win, and null until that is known. */
  readonly goal: number | null;
  /** Whether it is proved that no win is shorter than the goal; or, if that is 0, that there is none. */
  readonly settled?: boolean;
  /** The solver's moves that were neither proved to win in time nor refuted. */
  readonly doubts?: readonly Doubt[];
  /** The last reply escaped. */
  readonly refuted?: boolean;
  /** How often it has been solved or failed. */
  readonly attempts?: number;
  /** The game whose position it was set from. */
  readonly source?: SavedLine;
}

export interface SavedCourse {
  /** The game of the picker that it teaches. */
  readonly game: EntryId;
  /** The id of the task on show. Without one, the first that is still to do. */
  readonly task?: string;
}

export interface Doubt {
  /** How many moves came before it. */
  readonly index: number;
  /** It is proved to win within this many more moves, which is too many. */
  readonly within: number | null;
}

/** The editor's position, which need not be valid. */
export interface Draft {
  readonly variant: string;
  /** In reading order: a side's letter, or a full stop. */
  readonly cells: string;
  readonly turn: Side;
}

/** The result of a match that its moves do not show. */
export interface EarlyWin {
  readonly winner: Side;
  readonly reason: "time" | "fork";
}

/** A move that was deleted from a tree, with all that followed it. */
export interface DeletedLine {
  /** The moves before it. */
  readonly after: readonly string[];
  /** Its place among the moves that were there. */
  readonly index: number;
  /** In the form of `SavedStudy.tree`, as the root's only child. */
  readonly tree: string;
}

/** Its line is the game. */
export interface SavedStudy extends SavedLine {
  readonly id: string;
  readonly origin: string;
  readonly variant: string;
  readonly tab: (typeof STUDY_TABS)[number];
  /** The line on show, from the same start, where that is not the game itself. */
  readonly variation?: Omit<SavedLine, "start">;
  /** Every line with its notes, as `packTree` writes them. A puzzle has none. */
  readonly tree?: string;
  /** The latest first. */
  readonly deleted?: readonly DeletedLine[];
  /** A link's field that holds the tree, if that has not been read yet. */
  readonly link?: string;
  /** Read where there is no `tree`: every line that was tried beside the game, from the same start. */
  readonly variations?: readonly (readonly string[])[];
  /** The player brought its game, from a file, the clipboard or the editor. */
  readonly brought?: boolean;
  /** Moves that are entered after the last one are part of the game. */
  readonly blank?: boolean;
  readonly earlyWin?: EarlyWin;
  readonly search?: SearchSettings;
  readonly draft?: Draft;
  /** The drafts that a fresh start took the place of, the latest first. */
  readonly discarded?: readonly Draft[];
  readonly puzzle?: SavedPuzzle;
  readonly course?: SavedCourse;
  /** It holds nothing that the player made or brought. */
  readonly untouched?: boolean;
}

export type SavedGame = SavedMatch | SavedStudy;

export const isMatch = (saved: SavedGame): saved is SavedMatch => "setup" in saved;

/** What one board has on show, so that a reload comes back to it. With neither, the set-up. */
export interface Bookmark {
  readonly origin: string;
  /** A match's `id`. */
  readonly match?: string;
  readonly study?: SavedStudy;
}

export interface Sections {
  settings: Settings;
  /** The unfinished match that was played last. */
  game: SavedMatch;
  /** All other games, the latest first. */
  shelf: { readonly games: readonly SavedGame[] };
  scores: Scores;
  progress: ProgressLog;
  /** These two are kept for each tab, in sessionStorage. */
  bookmark: Bookmark;
  cleared: Scores;
}
