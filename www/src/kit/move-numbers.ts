/** Where the moves of a game stand in its list: a tournament opening first, then numbered pairs. */

import { openingOf } from "../engine/game.ts";
import { Game } from "../engine/index.ts";
import { movesOf } from "../play/lines.ts";

export interface Numbering {
  /** How many actions belong to the opening. They have no numbers. */
  readonly opening: number;
  /** How many stones it left on the board. */
  readonly stones: number;
}

/** The last opening that was played through, since a list is rendered again and again. */
let known = { line: "", opening: 0, stones: 0 };

export function numberingOf(game: Game): Numbering {
  const moves = movesOf(game);
  const lineTo = (count: number) => [game.start, ...moves.slice(0, count)].join();
  if (known.line === lineTo(known.opening)) return known;
  const walker = new Game(game.start);
  let opening = 0;
  for (; openingOf(walker) && opening < moves.length; opening++) walker.play(moves[opening] ?? "");
  const stones = opening && walker.board.cells.filter(Boolean).length;
  if (!openingOf(walker)) known = { line: lineTo(opening), opening, stones };
  return { opening, stones };
}

/** The number of the pair that holds the move played after `index` others. */
export const pairNumber = ({ opening, stones }: Numbering, index: number) =>
  ((index - opening + stones) >> 1) + 1;
