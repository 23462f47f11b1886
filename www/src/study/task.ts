import type { StudyHost } from "../kit/study.ts";
import { alert } from "../kit/widgets.ts";

/** One piece of work for the engine at a time: starting another drops the last. */
export class Task {
  #controller: AbortController | null = null;
  #failure = "";

  constructor(private readonly host: Pick<StudyHost, "t" | "update">) {}

  get running(): boolean {
    return this.#controller !== null;
  }

  get failed(): boolean {
    return this.#failure !== "";
  }

  start(work: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    const controller = new AbortController();
    this.#controller = controller;
    work(controller.signal)
      .catch((error: Error) => {
        if (error.name !== "AbortError" && this.#controller === controller) this.fail(error);
      })
      .finally(() => {
        if (this.#controller === controller) this.#controller = null;
        this.host.update();
      });
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = null;
    this.#failure = "";
    this.host.update();
  }

  fail(error: unknown): void {
    this.#failure = this.host.t.error(error);
    this.host.update();
  }

  /** Says why the last work failed, if it did. */
  alert() {
    return alert(this.#failure);
  }
}
