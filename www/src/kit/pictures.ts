import { html } from "lit";
import { type Picture, picture, piece, squarePicture } from "../board/index.ts";
import { Game, type Side } from "../engine/index.ts";
import { type Illustration, lookOf } from "../families/index.ts";

function pictureOf(look: string, { position, hint, ...marks }: Illustration): Picture {
  const game = new Game(position);
  return {
    look: lookOf(look),
    board: game.board,
    line: game.outcome?.line ?? [],
    hint: hint ? game.clone().play(hint) : null,
    ...marks,
  };
}

/**
 * Draws a small board in the manner of the variant `look`, whatever its own size. Throws a
 * GameError if the hint is no legal move.
 */
export const illustration = (look: string, drawn: Illustration, size: number) =>
  html`<canvas aria-hidden="true" ${picture(pictureOf(look, drawn), size)}></canvas>`;

/** A square illustration that never changes. The rules of its game do not run before it is painted. */
export const emblem = (look: string, drawn: Illustration, size: number) =>
  html`<canvas aria-hidden="true" ${squarePicture(() => pictureOf(look, drawn), size)}></canvas>`;

export const token = (variant: string, side: Side, size: number) =>
  html`<canvas aria-hidden="true" ${piece(lookOf(variant), side, size)}></canvas>`;
