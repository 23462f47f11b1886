// Every job that the engine's wasm takes, with its answer. src/wasm/job.rs reads the same fields,
// and fails on one that is missing, mistyped or unknown.

import type { Analysis, Limits, Proof } from "./types.ts";

/** A search that the package exports. */
interface Search extends Omit<Limits, "signal" | "onProgress"> {
  position: string;
  /** Whether to report the answer so far. */
  progress: boolean;
}

interface Textbook {
  position: string;
  depth: number;
  /** One of the variant's textbook evaluations. */
  evaluation: string;
}

export type Job =
  | ({ kind: "best-move" | "analyse" | "solve" } & Search)
  | { kind: "warm-up" }
  | { kind: "puzzle"; variant: string; seed: number; moves: number }
  | { kind: "judge"; position: string }
  | { kind: "defend"; position: string; moves: number }
  | ({ kind: "tree"; path: readonly string[] } & Textbook)
  | ({ kind: "count-nodes" } & Textbook);

interface Answers {
  "best-move": Analysis;
  analyse: Analysis[];
  solve: Proof | null;
  "warm-up": null;
  puzzle: { position: string; moves: number };
  judge: { moves: number; wins: string[] };
  defend: { move: string; refutes: boolean };
  tree: TreeNode;
  "count-nodes": NodeCounts;
}

interface Progresses {
  "best-move": Analysis;
  analyse: Analysis[];
  solve: { nodes: number };
}

export type JobKind = Job["kind"];
export type Answer<Kind extends JobKind> = Answers[Kind];
export type Progress<Kind extends JobKind> = Kind extends keyof Progresses
  ? Progresses[Kind]
  : never;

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
