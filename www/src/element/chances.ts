import { seatsOf } from "../engine/game.ts";
import type { Chances } from "../engine/index.ts";
import { courseOf } from "../kit/opening-course.ts";
import type { Match } from "../play/match.ts";
import type { Seat } from "../play/seats.ts";

/**
 * The chances of `seat` for the bar. The last forecast stands in until the next has come, but not
 * across an action of a tournament opening: one choice can turn the chances round.
 */
export function chancesOf({ game, forecasts }: Match, seat: Seat): Chances | null {
  const now = game.history.length;
  const latest = forecasts.slice(0, now + 1).findLastIndex(Boolean);
  const chances = forecasts[latest]?.chances;
  if (!chances || latest < Math.min(now, courseOf(game).actions.length)) return null;
  if (seatsOf(game)[latest] === seat) return chances;
  return { ...chances, win: chances.loss, loss: chances.win };
}
