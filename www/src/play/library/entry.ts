/** What the library keeps of a game, and its line in the catalogue. */

import { replay } from "../../engine/game.ts";
import type { GameInfo } from "../../engine/index.ts";
import { fromFlat } from "../../engine/tree-nodes.ts";
import { describeVariant } from "../../engine/variant.ts";
import { isSavedGame } from "../codec.ts";
import { hashOf } from "../hash.ts";
import { recordedNames } from "../people.ts";
import { isMatch, type SavedGame, type SavedMatch } from "../schema.ts";
import { startingSides } from "../seats.ts";
import { workOf } from "./versions.ts";

/** What a backup holds of a game. */
export interface Kept {
  /** When its moves or notes last changed, in milliseconds since 1970. */
  readonly time: number;
  /** The name of the file that it came from. */
  readonly file?: string;
  /** It is in the bin. */
  readonly deleted?: boolean;
  readonly game: SavedGame;
}

export interface Entry extends Kept {
  readonly id: string;
  /** Of its work. */
  readonly hash: string;
  /** Its part of the catalogue: its facets, a tab, and its names. */
  readonly about: string;
}

/** `human` and `computer` name a winner, and so do `dark` and `light`. */
export const RESULTS = [
  "unfinished",
  "human",
  "computer",
  "dark",
  "light",
  "draw",
  "study",
] as const;
export type Result = (typeof RESULTS)[number];

/** By their first two characters. A draw is `0` or `Draw`. */
const SGF_RESULTS: Record<string, Result> = { "B+": "dark", "W+": "light", 0: "draw", DR: "draw" };
/** So that a page of the catalogue stays small whatever a file holds. */
const LONGEST_NAME = 120;

/** Text as it is searched: without case, accents, widths or the difference between the two kana. */
export const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/\s+/g, " ")
    .toUpperCase();

export const variantOf = (game: SavedGame) => (isMatch(game) ? game.setup.variant : game.variant);

export const isUnderWayByLink = (game: SavedGame) =>
  isMatch(game) && game.friend !== undefined && game.closed !== "ended";

/** The message key that says who played a match, or that it is a study. */
export function kindOf(game: SavedGame) {
  if (!isMatch(game)) return "library.study";
  const { mode, level } = game.setup;
  if (mode !== "play") return `mode.${mode}` as const;
  return game.hosted ? "library.hosted" : (`level.${level}` as const);
}

/** The info of a packed tree stands before its first move, so a large one is not unpacked for it. */
export function infoOf(game: SavedGame): GameInfo {
  if (isMatch(game)) return namesIn(game);
  return game.tree ? fromFlat(game.tree.split("\0m", 1)[0] as string).info : {};
}

/** A damaged match has no colours to put them by. Opening it says what is wrong. */
function namesIn(match: SavedMatch): GameInfo {
  if (!match.people?.some(({ name }) => name)) return {};
  try {
    return recordedNames(match, replay(match.start, match.moves, match.at));
  } catch {
    return {};
  }
}

/** Of a study, those of every line. */
export const movesIn = (game: SavedGame): number =>
  isMatch(game) ? game.at : (game.tree?.match(/\0m/g) ?? game.moves).length;

/** The side of the one who played the computer, once the colours are taken. */
export function humanSide({ start, moves, at, setup }: SavedMatch) {
  const game = replay(start, moves, at);
  return game.sideOf(startingSides(game).first === setup.side ? "first" : "second");
}

/** Which colour won, or a draw. Undefined if the game has no result, or is damaged. */
export function outcomeOf(game: SavedGame): Result | undefined {
  const [dark] = describeVariant(variantOf(game)).sides;
  const colour = (isDark: boolean) => (isDark ? "dark" : "light");
  try {
    let winner: SavedMatch["winner"];
    if (isMatch(game)) {
      winner = game.winner;
      if (winner === "human" || winner === "computer") {
        const side = humanSide(game);
        return side ? colour((side === dark) === (winner === "human")) : undefined;
      }
    } else {
      const stated = SGF_RESULTS[infoOf(game).result?.slice(0, 2).toUpperCase() ?? ""];
      if (stated) return stated;
      winner = (game.earlyWin ?? replay(game.start, game.moves).outcome)?.winner;
    }
    return winner ? colour(winner === dark) : winner === null ? "draw" : undefined;
  } catch {
    return undefined;
  }
}

export function entryOf(id: string, { time, file, deleted, game }: Kept): Entry {
  const { black, white, name, event, site, date } = infoOf(game);
  const player = isMatch(game) ? (game.friend ?? game.award?.score)?.name : undefined;
  const names = [black, white, name, event, site, date, file, player]
    .flatMap((text) => text?.slice(0, LONGEST_NAME) ?? [])
    .join(" ");
  const state = !isMatch(game) ? "study" : game.closed === "ended" ? game.winner : "unfinished";
  // What was imported is listed under any attributes.
  const origin = file ? "" : hashOf(`${game.origin}`);
  const facets = [variantOf(game), kindOf(game), origin, state, outcomeOf(game)];
  const about = `${facets.join(" ")}\t${fold(names)}`;
  // As in localStorage and in a backup, where nothing is undefined.
  const plain = JSON.parse(JSON.stringify({ ...game, id }));
  return { id, time, file, deleted, game: plain, hash: hashOf(workOf(game)), about };
}

/** Whatever is stored under `id`, as an entry. What is none becomes the game of one, to be kept. */
export function asEntry(id: string, stored: Entry): Entry {
  const isEntry = stored?.id === id && isTime(stored.time) && typeof stored.about === "string";
  return isEntry ? stored : { id, time: 0, hash: "", about: "\t", game: stored as never };
}

const isTime = (time: number) => Number.isInteger(time) && time >= 0 && time < 1e15;

/** Whether this version can show it. One that it cannot is listed, backed up and never written over. */
export const isReadable = (kept: Kept): boolean =>
  isTime(kept?.time) && typeof (kept.file ?? "") === "string" && isSavedGame(kept.game);

/** Lines sort by time. */
export const lineOf = ({ time, id, deleted, about }: Entry) =>
  `${String(time).padStart(15, "0")}\t${id}\t${deleted ? "-" : "+"} ${about}`;

export const idIn = (line: string) => line.split("\t")[1] as string;
