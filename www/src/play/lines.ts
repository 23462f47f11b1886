/** A game's line of moves, to and from plain data. */

import { replay } from "../engine/game.ts";
import type { Game } from "../engine/index.ts";
import type { SavedLine } from "./schema.ts";

/** All the moves of a game, also those undone. */
export const movesOf = (game: Game) => [...game.history, ...game.future];

export const saveLine = (game: Game): SavedLine => ({
  start: game.start,
  moves: movesOf(game),
  at: game.history.length,
});

/** Throws a GameError if a move is illegal. */
export const restoreLine = ({ start, moves, at }: SavedLine): Game => replay(start, moves, at);
