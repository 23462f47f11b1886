/** Ratings, by Glickman's Glicko system with one result a period and opponents of known strength. */

import { LEVELS, type Level } from "./setup.ts";

const STEP = 250;
const FIRST = { rating: 1100, deviation: 350 };
/** However many results there are, one against an equal moves a rating by 18. */
const LEAST_DEVIATION = 80;
/** The points by which the odds grow e-fold: 400 make them tenfold. */
const SCALE = 400 / Math.LN10;

/** From 600 to 2350. The steps are near the least that matches measure; the zero is arbitrary. */
export const ratingOfLevel = (level: number): number => 350 + STEP * level;

export const levelNearest = (rating: number): Level =>
  LEVELS.find((level) => rating < ratingOfLevel(level) + STEP / 2) ?? 8;

/** The rating after `results`, the earliest first. Points are 1, 0.5 or 0. */
export function ratingAfter(results: readonly (readonly [opponent: number, points: number])[]) {
  let { rating, deviation } = FIRST;
  for (const [opponent, points] of results) {
    const expected = 1 / (1 + Math.exp((opponent - rating) / SCALE));
    const precision = deviation ** -2 + (expected * (1 - expected)) / SCALE ** 2;
    deviation = Math.max(precision ** -0.5, LEAST_DEVIATION);
    rating += (deviation ** 2 / SCALE) * (points - expected);
  }
  return Math.round(rating);
}

/** A change of rating, as it is printed. */
export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);
