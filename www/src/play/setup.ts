import { Game, type Side } from "../engine/index.ts";
import { type GameId, isKonane, opponent, sidesOf } from "./variant.ts";

export const MATCH_MODES = ["play", "two-players", "watch"] as const;
export type MatchMode = (typeof MATCH_MODES)[number];

export const TOP_LEVEL = 8;

/** What a player chooses before Start. */
export interface Setup {
  readonly variant: string;
  readonly mode: MatchMode;
  /** The human's side; without one human, the side that starts. Null: the hands decide. */
  readonly side: Side | null;
  /** Who starts in k in a row. In Kōnane Dark does. */
  readonly first: "human" | "computer";
  readonly level: number;
  readonly clock: string;
}

const usual = (variant: string, level: number): Setup => ({
  variant,
  mode: "play",
  side: isKonane(variant) ? null : "x",
  first: "human",
  level,
  clock: "off",
});

export const USUAL_SETUPS: Record<GameId, Setup> = {
  tictactoe: usual("mnk:3x3x3", TOP_LEVEL),
  gomoku: usual("mnk:15x15x5", 4),
  konane: usual("konane:8x8", 4),
  mnk: usual("mnk:6x6x4", 4),
};

/** The game before its first move. */
export function opening({ variant, mode, side, first }: Setup): Game {
  if (isKonane(variant) || !side) return new Game(variant);
  const starter = mode === "play" && first === "computer" ? opponent(side) : side;
  return Game.fromPieces(variant, {}, starter);
}

export function humansOf({ variant, mode, side }: Setup): readonly Side[] {
  const sides = sidesOf(variant);
  if (mode === "play") return [side ?? sides[0]];
  return mode === "watch" ? [] : sides;
}
