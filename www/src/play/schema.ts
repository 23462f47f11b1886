/** The stored format, described in docs/playing.md. Every later version must still read this one. */

import { Game } from "../engine/index.ts";
import { type Times, timeControl } from "./clock.ts";
import { order, type Score, type Scores } from "./scores.ts";
import { MATCH_MODES, type Setup, TOP_LEVEL } from "./setup.ts";
import { GAMES, type GameId, sidesOf } from "./variant.ts";

const VERSION = 1;

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** A player's own choices. What is absent follows the attributes, or the default. */
export interface Settings {
  /** The attributes under which `game` and `setups` were chosen. */
  readonly origin?: string;
  readonly game?: GameId;
  readonly setups?: Partial<Record<GameId, Setup>>;
  readonly theme?: Theme;
  readonly sound?: boolean;
  readonly banter?: boolean;
  readonly chances?: boolean;
  readonly keys?: boolean;
  readonly name?: string;
}

export interface SavedGame {
  /** The attributes under which the game began; it resumes only under the same. */
  readonly origin: string;
  readonly setup: Setup;
  readonly start: string;
  /** Undone moves included: the first `at` are on the board. */
  readonly moves: readonly string[];
  readonly at: number;
  readonly clock: { left: Times; spent: Times };
  readonly unranked: boolean;
  readonly playsOn: boolean;
}

export interface Sections {
  settings: Settings;
  game: SavedGame;
  scores: Scores;
}

/** Why stored text cannot be used. */
export class Unreadable extends Error {
  constructor(readonly fault: "corrupt" | "newer") {
    super(fault);
  }
}

export function encode<Name extends keyof Sections>(name: Name, value: Sections[Name]): string {
  return JSON.stringify({ version: VERSION, [name]: value });
}

/** Throws Unreadable unless every field holds what it should. */
export function decode<Name extends keyof Sections>(name: Name, text: string): Sections[Name] {
  let fault: Unreadable["fault"] = "corrupt";
  try {
    const { version, [name]: value } = JSON.parse(text);
    if (version > VERSION) fault = "newer";
    if (version === VERSION && isRecord(value) && CHECKS[name](value as never)) {
      return value as Sections[Name];
    }
  } catch {
    // Bad JSON, a missing field and an illegal move are all the same fault.
  }
  throw new Unreadable(fault);
}

export function replay(start: string, moves: readonly string[], at = moves.length): Game {
  const game = new Game(start);
  for (const move of moves) game.play(move);
  for (let played = moves.length; played > at; played--) game.undo();
  return game;
}

const isRecord = (value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;
const isLevel = (level: number) => Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL;
const isVariant = (variant: string) => new Game(variant).variant === variant;
const absentOr = (type: string, ...values: unknown[]) =>
  values.every((value) => value === undefined || typeof value === type);

const isSetup = ({ variant, mode, side, first, level, clock }: Setup) =>
  isVariant(variant) &&
  MATCH_MODES.includes(mode) &&
  (side === null || sidesOf(variant).includes(side)) &&
  (first === "human" || first === "computer") &&
  isLevel(level) &&
  timeControl(clock) !== undefined;

const isScore = ({ name, level, result, seconds, at }: Score) =>
  typeof name === "string" &&
  isLevel(level) &&
  (result === "win" || result === "draw") &&
  isAmount(seconds) &&
  isAmount(at);

const isRanking = (list: readonly Score[]) =>
  list.every((score, i) => isScore(score) && order(list[i - 1] ?? score, score) <= 0);

const CHECKS: { [Name in keyof Sections]: (value: Sections[Name]) => boolean } = {
  settings: ({ origin, game, setups = {}, theme, sound, banter, chances, keys, name }) =>
    (game === undefined || GAMES.includes(game)) &&
    (theme === undefined || THEMES.includes(theme)) &&
    Object.values(setups).every(isSetup) &&
    absentOr("boolean", sound, banter, chances, keys) &&
    absentOr("string", origin, name),
  game: ({ setup, start, moves, at, clock }) =>
    isSetup(setup) &&
    replay(start, moves).variant === setup.variant &&
    [at, ...Object.values(clock.left), ...Object.values(clock.spent)].every(isAmount),
  scores: (scores) =>
    Object.entries(scores).every(([variant, list]) => isVariant(variant) && isRanking(list)),
};
