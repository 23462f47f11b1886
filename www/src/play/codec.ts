/** The sections of schema.ts, to and from stored text. Whatever is read is checked. */

import { replay } from "../engine/game.ts";
import { describeVariant } from "../engine/variant.ts";
import { ENTRIES } from "../families/index.ts";
import { timeControl } from "./clock.ts";
import { isPeople } from "./people.ts";
import {
  type Draft,
  type EarlyWin,
  isMatch,
  PUZZLE_THEMES,
  type PuzzleTheme,
  type SavedGame,
  type SavedLine,
  type SavedMatch,
  type SavedPuzzle,
  type SavedStudy,
  type Sections,
  SOURCES,
  STUDY_TABS,
  THEMES,
} from "./schema.ts";
import { order, type Score, type Scores } from "./scores.ts";
import { ALGORITHMS, DEEPEST, ORDERS, type SearchSettings } from "./search-settings.ts";
import { LEVELS, MATCH_MODES, type Setup } from "./setup.ts";

const VERSION = 1;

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

const isRecord = (value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;
const isVariant = (variant: string) => describeVariant(variant).variant === variant;
const absentOr = (type: string, ...values: unknown[]) =>
  values.every((value) => value === undefined || typeof value === type);

const isSetup = ({ variant, mode, side, first, level, clock, think = 1 }: Setup) =>
  isVariant(variant) &&
  MATCH_MODES.includes(mode) &&
  (side === null || describeVariant(variant).sides.includes(side)) &&
  (first === "human" || first === "computer") &&
  LEVELS.includes(level) &&
  isAmount(think) &&
  timeControl(clock) !== undefined;

const isScore = ({ name, level, result, seconds, at }: Score) =>
  typeof name === "string" &&
  LEVELS.includes(level) &&
  (result === "win" || result === "draw") &&
  isAmount(seconds) &&
  isAmount(at);

const isRanking = (list: readonly Score[]) =>
  list.every((score, i) => isScore(score) && order(list[i - 1] ?? score, score) <= 0);

const isScores = (scores: Scores) =>
  Object.entries(scores).every(([variant, list]) => isVariant(variant) && isRanking(list));

const isFact = (fact: number[]) => fact.length === 3 && fact.every(isAmount);

const isFacts = ([variant, facts]: [string, object]) =>
  isVariant(variant) && isRecord(facts) && Object.values(facts).every(isFact);

const arePositions = ([variant, facts]: [string, object]) =>
  Object.keys(facts).every((position) => replay(position, []).variant === variant);

const isMoves = (moves: readonly string[]) => moves.every((move) => typeof move === "string");

const isLine = ({ start, moves, at }: SavedLine) =>
  typeof start === "string" && isMoves(moves) && isAmount(at);

const isSavedMatch = ({ id, setup, source, clock, award, winner, ...line }: SavedMatch) =>
  isLine(line) &&
  absentOr("string", id) &&
  isSetup(setup) &&
  (line.people === undefined || isPeople(line.people)) &&
  (line.friend === undefined ||
    (typeof line.friend.name === "string" && isMoves(line.friend.moves))) &&
  (!winner || ["human", "computer", ...describeVariant(setup.variant).sides].includes(winner)) &&
  (source === undefined || Object.values(SOURCES).includes(source)) &&
  [clock.paid ?? 0, ...Object.values(clock.left), ...Object.values(clock.spent)].every(isAmount) &&
  (award === undefined || (isScore(award.score) && isMoves(award.moves)));

const isTheme = (theme: PuzzleTheme = "win") => PUZZLE_THEMES.includes(theme);

const isPuzzle = ({ source, set, doubts = [], lengths = [], ...it }: SavedPuzzle) =>
  [it.seed, it.goal, it.attempts, it.mistakes, it.hints, it.day, it.round, ...lengths].every(
    (count) => isAmount(count ?? 0),
  ) &&
  isAmount(it.difficulty) &&
  [it.theme, it.chosen].every(isTheme) &&
  (!set || (set.solved.every(isAmount) && set.tasks.every(({ theme }) => isTheme(theme)))) &&
  doubts.every(({ index, within }) => isAmount(index) && isAmount(within ?? 0)) &&
  (source === undefined || isLine(source));

function isDraft({ variant, cells, turn }: Draft): boolean {
  const { width, height, sides } = describeVariant(variant);
  return (
    sides.includes(turn) && new RegExp(`^[.${sides.join("")}]{${width * height}}$`).test(cells)
  );
}

const isEarlyWin = ({ winner, reason }: EarlyWin, variant: string) =>
  describeVariant(variant).sides.includes(winner) && (reason === "time" || reason === "fork");

const isSearch = ({
  search = "table",
  order = "best",
  depth = 1,
  step = 1,
  ...rest
}: SearchSettings) =>
  ALGORITHMS.includes(search) &&
  ORDERS.includes(order) &&
  [depth, step].every((count) => Number.isInteger(count) && count > 0) &&
  depth <= DEEPEST &&
  absentOr("string", rest.evaluation, rest.plays) &&
  absentOr("boolean", rest.exercise);

const isSavedStudy = ({ id, variant, tab, variation, draft, puzzle, ...line }: SavedStudy) =>
  isLine(line) &&
  isLine({ ...line, ...variation }) &&
  typeof id === "string" &&
  isVariant(variant) &&
  STUDY_TABS.includes(tab) &&
  (line.earlyWin === undefined || isEarlyWin(line.earlyWin, variant)) &&
  isSearch(line.search ?? {}) &&
  (line.variations ?? []).every(isMoves) &&
  absentOr("string", line.tree, line.link) &&
  (line.deleted ?? []).every(({ after, tree }) => isMoves(after) && typeof tree === "string") &&
  (line.course === undefined || ENTRIES.some(({ id }) => id === line.course?.game)) &&
  (draft === undefined || isDraft(draft)) &&
  (line.discarded ?? []).every(isDraft) &&
  (puzzle === undefined || isPuzzle(puzzle));

/** Whatever it is given. Its moves are checked only when they are played. */
export function isSavedGame(saved: SavedGame): boolean {
  try {
    return isMatch(saved) ? isSavedMatch(saved) : isSavedStudy(saved);
  } catch {
    return false;
  }
}

const CHECKS: { [Name in keyof Sections]: (value: Sections[Name]) => boolean } = {
  settings: ({ origin, game, setups = {}, resized, theme, name, people, ...on }) =>
    (game === undefined || ENTRIES.some(({ id }) => id === game)) &&
    (theme === undefined || THEMES.includes(theme)) &&
    Object.values(setups).every(isSetup) &&
    (resized === undefined || isSetup(resized)) &&
    absentOr("boolean", on.sound, on.banter, on.chances, on.keys, on.forbidden, on.numbers) &&
    absentOr("boolean", on.chancesForTwo, on.slang, on.engine) &&
    (people === undefined || isPeople(people)) &&
    Object.values(on.orientations ?? {}).every(isAmount) &&
    absentOr("string", origin, name, on.language, ...(on.started ?? [])),
  game: (saved) =>
    isSavedMatch(saved) && replay(saved.start, saved.moves).variant === saved.setup.variant,
  // A shelved game is replayed only when it is opened, so that a long shelf slows no start.
  shelf: ({ games }) => games.every(isSavedGame),
  scores: isScores,
  progress: (log) =>
    Object.values(log).every(
      (kind) => isRecord(kind) && Object.entries<object>(kind).every(isFacts),
    ) && Object.entries(log.missed ?? {}).every(arePositions),
  bookmark: ({ match, study }) =>
    absentOr("string", match) && (study === undefined || isSavedStudy(study)),
  cleared: isScores,
};
