import { GameError, shown } from "./error.ts";

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const whole = (least: number, most: number) => (value: unknown) =>
  typeof value === "number" && Math.floor(value) === value && value >= least && value <= most;

const RULES = {
  level: ["a whole number from 1 to 8", whole(1, 8)],
  timeMs: ["a number of milliseconds, 0 or more", (ms) => typeof ms === "number" && ms >= 0],
  depth: ["a whole number of plies, 1 or more", whole(1, Number.POSITIVE_INFINITY)],
  nodes: ["a whole number, 1 or more", whole(1, Number.POSITIVE_INFINITY)],
  difficulty: ["a whole number from 1 to 4", whole(1, 4)],
  evaluate: ["a name or a function", (it) => typeof it === "string" || typeof it === "function"],
  algorithm: ['"minimax" or "alpha-beta"', (it) => it === "minimax" || it === "alpha-beta"],
  seed: ["a whole number from 0 to 2^53 - 1", whole(0, Number.MAX_SAFE_INTEGER)],
  signal: ["an AbortSignal", (signal) => typeof (signal as AbortSignal)?.aborted === "boolean"],
  onProgress: ["a function", (listener) => typeof listener === "function"],
} satisfies Record<string, Rule>;

type Name = keyof typeof RULES;

export const REVIEW_LIMITS: Name[] = ["timeMs", "depth", "nodes", "seed", "signal", "onProgress"];
export const SEARCH_LIMITS: Name[] = ["level", ...REVIEW_LIMITS];
export const PUZZLE_LIMITS: Name[] = ["difficulty", "seed", "signal"];
export const MINIMAX_OPTIONS: Name[] = ["depth", "evaluate", "algorithm"];

/** Throws unless each limit given is one of `names`, with a value that makes sense. */
export function checkLimits(
  limits: unknown,
  names: readonly Name[],
  example = "timeMs: 500",
): void {
  const refuse = (message: string) => new GameError("bad-limit", message);
  if (typeof limits !== "object" || !limits) {
    throw refuse(`expected limits such as { ${example} }, not ${shown(limits)}`);
  }
  for (const [name, value] of Object.entries(limits)) {
    if (value === undefined) continue;
    if (!names.includes(name as Name)) {
      throw refuse(`${shown(name)} is not a limit; these are: ${names.join(", ")}`);
    }
    const [wanted, holds] = RULES[name as Name];
    if (!holds(value)) throw refuse(`${name} must be ${wanted}, not ${shown(value)}`);
  }
}
