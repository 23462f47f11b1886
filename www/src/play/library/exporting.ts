/** Games out of the library, as files that other programs read. */

import { replay } from "../../engine/game.ts";
import { Game, type GameTree, init } from "../../engine/index.ts";
import { setInfo } from "../../engine/tree-edits.ts";
import { treeOf } from "../../engine/tree-lines.ts";
import { describeVariant } from "../../engine/variant.ts";
import { isMatch, type SavedMatch } from "../schema.ts";
import { Study } from "../study.ts";
import { type Entry, isUnderWayByLink, outcomeOf, variantOf } from "./entry.ts";
import { batchesOf, type Library } from "./library.ts";

/** A file is cut within what the reader takes, so that each opens again. */
const MOST = { bytes: 2_000_000, games: 10_000 };
const SGF_RESULTS: Record<string, string> = { dark: "B+", light: "W+", draw: "0" };

export interface Exported {
  readonly format: "sgf" | "text";
  readonly records: string[];
  bytes: number;
}

/** Gives the names of a match's players: of the dark side, and of the light. */
export type Names = (match: SavedMatch) => readonly [string, string];

export function treeIn({ game, time }: Entry, names: Names): GameTree {
  if (!isMatch(game)) return Study.restore(game).tree;
  // Moves that were taken back are no part of the game.
  const tree = treeOf(replay(game.start, game.moves.slice(0, game.at)));
  const [black, white] = names(game);
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  const date = new Date(local).toISOString().slice(0, 10);
  setInfo(tree, { black, white, date, result: SGF_RESULTS[outcomeOf(game) ?? ""] ?? "" });
  return tree;
}

const isBlank = (tree: GameTree, variant: string) =>
  tree.write("text") === treeOf(new Game(variant)).write("text");

/**
 * SGF where that can hold a game, and else text. `damaged` counts those that could not be written,
 * `sealed` the unfinished games by link, whose files would open in analysis, and `drafts` the
 * positions that are still in the editor, which no format holds.
 */
export async function exportGames(library: Library, ids: readonly string[], names: Names) {
  await init();
  const files: Exported[] = [];
  let [damaged, sealed, drafts] = [0, 0, 0];

  function write(tree: GameTree, format: Exported["format"]): void {
    const record = `${tree.write(format).trimEnd()}\n\n`;
    const bytes = new TextEncoder().encode(record).length;
    const last = files.findLast((file) => file.format === format);
    if (last && last.bytes + bytes <= MOST.bytes && last.records.length < MOST.games) {
      last.records.push(record);
      last.bytes += bytes;
    } else {
      files.push({ format, records: [record], bytes });
    }
  }

  // Small batches, since the page stands still while one is written.
  for (const batch of batchesOf(ids, 25)) {
    for (const entry of await library.get(batch)) {
      try {
        if (isUnderWayByLink(entry.game)) {
          sealed++;
          continue;
        }
        const tree = treeIn(entry, names);
        if (!isMatch(entry.game) && entry.game.draft) {
          drafts++;
          if (isBlank(tree, entry.game.variant)) continue;
        }
        try {
          write(
            tree,
            describeVariant(variantOf(entry.game)).formats.includes("sgf") ? "sgf" : "text",
          );
        } catch {
          write(tree, "text");
        }
      } catch {
        damaged++;
      }
    }
  }
  return { files, damaged, sealed, drafts };
}
