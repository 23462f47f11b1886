// The wasm that a board starts with. The staged scripts have first-rules.staged.ts in this place.

export * as firstRules from "./full-rules.ts";

/** Undefined where the first rules are the full ones. */
export const importFullRules: (() => Promise<typeof import("./full-rules.ts")>) | undefined =
  undefined;
