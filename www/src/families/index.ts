/** The materials of a board: ink on paper, stones on wood, or pebbles on lava. */
export type Look = "pen" | "wood" | "lava";

const LARGEST_PEN_BOARD = 8;

export function lookOf(variant: string): Look {
  if (variant.startsWith("konane")) return "lava";
  if (variant === "gomoku") return "wood";
  const [, width = 0, height = 0] = /(\d+)x(\d+)/.exec(variant)?.map(Number) ?? [];
  return Math.max(width, height) > LARGEST_PEN_BOARD ? "wood" : "pen";
}
