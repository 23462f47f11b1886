// The jobs behind the element's view of the search. The package exports none.

/** A tree, and a way to search it. */
export interface TextbookSearch {
  position: string;
  depth: number;
  /** One of the variant's evaluations, or a mix of its features. */
  evaluation: string;
  algorithm: "minimax" | "alpha-beta" | "table";
  order: "reading" | "best" | "worst";
}

export interface ContestTerms {
  variant: string;
  evaluation: string;
  depth: number;
  rival: string;
  rivalDepth: number;
  seed: number;
}

export type TextbookJob =
  | ({ kind: "trace" | "textbook-move" | "count-nodes" | "minimal-tree" } & TextbookSearch)
  /** Plays one more pair of games. */
  | ({ kind: "contest"; results: readonly number[] } & ContestTerms);

export interface TextbookAnswers {
  trace: Trace;
  "textbook-move": { move: string };
  /** A count is null if it was given up as too large. */
  "count-nodes": { nodes: number | null };
  "minimal-tree": { nodes: number | null };
  contest: Tally;
}

/** The value of a won game in a trace. */
export const WIN = 1e308;

/** See src/study/textbook/trace.rs. */
export interface Trace {
  /** The way into each node but the root, which is node 0. */
  edges: { parent: number; move: string }[];
  steps: Step[];
  /** The limit on its nodes, if the trace stopped there. */
  truncatedAt: number | null;
}

export interface Step {
  node: number;
  event: "end" | "evaluate" | "recall" | "enter" | "update" | "narrow" | "cut" | "return";
  /** The twin that is recalled, the child that updates, or how many children a cut skips. */
  detail: number;
  alpha: number;
  beta: number;
  value: number;
  bound: "exact" | "lower" | "upper" | "unknown";
  /** The first child that has given `value`. */
  best: number | null;
}

/** How the first player of a contest stands. */
export interface Tally {
  /** Its half points in each game. */
  results: number[];
  wins: number;
  draws: number;
  losses: number;
  /** Its share of the points, and the 95% interval of that. */
  score: number;
  interval: [low: number, high: number];
}
