// A game as src/wasm/rules/game.rs hands it out and takes it back.

import type { Move, Outcome, Seat, Side } from "./types.ts";

/** An outcome that knows its reason. */
export interface Ending extends Outcome {
  readonly reason: "line" | "full-board" | "no-moves";
}

/** What kind of move is due. */
export type Phase = "lifting" | "placing" | "choosing" | "offering" | "selecting" | "playing";

/** How far a tournament opening has come. */
export interface OpeningStep {
  /** How many are on the board. */
  readonly stones: number;
  /** The side of the central square that the next stone must lie in, if there is one. */
  readonly square: number | null;
  /** How many fifth moves are to be offered, and 0 until that is said. */
  readonly fifths: number;
  /** The cells offered so far. */
  readonly offered: readonly number[];
}

/** A forbidden point. */
export interface Ban {
  readonly square: string;
  readonly cell: number;
  readonly foul: "overline" | "double-four" | "double-three";
  /** The stones of each line that makes the foul, in reading order and with `cell` among them. */
  readonly lines: readonly (readonly number[])[];
}

/** It is never changed, and never handed out. */
export interface Snapshot {
  /** With `packed`, the whole game. Only Rust reads that. */
  readonly start: string;
  readonly packed: readonly number[];
  readonly variant: string;
  readonly position: string;
  readonly turn: Side;
  /** Who took each action played, and then who acts now. */
  readonly seats: readonly Seat[];
  readonly sides: Readonly<Record<Seat, Side | null>>;
  readonly phase: Phase;
  readonly choices: readonly string[];
  readonly opening: OpeningStep | null;
  readonly openingName: string | null;
  readonly ending: Ending | null;
  /** The names of the moves that undo and redo walk along. The first `plies` are played. */
  readonly line: readonly string[];
  readonly plies: number;
  readonly lastMove: Move | null;
  /** The last move that changed the board, as a choice or an offer does not. */
  readonly lastStone: Move | null;
  readonly isOnMainLine: boolean;
}

/** The arguments by which the wasm takes a game. */
export const whole = ({ start, packed }: Snapshot) => [start, Uint16Array.from(packed)] as const;
