/** Links to a game. Their fragment holds the element's attributes, which the static page passes on. */

import { Game } from "../engine/index.ts";
import { movesOf, seek } from "./line.ts";

/** Known only while a classic script first runs. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The static page, which stands beside the script. */
function pageUrl(): string {
  const here = location.href.replace(/[?#].*/, "");
  if (!script?.src) return here;
  const page = new URL("index.html", script.src).href;
  return page === `${here}index.html` ? here : page;
}

/** A puzzle's link holds only its position: the moves would give the answer away. */
export function linkTo(game: Game, asPuzzle: boolean): string {
  const moves = asPuzzle ? [] : movesOf(game);
  const at = game.history.length;
  const fields = {
    variant: game.variant,
    position: (asPuzzle || game.start !== new Game(game.variant).start) && game.start,
    moves: moves.join(","),
    at: at < moves.length && String(at),
    mode: asPuzzle && "puzzle",
  };
  // Canonical text has no character that a fragment forbids, but for the spaces of a position.
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  return `${pageUrl()}#${pairs.join("&").replaceAll(" ", "+")}`;
}

/** The game in a pasted link; null if `text` is no such link. Throws a GameError if it is a bad one. */
export function gameInLink(text: string): Game | null {
  const fields = new URLSearchParams(/^\w+:\/\/[^\s#]*#(\S+)$/.exec(text.trim())?.[1]);
  const start = fields.get("position") ?? fields.get("variant");
  if (start === null) return null;
  const game = new Game(start);
  for (const move of fields.get("moves")?.match(/[^\s,]+/g) ?? []) game.play(move);
  return seek(game, Number(fields.get("at") ?? Number.POSITIVE_INFINITY));
}
