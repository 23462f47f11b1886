/** `x` and `o` in k in a row; `b` (dark) and `w` (light) in Kōnane. */
export type Side = "x" | "o" | "b" | "w";

/** A player, whichever side they have. `first` acts first from the game's start. */
export type Seat = "first" | "second";

/** Cells are numbered in reading order, from 0 at the top left. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly (Side | null)[];
}

export interface Move {
  /** `b2` places or lifts; `d3-d5` jumps; `black` is a choice of a tournament opening. */
  readonly name: string;
  /** The cell that a jump starts from; null when nothing jumps. */
  readonly from: number | null;
  /** The cell that is marked, lifted or landed on; -1 for a choice. */
  readonly to: number;
  /** The cells jumped over, in the order of the jumps. */
  readonly captures: readonly number[];
}

export interface Outcome {
  /** Null for a draw. */
  readonly winner: Side | null;
  /** The cells of the winning line; empty for a draw and in Kōnane. */
  readonly line: readonly number[];
}

/** An end that is settled although moves remain. */
export type Destiny =
  { readonly kind: "fork"; readonly winner: Side } | { readonly kind: "dead-draw" };

/** A result with best play, for the side to move. Never a guess. */
export interface Proof {
  readonly result: "win" | "draw" | "loss";
  /** The winner can end the game within this many plies, counting the move in question. */
  readonly plies?: number;
}

/** An estimate for the side to move. It sums to 1. */
export interface Chances {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

/** What the engine found out about one move. */
export interface Analysis {
  readonly move: string;
  readonly proof: Proof | null;
  readonly chances: Chances;
  /** The expected play, starting with `move`. */
  readonly line: readonly string[];
  readonly depth: number;
  readonly nodes: number;
}

/** Bounds on one request. The first to be reached ends it. */
export interface Limits<Progress = Analysis> {
  /** From 1 to 8, which is full strength and the default. */
  level?: number;
  timeMs?: number;
  depth?: number;
  nodes?: number;
  /** With a seed and no `timeMs`, a fresh engine gives the same answer on every platform. */
  seed?: number;
  /** Aborting rejects the request with an AbortError. */
  signal?: AbortSignal;
  /** Hears the answer so far, as the search deepens. */
  onProgress?: (soFar: Progress) => void;
}

/** What a review makes of one move. A tournament opening is not judged, and has only nulls. */
export interface ReviewedMove {
  readonly move: string;
  /** Those of the player who made it, once it was made. */
  readonly chances: Chances | null;
  readonly verdict: "good" | "mistake" | "blunder" | null;
  /** For a mistake or a blunder, the engine's move. */
  readonly better: string | null;
}

/** Bounds on the search of each position. Progress counts the positions that are left. */
export type ReviewLimits = Omit<Limits<{ remaining: number }>, "level">;

export interface PuzzleOptions {
  variant: string;
  /** The length of win to look for, from 1 to 4. The default is 2. */
  difficulty?: number;
  /** One seed gives one puzzle, on every platform. By default it is random. */
  seed?: number;
  signal?: AbortSignal;
}

export interface Puzzle {
  readonly position: string;
  /** The side to move is proved to win in this many of its own moves, and in no fewer. */
  readonly goal: number;
  readonly seed: number;
}

export interface EngineOptions {
  /** Where the site serves its own copy of `worker.js`, if its CSP forbids blob workers. */
  workerUrl?: string;
}

/** A game as `JSON.stringify` writes it, and as `Game.fromJSON` reads it. */
export interface GameJSON {
  readonly start: string;
  readonly history: readonly string[];
  readonly future: readonly string[];
}

export type RecordFormat = "text" | "sgf" | "psq";
