/** What the engine is asked in each theme of puzzle. Every answer is a proof, or says that it is none. */

import { runJob } from "../../engine/engine.ts";
import type { Engine, Game } from "../../engine/index.ts";
import type { PuzzleKind } from "../../engine/jobs.ts";
import { defend, judge } from "../../engine/study-jobs.ts";
import { describeVariant } from "../../engine/variant.ts";
import { ratingOfPuzzle } from "../../play/puzzle-progress.ts";
import { themesOf } from "../../play/puzzle-themes.ts";
import type { PuzzleTheme, SavedPuzzle } from "../../play/schema.ts";

export const DIFFICULTIES = [1, 2, 3, 4] as const;

/** What is proved of a position. */
export type Setting = Pick<SavedPuzzle, "theme" | "settled" | "answer" | "safe"> & { goal: number };

interface Question {
  readonly engine: Engine;
  readonly game: Game;
  readonly signal: AbortSignal;
}

interface Turn extends Question {
  readonly puzzle: SavedPuzzle;
  /** How many more moves the solver has. */
  readonly moves: number;
}

interface Reply {
  /** Null if the solver's move needs no answer to be refuted. */
  readonly move: string | null;
  readonly ruling: "wins" | "refuted" | "unsettled";
  /** The length of the win that is proved from here, where that is not the puzzle's own count. */
  readonly within: number | null;
}

interface Theme {
  readonly job: PuzzleKind;
  /** The goal to look for at each difficulty. */
  readonly goals: readonly number[];
  examine(question: Question): Promise<Setting>;
  /** A right move for the solver, if one is found. */
  solve(turn: Turn): Promise<string | null | undefined>;
  /** Judges the solver's last move. */
  reply(turn: Turn): Promise<Reply>;
}

const fours = ({ engine, game: { position }, signal }: Question, attacking: boolean) =>
  runJob<"fours">(engine, { kind: "fours", position, attacking }, { signal });

export const THEMES: Record<PuzzleTheme, Theme> = {
  win: {
    job: "puzzle",
    goals: DIFFICULTIES,
    async examine({ engine, game, signal }) {
      const { moves, settled } = await judge(engine, game, { signal });
      return { theme: "win", goal: moves, settled };
    },
    async solve({ engine, game, signal, moves }) {
      const found = await judge(engine, game, { signal });
      return found.moves <= moves ? found.wins[0] : null;
    },
    reply: ({ engine, game, signal, moves }) => defend(engine, game, { moves, signal }),
  },
  fours: {
    job: "fours-puzzle",
    goals: [4, 7, 10, 13],
    async examine(question) {
      const { moves } = await fours(question, true);
      return { theme: "fours", goal: moves ?? 0, settled: moves !== null };
    },
    solve: async (turn) => (await fours(turn, true)).move,
    async reply(turn) {
      const { move, moves } = await fours(turn, false);
      const ruling = moves === null ? "unsettled" : moves > 0 ? "wins" : "refuted";
      return { move, ruling, within: moves || null };
    },
  },
  defence: {
    job: "defence-puzzle",
    goals: DIFFICULTIES,
    async examine({ engine, game: { position }, signal }) {
      const hold = await runJob<"hold">(engine, { kind: "hold", position }, { signal });
      const { moves, answer, safe } = hold;
      return { theme: "defence", goal: moves, settled: moves > 0, answer, safe };
    },
    solve: async ({ puzzle }) => puzzle.answer,
    // Every move that needs a reply is proved to lose. The search only finds how.
    async reply({ engine, game, signal }) {
      const { moves, wins } = await judge(engine, game, { signal });
      return { move: wins[0] ?? null, ruling: "refuted", within: moves || null };
    },
  },
};

/** A position's puzzle of `theme`. Without one: a win if it has one, or else a defence. */
export async function examine(question: Question, theme?: PuzzleTheme): Promise<Setting> {
  const setting = await THEMES[theme ?? "win"].examine(question);
  if (theme || setting.goal > 0) return setting;
  const defence = await THEMES.defence.examine(question);
  return defence.goal > 0 ? defence : setting;
}

/** The theme and difficulty that are nearest to `rating`, give or take 250 points by `luck`. */
export function kindNear(variant: string, rating: number, luck = Math.random) {
  const { width, height } = describeVariant(variant);
  const kinds = themesOf(variant).flatMap((theme) =>
    THEMES[theme].goals
      // The search for a puzzle that the board cannot hold takes longest.
      .filter((goal, index) => index === 0 || 2 * goal + 3 <= width * height)
      .map((goal, index) => {
        const distance = Math.abs(ratingOfPuzzle(theme, goal) - rating) + 250 * luck();
        return { theme, difficulty: index + 1, distance };
      }),
  );
  const { theme, difficulty } = kinds.reduce((a, b) => (b.distance < a.distance ? b : a));
  return { theme, difficulty };
}
