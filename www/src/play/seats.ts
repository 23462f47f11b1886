/** A seat is a player, and a side is a colour. The first seat acts first at the game's start. */

import { Game, type Side } from "../engine/index.ts";
import type { Seat } from "../engine/types.ts";

export type { Seat };

export const SEATS = ["first", "second"] as const;

export const otherSeat = (seat: Seat): Seat => (seat === "first" ? "second" : "first");

const OTHER_SIDE = { x: "o", o: "x", b: "w", w: "b" } as const;

export const otherSide = (side: Side): Side => OTHER_SIDE[side];

/**
 * The colour by which each seat goes in a set-up and in storage: the one that it begins with.
 * A tournament opening may hand it the other later.
 */
export function startingSides({ start }: Game): Record<Seat, Side> {
  const { turn } = new Game(start);
  return { first: turn, second: otherSide(turn) };
}
