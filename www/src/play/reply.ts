/** The move of a seat in which no human sits: the engine's, or that of the host's `opponent`. */

import { shown } from "../engine/error.ts";
import type { Game } from "../engine/index.ts";
import type { Clock } from "./clock.ts";
import type { Opponent } from "./opponent.ts";
import type { MatchServices } from "./services.ts";
import { type Setup, TOP_LEVEL } from "./setup.ts";

export interface Turn {
  readonly game: Game;
  readonly setup: Setup;
  /** It runs when a reply begins, and is stopped once the move is chosen or has failed. */
  readonly clock: Clock;
  readonly services: MatchServices;
  /** Aborts when the turn ends. */
  readonly signal: AbortSignal;
  /** The clock runs again, after a wait that was not charged. */
  resumed(): void;
}

/** What the host's function did wrong. */
export class OpponentError extends Error {
  readonly code: string;
  /** What it threw, or the refusal of its move, as an Error. */
  readonly reason: Error;

  constructor(
    readonly fault: "failed" | "illegal" | "late",
    cause: unknown,
  ) {
    const text = (cause as Error | undefined)?.message ?? cause;
    const reason =
      cause instanceof Error ? cause : new Error(typeof text === "string" ? text : shown(text));
    super(`opponent: ${reason.message}`, { cause });
    this.code = `opponent-${fault}`;
    this.reason = reason;
  }
}

export async function askEngine(turn: Turn): Promise<string> {
  const { game, setup, clock, services, signal } = turn;
  const { level, mode } = setup;
  const limits = timeFor(turn);
  const seen = services.settle(mode);
  const loading = clock.control && services.warmUp?.(level, signal);
  if (loading) await offTheClock(loading, turn);
  const best = await services
    .player(level)
    .bestMove(game, { level, signal, ...limits })
    // Neither the wait that follows, which is for the viewer's sake, nor a failure is charged.
    .finally(() => signal.aborted || clock.run(null));
  signal.throwIfAborted();
  await seen;
  return best.move;
}

/** With neither a clock nor more than the usual second, the level's own budget holds. */
function timeFor({ game, setup, clock }: Turn): { timeMs?: number } {
  const seconds = setup.level === TOP_LEVEL ? (setup.think ?? 1) : 1;
  if (!clock.control && seconds === 1) return {};
  const share = clock.left(game.seat) / (clock.control?.perMove ? 2 : 25);
  return { timeMs: Math.ceil(Math.min(share, 1000 * seconds)) };
}

/**
 * The function is asked only once the last move has been seen. So one that works on the page's
 * thread stalls no animation, and its answer is played at once, with no wait in which to be lost.
 */
export async function askOpponent(opponent: Opponent, turn: Turn): Promise<string> {
  const { game, setup, clock, services, signal } = turn;
  const { seat } = game;
  await offTheClock(services.settle(setup.mode), turn);

  let isTold = false;
  const tellLate = (cause: string) => {
    // Nothing more is expected of a function that the host has replaced.
    if (!isTold && services.opponent() === opponent)
      services.report(new OpponentError("late", cause));
    isTold = true;
  };
  signal.addEventListener("abort", () => clock.left(seat) === 0 && tellLate("its time ran out"));

  let answer: Awaited<ReturnType<Opponent>>;
  try {
    if (typeof opponent !== "function")
      throw new Error(`expected a function, not ${shown(opponent)}`);
    answer = await opponent(game.clone(), { signal });
  } catch (cause) {
    throw new OpponentError("failed", cause);
  } finally {
    if (!signal.aborted) clock.run(null);
  }
  if (signal.aborted && answer) tellLate("it answered after its turn had ended");
  try {
    return game.clone().play(answer).name;
  } catch (cause) {
    throw new OpponentError("illegal", cause);
  }
}

async function offTheClock(wait: Promise<void>, turn: Turn): Promise<void> {
  const { game, clock, signal } = turn;
  clock.run(null);
  await wait;
  signal.throwIfAborted();
  clock.run(game.seat);
  turn.resumed();
  signal.throwIfAborted();
}
