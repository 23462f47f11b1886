import { GameError, shown } from "./error.ts";
import type { Limits } from "./types.ts";

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const whole = (least: number, most: number) => (value: unknown) =>
  typeof value === "number" && Math.floor(value) === value && value >= least && value <= most;

const RULES: Record<keyof Limits, Rule> = {
  level: ["a whole number from 1 to 8", whole(1, 8)],
  timeMs: ["a number of milliseconds, 0 or more", (ms) => typeof ms === "number" && ms >= 0],
  depth: ["a whole number of plies, 1 or more", whole(1, Number.POSITIVE_INFINITY)],
  nodes: ["a whole number, 1 or more", whole(1, Number.POSITIVE_INFINITY)],
  seed: ["a whole number from 0 to 2^53 - 1", whole(0, Number.MAX_SAFE_INTEGER)],
  signal: ["an AbortSignal", (signal) => typeof (signal as AbortSignal)?.aborted === "boolean"],
  onProgress: ["a function", (listener) => typeof listener === "function"],
};

/** Throws unless each limit given is one that we know, with a value that makes sense. */
export function checkLimits(limits: unknown): void {
  const refuse = (message: string) => new GameError("bad-limit", message);
  if (typeof limits !== "object" || !limits) {
    throw refuse(`expected limits such as { timeMs: 500 }, not ${shown(limits)}`);
  }
  for (const [name, value] of Object.entries(limits)) {
    if (value === undefined) continue;
    if (!Object.keys(RULES).includes(name)) {
      throw refuse(`${shown(name)} is not a limit; these are: ${Object.keys(RULES).join(", ")}`);
    }
    const [wanted, holds] = RULES[name as keyof Limits];
    if (!holds(value)) throw refuse(`${name} must be ${wanted}, not ${shown(value)}`);
  }
}
