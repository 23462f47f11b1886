import { html } from "lit";
import { picture, piece } from "../board/index.ts";
import { Game, type Side } from "../engine/index.ts";
import { type Illustration, lookOf } from "../families/index.ts";

/**
 * Draws a small board in the manner of the variant `look`, whatever its own size. Throws a
 * GameError if the hint is no legal move.
 */
export function illustration(
  look: string,
  { position, hint, ...marks }: Illustration,
  size: number,
) {
  const game = new Game(position);
  const view = {
    look: lookOf(look),
    board: game.board,
    line: game.outcome?.line ?? [],
    hint: hint ? game.clone().play(hint) : null,
    ...marks,
  };
  return html`<canvas aria-hidden="true" ${picture(view, size)}></canvas>`;
}

export const token = (variant: string, side: Side, size: number) =>
  html`<canvas aria-hidden="true" ${piece(lookOf(variant), side, size)}></canvas>`;
