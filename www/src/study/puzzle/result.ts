/** The result of a day's puzzle, as text to send to a friend. It names no move. */

import { Game } from "../../engine/index.ts";
import type { PuzzleWords } from "../../kit/messages/puzzle.ts";
import { gameName } from "../../kit/words.ts";
import { themeToShare } from "../../play/sharing.ts";
import { USUAL_DIFFICULTY } from "../../play/study.ts";
import { linkTo } from "../link.ts";
import type { Solver } from "./solver.ts";
import { goalOf } from "./words.ts";

const MOST_SQUARES = 9;

/** Undefined unless it is a day's puzzle that has been solved. */
export function resultText(t: PuzzleWords, solver: Solver): string | undefined {
  const { game, puzzle, record, theme } = solver;
  const result = record.resultOf(solver);
  if (!result) return undefined;
  const squares = (square: string, count: number) => square.repeat(Math.min(count, MOST_SQUARES));
  // The short link opens the usual puzzle of the day, and so counts for the friend's streak.
  const link =
    theme === "win" && puzzle.difficulty === USUAL_DIFFICULTY
      ? `${linkTo({ game: new Game(game.variant), isPuzzle: false })}&mode=puzzle`
      : linkTo({ game: new Game(game.start), isPuzzle: true, theme: themeToShare(puzzle) });
  const date = String(puzzle.seed).replace(/(..)(..)$/, "-$1-$2");
  return [
    `Plyground · ${gameName(t, game.variant)} · ${date}`,
    goalOf(t, solver, 0),
    `${squares("🟥", result.mistakes)}${squares("💡", result.hints)}🟩`,
    t("puzzle.streak.shared", { days: record.streak }),
    link,
  ].join("\n");
}
