import type { Level } from "./setup.ts";

/** A win or a draw against the computer. */
export interface Score {
  readonly name: string;
  readonly level: Level;
  readonly result: "win" | "draw";
  /** The player's own thinking time. */
  readonly seconds: number;
  /** When the game ended, in milliseconds since 1970. */
  readonly at: number;
}

/** Each variant's scores, best first. */
export type Scores = Readonly<Record<string, readonly Score[]>>;

export const NAME_LENGTH = 40;

/** A name as it is stored. */
export const trimName = (text: string) => [...text.trim()].slice(0, NAME_LENGTH).join("");

const WORTH = { win: 100, draw: 40 };

/** The level times the result's worth, and up to as much again for speed. */
export const points = ({ level, result, seconds }: Score): number =>
  Math.round(level * WORTH[result] * (1 + 60 / (60 + seconds)));

/** More points first; among equals, the earlier game. Zero means one and the same game. */
export const order = (a: Score, b: Score): number => points(b) - points(a) || a.at - b.at;

/** How many scores of a sorted list come before `score`, by binary search. */
export function rank(list: readonly Score[], score: Score): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (order(list[middle] as Score, score) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place of `score` in a sorted list, from 0; or -1 if that game is not listed. */
export function indexOf(list: readonly Score[], score: Score): number {
  const place = rank(list, score);
  const holder = list[place];
  return holder && order(holder, score) === 0 ? place : -1;
}

/** Puts each of `added` in its place. A game that is already listed is replaced, not doubled. */
export function merge(scores: Scores, added: Scores): Scores {
  const merged = { ...scores };
  for (const [variant, newcomers] of Object.entries(added)) {
    const list = [...(scores[variant] ?? [])];
    for (const score of newcomers) {
      const place = rank(list, score);
      const holder = list[place];
      list.splice(place, holder && order(holder, score) === 0 ? 1 : 0, score);
    }
    merged[variant] = list;
  }
  return merged;
}
