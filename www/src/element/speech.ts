import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";

/** What a screen reader is told. Sentences of one moment go together, so none cuts another off. */
export class Speech {
  #sentences: string[] = [];
  #open = false;

  say(sentence: string): void {
    this.#sentences = this.#open ? [...this.#sentences, sentence] : [sentence];
    this.#open = true;
    queueMicrotask(() => {
      this.#open = false;
    });
  }

  /** Each announcement gets a new node, so that the same words twice are heard twice. */
  render() {
    const words = keyed(this.#sentences, html`<span>${this.#sentences.join(" ")}</span>`);
    return html`<p class="unseen" role="status">${words}</p>`;
  }
}
