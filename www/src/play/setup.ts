import { Game, type Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import { type Entry, familyOf } from "../families/index.ts";
import { otherSide } from "./seats.ts";

export const MATCH_MODES = ["play", "two-players", "friend", "watch"] as const;
export type MatchMode = (typeof MATCH_MODES)[number];

/** Whether one person at this device plays somebody else: the computer, or a friend by link. */
export const isSolo = (mode: MatchMode) => mode === "play" || mode === "friend";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];
export const TOP_LEVEL = LEVELS.length;

/** What a player chooses before Start. */
export interface Setup {
  readonly variant: string;
  readonly mode: MatchMode;
  /**
   * The human's starting side. Without one human, the side that starts, or where that is settled
   * the first person's. Null: the hands decide.
   */
  readonly side: Side | null;
  /** Who starts, where either side may. A friend counts as the computer. */
  readonly first: "human" | "computer";
  readonly level: Level;
  readonly clock: string;
  /** The seconds that the top level takes for a move, if not its usual one. */
  readonly think?: number;
}

export const usualSetup = ({ variant, level }: Entry): Setup => ({
  variant,
  mode: "play",
  side: familyOf(variant).choosesByHand ? null : describeVariant(variant).sides[0],
  first: "human",
  level: level as Level,
  clock: "off",
});

/** The same match from the other side of the board: the colours change, and so does who starts. */
export const withSidesSwapped = (setup: Setup): Setup => ({
  ...setup,
  side: setup.side && otherSide(setup.side),
  first: setup.mode === "play" && setup.first === "human" ? "computer" : "human",
});

/** The game before its first move. */
export function initialGame({ variant, mode, side, first }: Setup): Game {
  const usual = new Game(variant);
  if (!side || !describeVariant(variant).eitherStarts) return usual;
  const starter = isSolo(mode) && first === "computer" ? otherSide(side) : side;
  return starter === usual.turn ? usual : Game.fromPieces(variant, {}, starter);
}
