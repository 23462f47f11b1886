import { GameError, shown } from "./error.ts";
import type { Game } from "./game.ts";
import type { Answer, Job, JobKind, Progress } from "./jobs.ts";
import { checkLimits } from "./limits.ts";
import { type Listeners, Queue } from "./queue.ts";
import type { Analysis, EngineOptions, Limits, Proof } from "./types.ts";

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

  /** Frees the engine's memory at once. Its unfinished requests reject with an AbortError. */
  close(): void {
    queues.get(this)?.close();
  }
}

async function search<Kind extends "best-move" | "analyse" | "solve">(
  engine: Engine,
  kind: Kind,
  game: Game,
  limits: Limits<Progress<Kind>>,
): Promise<Answer<Kind>> {
  const position = game?.position;
  if (typeof position !== "string") {
    throw new GameError("bad-position", `expected a Game, not ${shown(game)}`);
  }
  checkLimits(limits);
  const { signal, onProgress, ...bounds } = limits;
  const job = { ...bounds, kind, position, progress: Boolean(onProgress) };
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
 * Queues any job that the wasm knows.
 * @internal
 */
export function runJob<Kind extends JobKind>(
  engine: Engine,
  job: Job & { kind: Kind },
  listeners: Listeners<Progress<Kind>>,
): Promise<Answer<Kind>> {
  const hold = { engine };
  working.add(hold);
  const queue = queues.get(engine) as Queue;
  return queue.run<Kind>(job, listeners).finally(() => working.delete(hold));
}
