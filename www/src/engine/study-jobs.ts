// The jobs behind the element's reviews and puzzles.

import { type Engine, runJob } from "./engine.ts";
import type { Game } from "./game.ts";
import type { Answer, Review } from "./jobs.ts";

export type {
  Defence,
  Mistake,
  Review,
  TurningPoint,
} from "./jobs.ts";

interface Stoppable {
  signal?: AbortSignal | undefined;
}

interface WinIn extends Stoppable {
  /** The attacker's own moves. */
  moves: number;
}

interface Reviewing extends Stoppable {
  moves: readonly string[];
  /** For each position. */
  nodes: number;
  /** If false, it goes on from where the engine's last review of this game was stopped. */
  anew: boolean;
  onProgress(soFar: Review): void;
}

export const review = (
  engine: Engine,
  start: string,
  { signal, onProgress, ...job }: Reviewing,
): Promise<Review> =>
  runJob<"whole-review">(
    engine,
    { ...job, kind: "whole-review", position: start },
    { signal, onProgress },
  );

/** The shortest forced win that was proved, if any, and whether a shorter one is ruled out. */
export const judge = (
  engine: Engine,
  { position }: Game,
  { signal }: Stoppable,
): Promise<Answer<"judge">> => runJob(engine, { kind: "judge", position }, { signal });

/** The toughest reply to an attacker who has `moves` left, and what is proved of their last move. */
export const defend = (
  engine: Engine,
  { position }: Game,
  { signal, moves }: WinIn,
): Promise<Answer<"defend">> => runJob(engine, { kind: "defend", position, moves }, { signal });
