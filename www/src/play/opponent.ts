// The package exports this type, so the file imports nothing that is not exported too.

import type { Game, Move } from "../engine/index.ts";

/** Moves in the computer's place. `game` is a copy, and `signal` aborts when the turn ends. */
export type Opponent = (
  game: Game,
  options: { signal: AbortSignal },
) => string | Move | PromiseLike<string | Move>;
