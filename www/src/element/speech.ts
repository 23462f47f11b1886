import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Move } from "../engine/index.ts";
import type { Translate } from "../kit/messages/index.ts";
import { hintSentence } from "../kit/opening-words.ts";
import { moveSentence } from "../kit/words.ts";
import type { Flow } from "../play/flow.ts";
import type { MatchEvent } from "../play/match.ts";
import { statusOf } from "./status.ts";

/** What a screen reader is told. Sentences of one moment go together, so none cuts another off. */
export class Speech {
  #sentences: string[] = [];
  #open = false;

  constructor(
    private readonly t: Translate,
    private readonly flow: Pick<Flow, "screen" | "game" | "match">,
    private readonly changed: () => void,
  ) {}

  say(sentence: string): void {
    this.#sentences = this.#open ? [...this.#sentences, sentence] : [sentence];
    this.#open = true;
    queueMicrotask(() => {
      this.#open = false;
    });
    this.changed();
  }

  /** Tells of a move that has just been played on the board. */
  sayMove(move: Move): void {
    const { game, screen } = this.flow;
    this.say(
      moveSentence(this.t, game, move, screen.kind === "match" ? screen.match.human : undefined),
    );
  }

  sayStatus(): void {
    const { screen } = this.flow;
    if (screen.kind === "study") return;
    const [headline, detail] = statusOf(this.t, screen);
    this.say(`${headline}${/[.!?…]$/.test(headline) ? "" : "."} ${detail}`.trim());
  }

  hear(event: MatchEvent): void {
    switch (event.type) {
      case "move":
        this.sayMove(event.move);
        if (this.flow.match?.awaitsHuman) this.sayStatus();
        break;
      case "end":
        this.sayStatus();
        break;
      case "hint":
        this.say(hintSentence(this.t, this.flow.game.variant, event.move.name));
        break;
      case "undo":
      case "redo":
        this.say(this.t(`say.${event.type}`));
        this.sayStatus();
    }
  }

  /** Each announcement gets a new node, so that the same words twice are heard twice. */
  render() {
    const words = keyed(this.#sentences, html`<span>${this.#sentences.join(" ")}</span>`);
    return html`<p class="unseen" role="status">${words}</p>`;
  }
}
