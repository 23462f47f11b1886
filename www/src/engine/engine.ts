import { text } from "./arguments.ts";
import { GameError, shown } from "./error.ts";
import type { Game } from "./game.ts";
import type { Answer, JobKind, Order, Progress } from "./jobs.ts";
import { checkLimits, PUZZLE_LIMITS, REVIEW_LIMITS, SEARCH_LIMITS } from "./limits.ts";
import { type Listeners, Queue } from "./queue.ts";
import type {
  Analysis,
  EngineOptions,
  Limits,
  Proof,
  Puzzle,
  PuzzleOptions,
  ReviewedMove,
  ReviewLimits,
} from "./types.ts";

const queues = new WeakMap<Engine, Queue>();

/** Frees the memory and the thread of an engine that was dropped without `close`. */
let forgotten: FinalizationRegistry<Queue> | undefined;

/**
 * Searches a copy of a game, off the caller's thread, and remembers what it learnt for the next
 * move. One engine's requests run in order; different engines take turns.
 */
export class Engine {
  constructor(options?: EngineOptions) {
    const queue = new Queue(options?.workerUrl ? String(options.workerUrl) : undefined);
    queues.set(this, queue);
    forgotten ??= new FinalizationRegistry((queue) => queue.close());
    forgotten.register(this, queue);
  }

  /** When a limit runs out, the best move so far. Rejects if the game is over. */
  bestMove(game: Game, limits: Limits = {}): Promise<Analysis> {
    return search(this, "best-move", game, limits);
  }

  /** One entry for each legal move, best first. */
  analyse(game: Game, limits: Limits<Analysis[]> = {}): Promise<Analysis[]> {
    return search(this, "analyse", game, limits);
  }

  /** The result with best play, or null if a limit runs out first. With none, it runs until done. */
  solve(game: Game, limits: Limits<{ nodes: number }> = {}): Promise<Proof | null> {
    return search(this, "solve", game, limits);
  }

  /** One entry for each move of the game's history. The limits hold for each position. */
  async review(game: Game, limits: ReviewLimits = {}): Promise<ReviewedMove[]> {
    checkGame(game);
    checkLimits(limits, REVIEW_LIMITS);
    const { signal, onProgress, ...bounds } = limits;
    const moves = game.history;
    const { chances, mistakes } = await runJob<"whole-review">(
      this,
      { ...bounds, kind: "whole-review", position: game.start, moves, anew: true },
      { signal, onProgress: ({ remaining }) => onProgress?.({ remaining: remaining.length }) },
    );
    return moves.map((move, index) => {
      const [left = null, fault] = [chances[index], mistakes.find((it) => it.index === index)];
      const verdict = fault ? (fault.blunder ? "blunder" : "mistake") : left && "good";
      return { move, chances: left, verdict, better: fault?.better ?? null };
    });
  }

  /** A position with a forced win as long as `difficulty`, or else the longest that turns up. */
  async puzzle(options: PuzzleOptions): Promise<Puzzle> {
    if (Object(options) !== options) {
      const expected = 'expected options such as { variant: "konane" }';
      throw new GameError("bad-variant", `${expected}, not ${shown(options)}`);
    }
    const { variant, ...limits } = options;
    text(variant, "bad-variant", 'a variant such as "konane"');
    checkLimits(limits, PUZZLE_LIMITS);
    const { difficulty = 2, seed = Math.floor(Math.random() * 2 ** 32), signal } = limits;
    const job = { kind: "puzzle", variant, seed, moves: difficulty } as const;
    const { position, moves } = await runJob<"puzzle">(this, job, { signal });
    return { position, goal: moves, seed };
  }

  /** Frees the engine's memory at once. Its unfinished requests reject with an AbortError. */
  close(): void {
    queues.get(this)?.close();
  }
}

function checkGame(game: Game): void {
  if (typeof game?.position === "string") return;
  throw new GameError("bad-position", `expected a Game, not ${shown(game)}`);
}

async function search<Kind extends "best-move" | "analyse" | "solve">(
  engine: Engine,
  kind: Kind,
  game: Game,
  limits: Limits<Progress<Kind>>,
): Promise<Answer<Kind>> {
  checkGame(game);
  checkLimits(limits, SEARCH_LIMITS);
  const { signal, onProgress, ...bounds } = limits;
  const job = { ...bounds, kind, position: game.position, progress: Boolean(onProgress) };
  return runJob<Kind>(engine, job, { signal, onProgress });
}

/**
 * Resolves once the engine is downloaded and running, so that a clock need not run meanwhile.
 * @internal
 */
export async function warmUp(engine: Engine, signal?: AbortSignal): Promise<void> {
  await runJob(engine, { kind: "warm-up" }, { signal });
}

/** Engines with a request under way. A caller may well keep the promise and drop the engine. */
const working = new Set<{ engine: Engine }>();

/**
 * Queues any job that the wasm knows, or a whole review.
 * @internal
 */
export function runJob<Kind extends JobKind>(
  engine: Engine,
  job: Order & { kind: Kind },
  listeners: Listeners<Progress<Kind>>,
): Promise<Answer<Kind>> {
  const hold = { engine };
  working.add(hold);
  const queue = queues.get(engine) as Queue;
  return queue.run<Kind>(job, listeners).finally(() => working.delete(hold));
}
