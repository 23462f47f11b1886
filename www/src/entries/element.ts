// The npm entry `plyground/element`. Importing it defines <ply-ground>, wherever there is a DOM.
// The types here are all of the element that is supported; that it is made with Lit is not.

import type { Game, Side } from "../engine/index.ts";

export interface PlyGroundEventMap extends Omit<HTMLElementEventMap, "error"> {
  move: CustomEvent<{ move: string; position: string; by: "human" | "computer" }>;
  gameover: CustomEvent<{ winner: Side | null; reason: string; line: number[]; position: string }>;
  error: CustomEvent<{ message: string; code?: string; attribute?: string }>;
}

type Listening = <Type extends keyof PlyGroundEventMap>(
  type: Type,
  listener: (event: PlyGroundEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

export interface PlyGroundElement extends HTMLElement {
  /** A copy of the game on show; null until the rules have loaded. */
  readonly game: Game | null;
  /** All visible text, by key. Set some keys to replace them. */
  messages: Readonly<Record<string, string>>;
  /** Plays for the human whose turn it is, or throws a `GameError` and changes nothing. */
  play(move: string): void;
  undo(): void;
  newGame(): void;
  addEventListener: Listening & HTMLElement["addEventListener"];
  removeEventListener: Listening & HTMLElement["removeEventListener"];
}

declare global {
  interface HTMLElementTagNameMap {
    "ply-ground": PlyGroundElement;
  }
}

// An import would run Lit, which needs a DOM, before any check could. The bundler resolves this.
declare function require(path: "../element/element.ts"): { define(): void };

if (typeof customElements !== "undefined") require("../element/element.ts").define();
