/** The puzzles' part of the progress: a rating, a daily streak, and the missed ones that come back. */

import { type Entry, entryOf } from "../families/index.ts";
import { hashOf } from "./hash.ts";
import type { Progress } from "./progress.ts";
import { ratingAfter } from "./rating.ts";
import { PUZZLE_THEMES, type PuzzleTheme, type SavedPuzzle } from "./schema.ts";

const DAY_MS = 86_400_000;
/** The wait before a missed puzzle comes back, by how often it has been solved since. Then it is learnt. */
const WAITS_MS = [DAY_MS / 2, 4 * DAY_MS];

/** A puzzle's rating is `base + step × goal`. These are a judgement, and not measured on people. */
const SCALES = { win: [300, 350], fours: [800, 90], defence: [550, 250] } as const;

export const ratingOfPuzzle = (theme: PuzzleTheme, goal: number): number =>
  SCALES[theme][0] + SCALES[theme][1] * goal;

/** 20261225 on that day in UTC, so that the whole world has the same puzzle. */
export const todaysSeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));

/** The days since 1970 by the player's own calendar. UTC's midnight may be in their afternoon. */
export const today = (now = new Date()) =>
  Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MS);

/** A puzzle, and the game that it is played in. */
export interface Attempt {
  readonly puzzle: SavedPuzzle;
  readonly game: { readonly variant: string; readonly start: string };
}

export interface Comeback {
  readonly position: string;
  readonly theme: PuzzleTheme;
  readonly round: number;
}

export class PuzzleProgress {
  constructor(private readonly progress: Progress) {}

  /** After all first tries in `game`. */
  rating(game: Entry): { rating: number; tries: number } {
    const tries = this.progress.facts("puzzles", game);
    return { rating: ratingOf(tries), tries: tries.length };
  }

  /** What a puzzle did to the rating, if it is the last that counted. */
  change({ game }: Attempt): number | undefined {
    const tries = this.progress.facts("puzzles", entryOf(game.variant));
    if (tries.at(-1)?.name !== hashOf(game.start)) return undefined;
    return ratingOf(tries) - ratingOf(tries.slice(0, -1));
  }

  /** The days on which a day's puzzle of any game was solved. */
  get days(): Set<number> {
    return new Set(this.progress.facts("days").map(({ name }) => Number.parseInt(name, 10)));
  }

  /** It lasts until a whole day has gone by without a puzzle. */
  get streak(): number {
    const { days } = this;
    // One who has travelled west may have solved tomorrow's.
    const last = [1, 0, -1].map((offset) => today() + offset).find((day) => days.has(day));
    let length = 0;
    while (last !== undefined && days.has(last - length)) length++;
    return length;
  }

  /** The missed puzzles of `variant` whose wait is over, the one that has waited longest first. */
  due(variant: string): Comeback[] {
    const { missed, reviews } = this.progress.log;
    return Object.entries(missed?.[variant] ?? {})
      .map(([position, [missedAt, theme]]) => {
        const hash = hashOf(position);
        let [round, last, solved] = [1, missedAt, 0];
        for (; reviews?.[variant]?.[`${hash} ${round}`]; round++) {
          const [at = last, , points] = reviews[variant]?.[`${hash} ${round}`] ?? [];
          [last, solved] = [at, points ? solved + 1 : 0];
        }
        const at = last + (WAITS_MS[solved] ?? Number.POSITIVE_INFINITY);
        return { position, theme: PUZZLE_THEMES[theme] ?? "win", round, at };
      })
      .filter(({ at }) => at <= Date.now())
      .sort((a, b) => a.at - b.at);
  }

  /**
   * Notes that a puzzle was solved, or else that it was missed: by a wrong move or by asking for help.
   * Only the first such news of a position, or of its round, counts. Given positions never do.
   */
  note({ puzzle, game: { variant, start } }: Attempt, solved: boolean): void {
    const { seed, round, day, goal, theme = "win", mistakes = 0, hints = 0, shown } = puzzle;
    const [at, hash, points] = [Date.now(), hashOf(start), Number(solved)];
    const only = <Fact>(name: string, fact: Fact) => ({ [variant]: { [name]: fact } });
    const { progress } = this;
    const first = progress.log.puzzles?.[variant]?.[hash];
    if (round) progress.add({ reviews: only(`${hash} ${round}`, [at, round, points]) });
    if (seed === null || !goal) return;
    if (!first) {
      progress.add({
        puzzles: only(hash, [at, ratingOfPuzzle(theme, goal), points]),
        ...(!solved && { missed: only(start, [at, PUZZLE_THEMES.indexOf(theme), goal]) }),
      });
    }
    if (day === undefined) return;
    const name = `${seed} ${hash}`;
    if (shown) progress.add({ shown: only(name, [at, mistakes, hints]) });
    if (!solved || progress.log.shown?.[variant]?.[name]) return;
    // Setting it afresh does not wipe out a miss of the same day.
    const wasMissed = first?.[2] === 0 && at - first[0] < DAY_MS && hints === 0;
    const wrong = Math.max(mistakes, Number(wasMissed));
    progress.add({ days: only(`${day} ${name}`, [at, wrong, hints]) });
  }

  /** How a day's puzzle was first solved, if it has been. */
  resultOf({ puzzle, game }: Attempt): { mistakes: number; hints: number } | undefined {
    const end = ` ${puzzle.seed} ${hashOf(game.start)}`;
    const solved = this.progress.facts("days").find(({ name }) => name.endsWith(end));
    return solved && { mistakes: solved.fact[1], hints: solved.fact[2] };
  }
}

const ratingOf = (tries: readonly { fact: readonly [number, number, number] }[]) =>
  ratingAfter(tries.map(({ fact: [, rating, points] }) => [rating, points]));
