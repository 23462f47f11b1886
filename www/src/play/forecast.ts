import type { Analysis, Chances, Side } from "../engine/index.ts";
import { otherSide } from "./seats.ts";

/** What a short search at full strength made of a position. */
export interface Forecast extends Pick<Analysis, "chances" | "proof"> {
  /** The side to move there, whose view `proof` takes. `chances` are the acting seat's. */
  readonly turn: Side;
}

/** A proved result, in the words of a player: who wins, and in how many of their own moves. */
export interface ProvedResult {
  readonly winner: Side | null;
  readonly moves?: number;
}

export function provedResult(forecast: Forecast | undefined): ProvedResult | null {
  if (!forecast?.proof) return null;
  const { result, plies } = forecast.proof;
  if (result === "draw") return { winner: null };
  const wins = result === "win";
  const winner = wins ? forecast.turn : otherSide(forecast.turn);
  return plies ? { winner, moves: Math.floor((plies + Number(wins)) / 2) } : { winner };
}

/** Whole percentages. The running totals are rounded, so that the three still make 100. */
export function percentages({ win, draw }: Chances): Chances {
  const [wins, unbeaten] = [Math.round(100 * win), Math.round(100 * (win + draw))];
  return { win: wins, draw: unbeaten - wins, loss: 100 - unbeaten };
}
