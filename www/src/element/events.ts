import { type Cause, type Change, Changes } from "../play/changes.ts";
import { OpponentError } from "../play/reply.ts";
import type { Stage } from "../play/stage.ts";

/** The events that the element fires. Their types are in entries/element.ts. */
export class Events {
  readonly #changes = new Changes();
  /** A listener may change the position again. Its `change` waits, so that all hear them in order. */
  readonly #waiting: Change[] = [];
  #isTelling = false;
  #isReady = false;

  constructor(private readonly element: HTMLElement) {}

  emit(type: "move" | "gameover" | "puzzle" | "change" | "ready" | "error", detail?: object): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Fires `change` if the position on show is new. */
  look(stage: Stage, cause?: Cause): void {
    this.#note(stage, cause);
    this.#tell();
  }

  /** Fires `move`, and then its `change`. */
  moved(stage: Stage, detail: object): void {
    this.#note(stage, "move");
    this.emit("move", detail);
    this.#tell();
  }

  /** Fires `ready`, the first time only. */
  ready(): void {
    if (this.#isReady) return;
    this.#isReady = true;
    this.emit("ready");
  }

  report(error: unknown): void {
    const { message, code, attribute } = error as Error & { code?: string; attribute?: string };
    const cause = error instanceof OpponentError && { cause: error.cause };
    // Not in the middle of an update, where a listener's change to an attribute would be missed.
    queueMicrotask(() => this.#emitError({ message, code, attribute, ...cause }));
  }

  #note(stage: Stage, cause?: Cause): void {
    const change = this.#changes.look(stage, cause);
    if (change) this.#waiting.push(change);
  }

  #tell(): void {
    if (this.#isTelling) return;
    this.#isTelling = true;
    while (this.#waiting.length > 0) this.emit("change", this.#waiting.shift());
    this.#isTelling = false;
  }

  /** It bubbles no further than the document: `window.onerror` would take it for an exception. */
  #emitError(detail: object): void {
    const { ownerDocument } = this.element;
    const stop = (event: Event) => event.stopPropagation();
    ownerDocument.addEventListener("error", stop);
    this.emit("error", detail);
    ownerDocument.removeEventListener("error", stop);
  }
}
