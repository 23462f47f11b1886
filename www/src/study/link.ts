/** Links to a game. Their fragment holds the element's attributes, which the static page passes on. */

import { replay } from "../engine/game.ts";
import { Game } from "../engine/index.ts";
import { pageUrl } from "../kit/page-url.ts";
import { readPuzzle, readSearch } from "../play/attributes.ts";
import { movesOf } from "../play/lines.ts";
import { searchAttributes } from "../play/search-settings.ts";
import type { Shared } from "../play/sharing.ts";
import type { StudyStart } from "../play/study.ts";

/** `tree` is from tree-link.ts. It goes last, so that a link that is cut short still has its line. */
export function linkTo({ game, isPuzzle: asPuzzle, theme, search }: Shared, tree?: string): string {
  const moves = movesOf(game);
  const at = game.history.length;
  const fields = {
    variant: game.variant,
    position: (asPuzzle || game.start !== new Game(game.variant).start) && game.start,
    moves: moves.join(","),
    at: at < moves.length && String(at),
    mode: asPuzzle && "puzzle",
    puzzle: theme,
    ...searchAttributes(search),
    tree,
  };
  // Canonical text has no character that a fragment forbids, but for the spaces of a position.
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  return `${pageUrl()}#${pairs.join("&").replaceAll(" ", "+")}`;
}

/**
 * The fields of the first link to a game in `text`, less the punctuation of a sentence around it.
 * As on the static page, a fragment outranks a query.
 */
function fieldsIn(text: string): URLSearchParams | undefined {
  return [/#([^\s#<>"]+)/g, /\?([^\s#?<>"]+)/g]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(([, fields = ""]) => new URLSearchParams(fields.replace(/[.,;:!?)\]'*’”»…]{1,4}$/, "")))
    .find((fields) => fields.has("variant") || fields.has("position"));
}

/** What a link in `text` opens; null if there is none. Throws if it is a bad one. */
export function studyInLink(text: string): StudyStart | null {
  const fields = fieldsIn(text);
  if (!fields) return null;
  const start = fields.get("position") ?? fields.get("variant") ?? "";
  const moves = fields.get("moves")?.match(/[^\s,]+/g) ?? [];
  const at = /^\d+$/.test(fields.get("at") ?? "") ? Number(fields.get("at")) : moves.length;
  const game = replay(start, moves, at);
  const search = readSearch(Object.fromEntries(fields), game.variant);
  const link = fields.get("tree") ?? undefined;
  if (fields.get("mode") !== "puzzle")
    return { mode: "analyse", game, link, brought: true, search };
  const theme = readPuzzle(Object.fromEntries(fields), game.variant);
  return { mode: "puzzle", game, theme, given: fields.has("position") || moves.length > 0 };
}
