import { Engine } from "../engine/index.ts";

/** An element's two engines, each made on first need. */
export class Engines {
  #analyst: Engine | null = null;
  #player: { engine: Engine; level: number } | null = null;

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
