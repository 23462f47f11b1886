/** Which moves a review talks about. Nothing here touches the DOM. */

import type { Mistake, Review } from "../engine/study-jobs.ts";
import type { EarlyWin } from "../play/schema.ts";

export type Topic = Pick<Mistake, "index" | "side">;

/**
 * The moves that are worth a word, the one to try again first. The engine sees only the board, so
 * of a game that was won early they are the loser's, whoever stood better.
 */
export function topicsOf({ mistakes, points, turningPoint }: Review, win?: EarlyWin): Topic[] {
  if (!win) return turningPoint ? [turningPoint, ...mistakes] : mistakes;
  const cost = ({ index }: Topic) => Math.abs((points[index + 1] ?? 0) - (points[index] ?? 0));
  const own = mistakes
    .filter(({ side }) => side !== win.winner)
    .sort((a, b) => Number(b.blunder) - Number(a.blunder) || cost(b) - cost(a));
  if (!turningPoint || turningPoint.side === win.winner) return own;
  // A loss on time needs no move to explain it.
  const isMistake = own.some(({ index }) => index === turningPoint.index);
  return isMistake || win.reason === "fork" ? [turningPoint, ...own] : own;
}
