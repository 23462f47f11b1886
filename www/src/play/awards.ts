/** Which matches earn a score, and what the end of one says about it. */

import type { Match } from "./match.ts";
import type { Scorebook } from "./scorebook.ts";
import type { Score } from "./scores.ts";

/** What the one human achieved, if it is something that the lists take. */
function resultOf({ human, ending, winner }: Match): Score["result"] | null {
  if (!human || !ending) return null;
  return winner ? (winner === human ? "win" : null) : "draw";
}

/** Scores a match that has just ended. Only its first ending counts, and only without help. */
export function award(match: Match, scores: Scorebook, name: string): void {
  const { human, game, clock, setup } = match;
  const result = resultOf(match);
  if (!human || !result || match.unranked || match.playsOn || match.award) return;
  const seconds = Math.round(clock.spent(human) / 1000);
  const score = { name, level: setup.level, result, seconds, at: Date.now() };
  match.award = { score, moves: game.history };
  scores.add(game.variant, score);
}

/** The score of the ending on show, as it is listed; or that there is none because of help. */
export function standingOf(
  match: Match,
  scores: Scorebook,
): { score: Score; place: number } | "unranked" | null {
  const { award, game, unranked } = match;
  const result = resultOf(match);
  if (!result) return null;
  const { history } = game;
  if (award?.score.result === result && award.moves.every((move, ply) => move === history[ply])) {
    return scores.find(game.variant, award.score);
  }
  return unranked ? "unranked" : null;
}
