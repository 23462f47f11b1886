import { GameError } from "./error.ts";
import type { Answer, Job, JobKind, Progress } from "./jobs.ts";
import type { Supervisor } from "./supervisor.ts";

export interface Listeners<SoFar> {
  signal?: AbortSignal | undefined;
  onProgress?: ((soFar: SoFar) => void) | undefined;
}

interface Waiting {
  start(supervisor: Supervisor): void;
  fail(error: unknown): void;
}

/** The engine's wasm, and all the code that runs it, is a part of its own. */
export const loadEngine = () =>
  import("./supervisor.ts").catch((cause: Error) => {
    throw new GameError("engine-failed", `The engine did not load: ${cause.message}`, { cause });
  });

let lastEngine = 0;

/** One engine's requests, run one after another since they share its table. */
export class Queue {
  #engine = ++lastEngine;
  #supervisor: Supervisor | undefined;
  #waiting = new Set<Waiting>();
  #current: Waiting | undefined;
  #closed = false;

  constructor(private workerUrl: string | undefined) {}

  async run<Kind extends JobKind>(
    job: Job & { kind: Kind },
    listeners: Listeners<Progress<Kind>>,
  ): Promise<Answer<Kind>> {
    const { signal, onProgress } = listeners;
    if (this.#closed) throw new GameError("engine-closed", "This engine is closed: make a new one");
    if (signal?.aborted) throw aborted();

    return new Promise((resolve, reject) => {
      const settle = (deliver: () => void) => {
        signal?.removeEventListener("abort", abort);
        this.#remove(request);
        deliver();
      };
      const abort = () => request.fail(aborted());
      const request: Waiting = {
        fail: (error) => settle(() => reject(error)),
        start: (supervisor) =>
          supervisor.run(this.#engine, {
            job,
            onProgress: (json) => {
              try {
                onProgress?.(JSON.parse(json));
              } catch (error) {
                request.fail(error);
              }
            },
            resolve: (json) => settle(() => resolve(JSON.parse(json))),
            reject: request.fail,
          }),
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.add(request);
      if (this.#supervisor) this.#advance();
      else this.#connect().catch(request.fail);
    });
  }

  close(): void {
    this.#closed = true;
    this.#supervisor?.leave(this.#engine);
    this.#supervisor = undefined;
    for (const request of this.#waiting) request.fail(aborted());
  }

  /** Requests wait here for the download, so neither their time nor the watchdog's runs. */
  async #connect(): Promise<void> {
    const { Supervisor } = await loadEngine();
    if (this.#closed) return;
    this.#supervisor ??= Supervisor.join(this.#engine, this.workerUrl);
    this.#advance();
  }

  #remove(request: Waiting): void {
    this.#waiting.delete(request);
    if (request !== this.#current) return;
    this.#current = undefined;
    this.#supervisor?.cancel(this.#engine);
    this.#advance();
  }

  #advance(): void {
    if (this.#current || !this.#supervisor) return;
    [this.#current] = this.#waiting;
    this.#current?.start(this.#supervisor);
  }
}

const aborted = () => new DOMException("The search was stopped", "AbortError");
