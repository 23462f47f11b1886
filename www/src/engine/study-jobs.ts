// The jobs behind the element's puzzles and its view of the search. The package exports none.

import { type Engine, runJob } from "./engine.ts";
import type { Game } from "./game.ts";
import { askJson } from "./load.ts";

interface Stoppable {
  signal?: AbortSignal | undefined;
}

interface WinIn extends Stoppable {
  /** The attacker's own moves. */
  moves: number;
}

interface Textbook extends Stoppable {
  depth: number;
  /** One of `evaluations(variant)`. */
  evaluation: string;
}

export interface Branch {
  move: string;
  /** The minimax value, for the side to move at the root. */
  value: number;
  /** Set when the value is that of a finished game. */
  result?: "win" | "draw" | "loss" | null;
  /** Alpha-beta never came here. */
  cut: boolean;
  best: boolean;
  leaf: boolean;
}

export interface TreeNode {
  value: number;
  children: Branch[];
}

/** Each is null if the count was given up as too large. */
export interface NodeCounts {
  minimax: number | null;
  alphaBeta: number | null;
  table: number | null;
}

/** A position that is a forced win in about `moves`; the answer says exactly how many. */
export const puzzle = (
  engine: Engine,
  variant: string,
  { signal, seed, moves }: WinIn & { seed: number },
): Promise<{ position: string; moves: number }> =>
  runJob(engine, { kind: "puzzle", position: variant, seed, moves }, { signal });

/** The length of the shortest forced win, and its first move; or 0 and none. */
export const judge = (
  engine: Engine,
  { position }: Game,
  { signal }: Stoppable,
): Promise<{ moves: number; wins: string[] }> =>
  runJob(engine, { kind: "judge", position }, { signal });

/** The toughest reply to an attacker who has `moves` left, and whether it escapes. */
export const defend = (
  engine: Engine,
  { position }: Game,
  { signal, moves }: WinIn,
): Promise<{ move: string | null; refutes: boolean }> =>
  runJob(engine, { kind: "defend", position, moves }, { signal });

/** The node of the search tree that the moves of `path` lead to, with its children. */
export const tree = (
  engine: Engine,
  { position }: Game,
  { signal, depth, evaluation, path }: Textbook & { path: readonly string[] },
): Promise<TreeNode> =>
  runJob(engine, { kind: "tree", position, depth, evaluation, path: path.join(" ") }, { signal });

export const countNodes = (
  engine: Engine,
  { position }: Game,
  { signal, depth, evaluation }: Textbook,
): Promise<NodeCounts> =>
  runJob(engine, { kind: "count-nodes", position, depth, evaluation }, { signal });

/** The names of the evaluations that `tree` offers for a variant. */
export const evaluations = (variant: string): string[] =>
  askJson((rules) => rules.evaluations(variant));
