import { type BoardView, type Objection, squareName } from "../board/index.ts";
import { messageOf } from "../engine/error.ts";
import { forbiddenPointsOf, lastStoneOf, openingOf } from "../engine/game.ts";
import type { Game, Move } from "../engine/index.ts";
import { lookOf } from "../families/index.ts";
import type { Translate } from "./messages/index.ts";

/** The game as the board shows it, open to any move. */
export function viewOf(game: Game): BoardView {
  const opening = openingOf(game);
  return {
    look: lookOf(game.variant),
    board: game.board,
    turn: game.turn,
    moves: game.legalMoves(),
    last: lastStoneOf(game),
    line: game.outcome?.line,
    square: opening?.square,
    offered: opening && { side: game.turn, cells: opening.offered },
  };
}

/** What the rules have against an empty `cell`, if it is forbidden or an opening rules it out. */
export function objectionTo(t: Translate, game: Game, cell: number): Objection | null {
  const point = forbiddenPointsOf(game).find((each) => each.cell === cell);
  if (game.board.cells[cell] || !(point || openingOf(game))) return null;
  const square = squareName(game.board, cell);
  try {
    game.clone().play(square);
    return null;
  } catch (error) {
    const cause = messageOf(error)?.args.cause;
    if (typeof cause !== "object") throw error;
    const text = t("board.objection", { square, cause: t.message(cause) });
    return { cell, lines: point?.lines ?? [], text };
  }
}

export const moveNamed = (game: Game, name: string | undefined): Move | undefined =>
  game.legalMoves().find((move) => move.name === name);
