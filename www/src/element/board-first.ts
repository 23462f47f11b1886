import { holdPictures } from "../board/index.ts";
import { lookOf } from "../families/index.ts";
import { afterFrame } from "../kit/after-frame.ts";
import type { App } from "./app.ts";

/**
 * Gives the first frame to the board alone, if the player can move on it. The panels around it take
 * longer to make and lay out than it takes to paint, and come in the next frame.
 */
export class BoardFirst {
  /** Only the static page asks for it, since a host's script may look for the panels at once. */
  isWanted = false;
  /** Set while the board stands alone, and resolves when the rest has been asked for. */
  pending: Promise<void> | undefined;

  constructor(private readonly update: () => void) {}

  /** Whether to leave the panels out of this rendering. */
  holds({ flow }: App): boolean {
    const takesMove = !flow.study && (flow.match?.awaitsHuman ?? flow.boardTakes === "move");
    // A board of wood or lava takes several frames to paint.
    if (this.isWanted && takesMove && lookOf(flow.game.variant) === "pen") {
      this.pending = afterFrame().then(() => this.#end());
    }
    this.isWanted = false;
    return this.pending !== undefined;
  }

  #end(): void {
    this.pending = undefined;
    void afterFrame().then(holdPictures());
    this.update();
  }
}
