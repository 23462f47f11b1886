import { Engine, warmUp } from "../engine/engine.ts";
import { loadEngine } from "../engine/queue.ts";
import { afterFrame } from "../kit/after-frame.ts";

let prefetched: Promise<void> | undefined;

/**
 * Starts to download the engine once the board is on the screen, and resolves then. A failure
 * waits until the engine is needed.
 */
export function prefetchEngine(): Promise<void> {
  prefetched ??= afterFrame().then(() => void loadEngine().catch(() => {}));
  return prefetched;
}

/** An element's two engines, each made on first need. */
export class Engines {
  #analyst: Engine | null = null;
  #player: { engine: Engine; level: number } | null = null;
  #warm: Engine | null = null;

  constructor(private readonly workerUrl: () => string | undefined) {}

  get analyst(): Engine {
    this.#analyst ??= this.#make();
    return this.#analyst;
  }

  /** Each level gets a fresh engine, or it would remember what a stronger one had worked out. */
  player(level: number): Engine {
    if (this.#player?.level === level) return this.#player.engine;
    this.#player?.engine.close();
    this.#player = { engine: this.#make(), level };
    return this.#player.engine;
  }

  warmUp(level: number, signal: AbortSignal): Promise<void> | undefined {
    const engine = this.player(level);
    if (engine === this.#warm) return undefined;
    return warmUp(engine, signal).then(() => {
      this.#warm = engine;
    });
  }

  close(): void {
    this.#analyst?.close();
    this.#player?.engine.close();
    this.#analyst = null;
    this.#player = null;
  }

  #make(): Engine {
    const workerUrl = this.workerUrl();
    return new Engine(workerUrl ? { workerUrl } : {});
  }
}
