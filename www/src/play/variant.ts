import type { Side } from "../engine/index.ts";

/** The games of the picker. Every variant belongs to exactly one. */
export const GAMES = ["tictactoe", "gomoku", "konane", "mnk"] as const;
export type GameId = (typeof GAMES)[number];

/** The parts of a variant's name. The engine alone says which are allowed. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  /** Zero in Kōnane. */
  readonly k: number;
  /** Whether the family's one option is on: `:exact`, or `:traditional`. */
  readonly option: boolean;
}

export const isKonane = (variant: string) => variant.startsWith("konane");

export function gameOf(variant: string): GameId {
  if (isKonane(variant)) return "konane";
  if (variant.startsWith("mnk:3x3x3")) return "tictactoe";
  return variant.startsWith("mnk:15x15x5") ? "gomoku" : "mnk";
}

export function shapeOf(variant: string): Shape {
  const [, size = "", option] = variant.split(":");
  const [width = 0, height = 0, k = 0] = size.split("x").map(Number);
  return { width, height, k, option: option !== undefined };
}

/** Changes parts of a variant, lengthening the board or shortening k to keep them compatible. */
export function reshape(variant: string, change: Partial<Shape>): string {
  const { width, height, k, option } = { ...shapeOf(variant), ...change };
  if (isKonane(variant)) return `konane:${width}x${height}${option ? ":traditional" : ""}`;
  const wide = Math.max(width, height) < 3 ? 3 : width;
  return `mnk:${wide}x${height}x${Math.min(k, Math.max(wide, height))}${option ? ":exact" : ""}`;
}

export const sidesOf = (variant: string): readonly [Side, Side] =>
  isKonane(variant) ? ["b", "w"] : ["x", "o"];

const OPPONENTS = { x: "o", o: "x", b: "w", w: "b" } as const;

export const opponent = (side: Side): Side => OPPONENTS[side];
