// The npm entry `plyground/element`. Importing it defines <ply-ground>, wherever there is a DOM.
// The types here are all of the element that is supported; that it is made with Lit is not.

import type { Game, Side } from "../engine/index.ts";
import type { Opponent } from "../play/opponent.ts";

export type { Opponent };

interface OwnEvents {
  ready: CustomEvent<null>;
  change: CustomEvent<{ position: string; cause: string }>;
  move: CustomEvent<{ move: string; position: string; by: "human" | "computer" }>;
  gameover: CustomEvent<{ winner: Side | null; reason: string; line: number[]; position: string }>;
  error: CustomEvent<{ message: string; code?: string; attribute?: string; cause?: unknown }>;
  puzzle: CustomEvent<{ solved: boolean; attempts: number }>;
}

export interface PlyGroundEventMap extends Omit<HTMLElementEventMap, keyof OwnEvents>, OwnEvents {}

type Listening = <Type extends keyof PlyGroundEventMap>(
  type: Type,
  listener: (event: PlyGroundEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

export interface PlyGroundElement extends HTMLElement, Optional<AttributeProperties> {
  /** A copy of the game on show; null until the rules have loaded. */
  readonly game: Game | null;
  /** All visible text in English, by key. Set some keys to replace them, in any language. */
  messages: Readonly<Record<string, string>>;
  /** With null, the engine plays. */
  opponent?: Opponent | null | undefined;
  /** Plays for the human whose turn it is, or throws a `GameError` and changes nothing. */
  play(move: string): void;
  undo(): void;
  redo(): void;
  hint(): void;
  newGame(): void;
  addEventListener: Listening & HTMLElement["addEventListener"];
  removeEventListener: Listening & HTMLElement["removeEventListener"];
}

/** The attributes, as JSX sets them. */
interface Attributes {
  variant: string;
  position: string;
  moves: string;
  at: number | string;
  tree: string;
  mode: "play" | "two-players" | "friend" | "watch" | "analyse" | "puzzle";
  puzzle: "win" | "fours" | "defence";
  side: Side;
  first: "human" | "computer";
  level: number | string;
  think: number | string;
  clock: string;
  autostart: boolean | "";
  search: "minimax" | "alpha-beta" | "table";
  depth: number | string;
  order: "reading" | "best" | "worst";
  evaluation: string;
  step: number | string;
  exercise: boolean | "" | "on" | "off";
  controls: string;
  theme: "auto" | "light" | "dark";
  banter: boolean | "on" | "off";
  "storage-key": string;
  "worker-url": string;
}

type Settable = Attributes & { messages: PlyGroundElement["messages"]; opponent: Opponent };

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Tail>}`
  : Name;

/** A property holds whatever text its attribute was given. */
type AttributeProperties = {
  [Name in keyof Attributes as CamelCase<Name>]: Attributes[Name] | string;
};

/** React 19 listens to a custom element's `move` event through `onmove`. */
type Listeners = { [Type in keyof OwnEvents as `on${Type}`]: (event: OwnEvents[Type]) => void };

type Optional<Props> = { [Name in keyof Props]?: Props[Name] | null | undefined };

declare global {
  // This merges with React's types where a project has them, and needs none where it has not.
  namespace React {
    interface HTMLAttributes<T> {}
    interface RefAttributes<T> {}
    namespace JSX {
      interface IntrinsicElements {
        "ply-ground": HTMLAttributes<PlyGroundElement> &
          RefAttributes<PlyGroundElement> &
          Optional<Settable & Listeners>;
      }
    }
  }

  interface HTMLElementTagNameMap {
    "ply-ground": PlyGroundElement;
  }
}

// An import would run Lit, which needs a DOM, before any check could. The bundler resolves this.
declare function require(path: "../element/element.ts"): { define(): void };

if (typeof customElements !== "undefined") require("../element/element.ts").define();
