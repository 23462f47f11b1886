// A game as src/wasm/rules/game.rs hands it out and takes it back.

import type { Move, Outcome, Seat, Side } from "./types.ts";

/** An outcome that knows its reason. */
export interface Ending extends Outcome {
  readonly reason: "line" | "full-board" | "no-moves";
}

/** What kind of move is due. */
export type Phase = "lifting" | "playing";

/** It is never changed, and never handed out. */
export interface Snapshot {
  /** With `packed`, the whole game. Only Rust reads that. */
  readonly start: string;
  readonly packed: readonly number[];
  readonly variant: string;
  readonly position: string;
  readonly turn: Side;
  readonly seat: Seat;
  readonly sides: Readonly<Record<Seat, Side | null>>;
  readonly phase: Phase;
  readonly ending: Ending | null;
  /** The names of the moves that undo and redo walk along. The first `plies` are played. */
  readonly line: readonly string[];
  readonly plies: number;
  readonly lastMove: Move | null;
  readonly isOnMainLine: boolean;
}

/** The arguments by which the wasm takes a game. */
export const whole = ({ start, packed }: Snapshot) => [start, Uint16Array.from(packed)] as const;
