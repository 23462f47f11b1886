import type { Look } from "../../families/index.ts";
import type { Size } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import { highContrast } from "./high-contrast.ts";
import { lava } from "./lava.ts";
import type { Painter } from "./painter.ts";
import { pen } from "./pen.ts";
import { wood } from "./wood.ts";

/** The rim's share of the longer side. */
const MARGINS: Readonly<Record<Look, number>> = { pen: 0.075, wood: 0.042, lava: 0.068 };

/** The rim around the cells, in cells. */
export const marginOf = (look: Look, { width, height }: Size) =>
  Math.max(width, height) * MARGINS[look];

export function painterFor(look: Look, theme: Theme): Painter {
  if (look === "pen") return pen(theme);
  if (theme.forced) return highContrast(look);
  return look === "wood" ? wood(theme) : lava(theme);
}
