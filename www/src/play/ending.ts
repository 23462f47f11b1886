import type { Game, Move, Side } from "../engine/index.ts";
import { isKonane } from "./variant.ts";

/** How a match ended, or stopped early. */
export interface Ending {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly reason: "line" | "full-board" | "no-moves" | "time" | "fork" | "dead-draw";
  /** The cells of the winning line, if there is one. */
  readonly line: readonly number[];
}

export const isEarly = (ending: Ending | null) =>
  ending?.reason === "fork" || ending?.reason === "dead-draw";

export function finalEnding(game: Game): Ending | null {
  const outcome = game.outcome;
  if (!outcome) return null;
  if (isKonane(game.variant)) return { ...outcome, reason: "no-moves" };
  return { ...outcome, reason: outcome.winner ? "line" : "full-board" };
}

/** A human's own fork stops nothing: they want to place the winning mark. */
export function earlyEnding(game: Game, humans: readonly Side[]): Ending | null {
  const destiny = game.destiny;
  if (!destiny) return null;
  if (destiny.kind === "dead-draw") return { winner: null, reason: "dead-draw", line: [] };
  if (humans.includes(destiny.winner)) return null;
  return { winner: destiny.winner, reason: "fork", line: [] };
}

/** The cells that would win for the side that has just moved, found by trying them. */
export function winningCells(game: Game): number[] {
  const trial = game.clone();
  const moves = trial.legalMoves();
  const [first, second] = moves;
  if (!first || !second) return [];
  const wins = (move: Move) => {
    trial.play(move);
    const winner = trial.outcome?.winner;
    trial.undo();
    return winner;
  };
  // The side to move has to wait somewhere, and that cell is tried after another waiting move.
  trial.play(first);
  const cells = moves.slice(1).filter(wins);
  trial.undo();
  trial.play(second);
  if (wins(first)) cells.unshift(first);
  return cells.map(({ to }) => to);
}
