/**
 * What a player has achieved, as facts that are only ever added. Tallies, ratings and streaks are
 * worked out from them, so logs can be united in any order, and twice, without a fact counting twice.
 */

/** When it happened, in milliseconds since 1970; then what happened. */
export type Fact = readonly [at: number, number, number];

/** Of one kind and variant, each under a name that it has wherever it is recorded. */
type Facts<Kind> = Readonly<Record<string, Kind>>;

export interface Kinds {
  /** By the match's id. The player's points are 1, 0.5 or 0. */
  games: readonly [at: number, level: number, points: number];
  /** By level: the first win that a score list has shown. The lists are older than this log. */
  beaten: readonly [at: number, level: number, points: 1];
  /** By a hash of the position: the first try, with the puzzle's rating. */
  puzzles: readonly [at: number, rating: number, points: number];
  /** By position: a puzzle that is to come back. `theme` is a place in `PUZZLE_THEMES`. */
  missed: readonly [at: number, theme: number, goal: number];
  /** By the position's hash and the `round`, from 1: how a puzzle went when it came back. */
  reviews: readonly [at: number, round: number, points: number];
  /** By day, seed and hash: the day's puzzle was solved, after so many wrong moves and hints. */
  days: readonly [at: number, mistakes: number, hints: number];
  /** By seed and hash: the solution of a day's puzzle was shown, after so many wrong moves and hints. */
  shown: readonly [at: number, mistakes: number, hints: number];
  /** By its id: a task of a course was done. */
  lessons: readonly [at: number, mistakes: number, hints: number];
}

/** By kind, and then by variant. */
export type ProgressLog = {
  readonly [Kind in keyof Kinds]?: Readonly<Record<string, Facts<Kinds[Kind]>>>;
};

/** Below zero if `a` is the earlier. Facts of one moment are ordered by what they say. */
export const byTime = (a: Fact, b: Fact): number => a[0] - b[0] || (`${a}` < `${b}` ? -1 : 1);

/** Every fact of both logs. Where they have one name for two facts, the earlier stands. */
export const mergeProgress = (a: ProgressLog, b: ProgressLog): ProgressLog => unite(a, b);

function unite(a: object, b: object): object {
  if (Array.isArray(a)) return byTime(a as never, b as Fact) < 0 ? a : b;
  const all = new Map(Object.entries(a));
  for (const [name, part] of Object.entries(b)) {
    all.set(name, all.has(name) ? unite(all.get(name), part) : part);
  }
  return Object.fromEntries(all);
}
