/** Finds the mistakes of a game, from what the engine made of each of its positions. */

import type { Side } from "../engine/index.ts";

export interface Appraisal {
  readonly turn: Side;
  /** What `turn` can expect, from 0 for a loss to 1 for a win. */
  readonly points: number;
  readonly proved: boolean;
  /** Null once the game is over. */
  readonly best: string | null;
}

export interface Mistake {
  /** How many moves came before it. */
  readonly index: number;
  readonly side: Side;
  readonly played: string;
  readonly better: string;
  /** The mover's points before and after. */
  readonly before: number;
  readonly after: number;
  readonly blunder: boolean;
  /** Whether the values on both sides of it are proved. */
  readonly proved: boolean;
}

const MISTAKE = 0.15;
const BLUNDER = 0.3;
/** With fewer points than this, a game counts as lost. */
const HOPE = 0.35;

export const pointsFor = (side: Side, { turn, points }: Appraisal) =>
  turn === side ? points : 1 - points;

/** `appraisals[n]` is of the position after `n` moves; some may be missing still. */
export function mistakesIn(
  moves: readonly string[],
  appraisals: readonly (Appraisal | undefined)[],
): Mistake[] {
  return moves.flatMap((played, index) => {
    const [from, to] = [appraisals[index], appraisals[index + 1]];
    if (!from?.best || !to || from.best === played) return [];
    const { turn: side, best: better, points: before } = from;
    const after = pointsFor(side, to);
    if (before - after < MISTAKE) return [];
    const [blunder, proved] = [before - after >= BLUNDER, from.proved && to.proved];
    return { index, side, played, better, before, after, blunder, proved };
  });
}

/**
 * The move that threw the game away: the loser's last mistake in a position that still held hope,
 * or their worst. If nobody lost, it is the last blunder, which gave a win away.
 */
export function turningPoint(mistakes: readonly Mistake[], end: Appraisal): Mistake | undefined {
  const losers = mistakes.filter(({ side }) => pointsFor(side, end) < HOPE);
  const [worst] = [...losers].sort((a, b) => b.before - b.after - (a.before - a.after));
  const level = Math.min(end.points, 1 - end.points) >= HOPE;
  if (level) return mistakes.filter(({ blunder }) => blunder).at(-1);
  return losers.filter(({ before, after }) => before >= HOPE && after < HOPE).at(-1) ?? worst;
}
