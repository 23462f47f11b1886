// The messages between the page and a scheduler of searches, which is normally in a worker.

import type { Refusal } from "./error.ts";

/** A job for the wasm. `kind` names it; src/wasm/searcher.rs reads the rest. */
export interface Job {
  kind: string;
  position: string;
  timeMs?: number | undefined;
  [option: string]: string | number | boolean | undefined;
}

/** An engine runs one job at a time. A request's `id` is never used again. */
export type Command =
  | { type: "load"; module: WebAssembly.Module; build: string }
  | { type: "run"; engine: number; id: number; job: Job }
  | { type: "cancel"; engine: number }
  | { type: "free"; engine: number };

export type Report =
  /** The module is loaded; later, the searches are going on. */
  | { type: "alive" }
  | { type: "progress" | "done"; id: number; json: string }
  | { type: "refused"; id: number; refusal: Refusal }
  /** The scheduler is unusable. `id` is the request to blame, if one is. */
  | { type: "broken"; id?: number | undefined; cause: string };

/** A busy scheduler reports at least this often, since a worker that is killed fires no event. */
export const HEARTBEAT_MS = 250;
