import { GameError } from "./error.ts";
import type { Answer, JobKind, Order, Progress } from "./jobs.ts";
import type { Team } from "./team.ts";

export interface Listeners<SoFar> {
  signal?: AbortSignal | undefined;
  onProgress?: ((soFar: SoFar) => void) | undefined;
}

interface Waiting {
  start(team: Team): void;
  fail(error: unknown): void;
}

/** The engine's wasm, and all the code that runs it, is a part of its own. */
export const loadEngine = () =>
  import("./team.ts").catch((cause: Error) => {
    throw new GameError("engine-failed", `The engine did not load: ${cause.message}`, { cause });
  });

/** One engine's requests, run one after another since they share its table. */
export class Queue {
  #team: Team | undefined;
  #waiting = new Set<Waiting>();
  #current: Waiting | undefined;
  #closed = false;

  constructor(private workerUrl: string | undefined) {}

  async run<Kind extends JobKind>(
    job: Order & { kind: Kind },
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
      const hear = (soFar: unknown) => {
        try {
          if (request === this.#current) onProgress?.(soFar as Progress<Kind>);
        } catch (error) {
          request.fail(error);
        }
      };
      const request: Waiting = {
        fail: (error) => settle(() => reject(error)),
        start: (team) =>
          team
            .run(job, hear)
            .then((answer) => settle(() => resolve(answer as Answer<Kind>)), request.fail),
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.add(request);
      if (this.#team) this.#advance();
      else this.#connect().catch(request.fail);
    });
  }

  close(): void {
    this.#closed = true;
    this.#team?.leave();
    this.#team = undefined;
    for (const request of this.#waiting) request.fail(aborted());
  }

  /** Requests wait here for the download, so neither their time nor the watchdog's runs. */
  async #connect(): Promise<void> {
    const { Team } = await loadEngine();
    if (this.#closed) return;
    this.#team ??= new Team(this.workerUrl);
    this.#advance();
  }

  #remove(request: Waiting): void {
    this.#waiting.delete(request);
    if (request !== this.#current) return;
    this.#current = undefined;
    this.#team?.cancel();
    this.#advance();
  }

  #advance(): void {
    if (this.#current || !this.#team) return;
    [this.#current] = this.#waiting;
    this.#current?.start(this.#team);
  }
}

const aborted = () => new DOMException("The search was stopped", "AbortError");
