import type { BoardView } from "../board/index.ts";
import type { Game, Move } from "../engine/index.ts";
import { lookOf } from "../families/index.ts";

/** The game as the board shows it, open to any move. */
export const viewOf = (game: Game): BoardView => ({
  look: lookOf(game.variant),
  board: game.board,
  turn: game.turn,
  moves: game.legalMoves(),
  last: game.lastMove,
  line: game.outcome?.line,
});

export const moveNamed = (game: Game, name: string | undefined): Move | undefined =>
  game.legalMoves().find((move) => move.name === name);
