import type { Game, Side } from "../engine/index.ts";
import type { EarlyWin } from "./schema.ts";

/** How a match ended, or stopped early. */
export interface MatchEnding {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly reason: "line" | "full-board" | "no-moves" | "time" | "fork" | "dead-draw";
  /** The cells of the winning line, if there is one. */
  readonly line: readonly number[];
}

export const isEarly = (ending: MatchEnding | null) =>
  ending?.reason === "fork" || ending?.reason === "dead-draw";

export function earlyWinOf(ending: MatchEnding | null | undefined): EarlyWin | undefined {
  const { winner, reason } = ending ?? {};
  return winner && (reason === "time" || reason === "fork") ? { winner, reason } : undefined;
}

/** A human's own fork stops nothing: they want to place the winning mark. */
export function earlyEnding(game: Game, humanSides: readonly Side[]): MatchEnding | null {
  const destiny = game.destiny;
  if (!destiny) return null;
  if (destiny.kind === "dead-draw") return { winner: null, reason: "dead-draw", line: [] };
  if (humanSides.includes(destiny.winner)) return null;
  return { winner: destiny.winner, reason: "fork", line: [] };
}
