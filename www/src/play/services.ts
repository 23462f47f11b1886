import type { Engine } from "../engine/index.ts";
import type { Opponent } from "./opponent.ts";
import type { Level, MatchMode } from "./setup.ts";

/** What a match needs from the world around it. */
export interface MatchServices {
  /** The engine that chooses the computer's moves. */
  player(level: Level): Pick<Engine, "bestMove">;
  /** Resolves once that engine has loaded. Gives nothing if it has already. */
  warmUp?(level: Level, signal: AbortSignal): Promise<void> | undefined;
  /** Resolves when work that nobody waits for may start. */
  whenIdle?(): Promise<void>;
  /** Another, for hints and forecasts, so that a weak level never reads its answers. */
  analyst(): Pick<Engine, "bestMove">;
  opponent(): Opponent | null;
  /** Tells the host of a fault that is no concern of the player's. */
  report(error: unknown): void;
  wantsForecasts(): boolean;
  /** False where nothing could explain an early stop or offer to play on. */
  stopsEarly(): boolean;
  /** Resolves when the last move has been seen, so that the next may follow. */
  settle(mode: MatchMode): Promise<void>;
}
