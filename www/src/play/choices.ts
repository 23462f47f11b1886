/** The actions of a tournament opening that name no square. */

import { seatsOf } from "../engine/game.ts";
import type { Game, Move, Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import type { Seat } from "./seats.ts";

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

/** Who acted last, and what they have chosen since the other did. */
export function latestChoices(game: Game): { seat: Seat; choices: Choice[] } {
  const seats = seatsOf(game).slice(0, -1);
  const seat = seats.at(-1) ?? game.seat;
  const run = game.history.slice(seats.findLastIndex((each) => each !== seat) + 1);
  return { seat, choices: run.flatMap((name) => choiceNamed(game.variant, name) ?? []) };
}
