/** The editor's position, to and from a game, a board and text. It need not be valid. */

import type { Board, Game, Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import type { Draft } from "./schema.ts";

export const EMPTY = ".";

export const draftOf = ({ variant, board, turn }: Game): Draft => ({
  variant,
  cells: board.cells.map((side) => side ?? EMPTY).join(""),
  turn,
});

export function boardOf({ variant, cells }: Draft): Board {
  const { width, height } = describeVariant(variant);
  return {
    width,
    height,
    cells: [...cells].map((cell) => (cell === EMPTY ? null : (cell as Side))),
  };
}

export function textOf({ variant, cells, turn }: Draft): string {
  const { width, height } = describeVariant(variant);
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  return `${variant} ${rows.join("/")} ${turn}`;
}
