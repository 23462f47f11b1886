/** Where the moves of a game stand in its list: a tournament opening first, then numbered pairs. */

import { openingOf } from "../engine/game.ts";
import { Game } from "../engine/index.ts";
import { movesOf } from "../play/lines.ts";

interface Numbering {
  /** How many actions belong to the opening. They have no numbers. */
  readonly opening: number;
  /** How many stones it left on the board. */
  readonly stones: number;
}

/** The last opening that was played through, since a list is rendered again and again. */
let known = { line: "", opening: 0, stones: 0 };

function numberingOf(game: Game): Numbering {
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

/** The number of the move that was played after `index` actions, and after any opening. */
export function moveNumber(game: Game, index: number): number {
  const { opening, stones } = numberingOf(game);
  return ((index - opening + stones) >> 1) + 1;
}

export interface Row {
  /** The opening's row has none. */
  readonly number?: number;
  /** Into the game's moves. Null stands for Black's half of a pair, where the opening had it. */
  readonly indices: readonly (number | null)[];
}

export function rowsOf(game: Game): Row[] {
  const { opening, stones } = numberingOf(game);
  const { length } = movesOf(game);
  const rows: Row[] = opening > 0 ? [{ indices: [...Array(opening).keys()] }] : [];
  let number = stones >> 1;
  for (let index = opening - (stones % 2); Math.max(index, opening) < length; index += 2) {
    rows.push({ number: ++number, indices: [index < opening ? null : index, index + 1] });
  }
  return rows;
}
