/** A seat is a player, and a side is a colour. The first seat acts first at the game's start. */

import { Game, type Side } from "../engine/index.ts";
import type { Seat } from "../engine/types.ts";
import { describeVariant } from "../engine/variant.ts";

export type { Seat };

export const SEATS = ["first", "second"] as const;

export const otherSeat = (seat: Seat): Seat => (seat === "first" ? "second" : "first");

const OTHER_SIDE = { x: "o", o: "x", b: "w", w: "b" } as const;

export const otherSide = (side: Side): Side => OTHER_SIDE[side];

/**
 * The colour by which each seat goes in a set-up and in storage: the one that it begins with.
 * A tournament opening begins with none. Its first seat goes by the dark side, whichever it ends with.
 */
export function startingSides({ start, variant }: Game): Record<Seat, Side> {
  const first = new Game(start).sideOf("first") ?? describeVariant(variant).sides[0];
  return { first, second: otherSide(first) };
}

/** The seat that has `side` now, or that goes by it until the colours are taken. */
export const seatWith = (game: Game, side: Side): Seat =>
  (game.sideOf("first") ?? startingSides(game).first) === side ? "first" : "second";

/** Whether the players of a variant take their colours during the game. */
export const swapsColours = (variant: string) => new Game(variant).sideOf("first") === null;
