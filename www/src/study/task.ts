import { html, nothing } from "lit";

/** One piece of work for the engine at a time: starting another drops the last. */
export class Task {
  #controller: AbortController | null = null;
  #failure = "";

  constructor(private readonly changed: () => void) {}

  get running(): boolean {
    return this.#controller !== null;
  }

  start(work: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    const controller = new AbortController();
    this.#controller = controller;
    work(controller.signal)
      .catch((error: Error) => {
        if (error.name !== "AbortError" && this.#controller === controller)
          this.#failure = error.message;
      })
      .finally(() => {
        if (this.#controller === controller) this.#controller = null;
        this.changed();
      });
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = null;
    this.#failure = "";
    this.changed();
  }

  /** Says why the last work failed, if it did. */
  alert() {
    return alert(this.#failure);
  }
}

export const alert = (message: string) =>
  message ? html`<p class="alert" part="error" role="alert">${message}</p>` : nothing;
