/** The actions of a tournament opening that name no square. */

import type { Game, Move, Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";

export type Choice =
  | { readonly kind: "colour"; readonly side: Side }
  | { readonly kind: "more" }
  | { readonly kind: "offer"; readonly count: number };

/** What the action called `name` chooses; null for a square. */
export function choiceNamed(variant: string, name: string): Choice | null {
  const side = describeVariant(variant).sides[["black", "white"].indexOf(name)];
  if (side) return { kind: "colour", side };
  const [kind, count] = name.split("-");
  return kind === "offer" ? { kind, count: Number(count) } : kind === "more" ? { kind } : null;
}

export const isChoice = ({ to }: Move) => to < 0;

/** The legal move or choice called `name`. */
export const actionNamed = (game: Game, name: string): Move | undefined =>
  game.choices.includes(name)
    ? { name, from: null, to: -1, captures: [] }
    : game.legalMoves().find((move) => move.name === name);
