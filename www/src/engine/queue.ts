import { GameError } from "./error.ts";
import { compiledModule } from "./load.ts";
import type { Job } from "./protocol.ts";
import { Supervisor } from "./supervisor.ts";

export interface Listeners<Progress> {
  signal?: AbortSignal | undefined;
  onProgress?: ((soFar: Progress) => void) | undefined;
}

interface Waiting {
  start(supervisor: Supervisor): void;
  fail(error: unknown): void;
}

let lastEngine = 0;

/** One engine's requests, run one after another since they share its table. */
export class Queue {
  #engine = ++lastEngine;
  #supervisor: Supervisor | undefined;
  #waiting = new Set<Waiting>();
  #current: Waiting | undefined;
  #closed = false;

  constructor(private workerUrl: string | undefined) {}

  async run<Answer, Progress>(job: Job, listeners: Listeners<Progress>): Promise<Answer> {
    const { signal, onProgress } = listeners;
    if (this.#closed) throw new GameError("engine-closed", "This engine is closed: make a new one");
    const module = await compiledModule();
    if (this.#closed || signal?.aborted) throw aborted();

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
            job: { ...job, progress: Boolean(onProgress) },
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
      this.#supervisor ??= Supervisor.join(this.#engine, module, this.workerUrl);
      this.#waiting.add(request);
      this.#advance();
    });
  }

  close(): void {
    this.#closed = true;
    this.#supervisor?.leave(this.#engine);
    this.#supervisor = undefined;
    for (const request of this.#waiting) request.fail(aborted());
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
