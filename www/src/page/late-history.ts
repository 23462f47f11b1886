import type { ScreenHistory } from "./screens.ts";

/**
 * The browser's history, with the first entry written only once its screen is `shown`. Any write is
 * a navigation to the browser, and costs about as much as styling the page.
 */
export class LateHistory implements ScreenHistory {
  #isStarting = true;
  #unwritten: unknown;

  constructor(
    private readonly history: ScreenHistory,
    shown: Promise<void>,
  ) {
    void shown.then(() => this.#write());
  }

  get state(): unknown {
    return this.#unwritten ?? this.history.state;
  }

  replaceState(state: unknown): void {
    this.#unwritten = state;
    if (!this.#isStarting) this.#write();
  }

  pushState(state: unknown, unused: string, url?: string | URL | null): void {
    this.#write();
    this.history.pushState(state, unused, url);
  }

  #write(): void {
    if (this.#unwritten) this.history.replaceState(this.#unwritten, "");
    this.#isStarting = false;
    this.#unwritten = undefined;
  }
}
