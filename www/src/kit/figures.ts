/** The little drawings: faces, hands and confetti. Their motion is in styles/figures.ts. */

import { html, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { afterFrame } from "./after-frame.ts";
import { LazyPart } from "./lazy-part.ts";

type Art = typeof import("./art/index.ts");

/** Those on show that have only their stand-in. */
const waiting = new Set<Drawing>();

/** Shared by all elements of a page. It waits for a frame, so that no figure delays the board. */
const art = new LazyPart<Art>(
  () => afterFrame().then(() => import("./art/index.ts")),
  () => {
    for (const drawing of waiting) drawing.fillIn();
  },
);

/** Shows what `draw` picks from the art, and until that has loaded a stand-in. */
class Drawing extends AsyncDirective {
  #draw: ((art: Art) => unknown) | undefined;

  render(draw: (art: Art) => unknown, standIn: unknown) {
    if (art.loaded) return draw(art.loaded);
    this.#draw = draw;
    if (this.isConnected) waiting.add(this);
    return standIn;
  }

  fillIn(): void {
    if (!art.loaded) return;
    waiting.delete(this);
    this.setValue(this.#draw?.(art.loaded));
  }

  protected override disconnected(): void {
    waiting.delete(this);
  }
}

const drawing = directive(Drawing);

const BLANK_FACE = html`<span class="drawing face"></span>`;

/** Asks for the art, and draws with it. After a failure, the next rendering asks again. */
export function figure(draw: (art: Art) => unknown, standIn: unknown = BLANK_FACE) {
  void art.load();
  return drawing(draw, standIn);
}

/** What lights the figures, once one has asked for the art. An element shows it once. */
export const lamp = () => drawing((art) => art.LIGHT, nothing);

/** Thirty scraps, each thrown its own way: multiples of the golden angle never bunch. */
export const confetti = () =>
  html`<div class="confetti">${Array.from(
    { length: 30 },
    (_, i) =>
      html`<i .style=${`--turn:${i * 137.5}deg;--reach:${12 + ((i * i * 7) % 37)}cqw`}></i>`,
  )}</div>`;
