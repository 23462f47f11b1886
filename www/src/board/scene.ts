import type { Animation } from "./animation.ts";
import type { Bitmaps } from "./art/bitmaps.ts";
import type { Context } from "./art/painter.ts";
import type { BoardState } from "./state.ts";
import type { Picture } from "./view.ts";

/** All that one frame is drawn from. */
export interface Scene {
  readonly context: Context;
  readonly bitmaps: Bitmaps;
  readonly picture: Picture;
  readonly animation: Animation;
  readonly now: number;
  /** Absent from a still picture. */
  readonly state?: BoardState;
}
