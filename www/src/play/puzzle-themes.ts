import { describeVariant } from "../engine/variant.ts";
import { familyOf } from "../families/index.ts";
import { PUZZLE_THEMES, type PuzzleTheme } from "./schema.ts";

/** The themes that a variant has puzzles of. */
export function themesOf(variant: string): PuzzleTheme[] {
  const hasFours = familyOf(variant).hasFours?.(describeVariant(variant));
  return PUZZLE_THEMES.filter((theme) => theme !== "fours" || hasFours);
}
