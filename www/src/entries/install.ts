import { define } from "../element/element.ts";
import { Engine, Game, GameError, GameTree, init, minimax } from "../engine/index.ts";

/** Defines the element and the global `Plyground`. */
export function install(): void {
  // When the script is loaded twice, the element stays the first one's, and so must the API.
  const scope = globalThis as { Plyground?: { init?: unknown } };
  if (!scope.Plyground?.init)
    Object.assign(scope, { Plyground: { init, Game, Engine, GameError, GameTree, minimax } });

  define();
}
