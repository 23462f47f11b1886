import type { Look } from "../../families/index.ts";
import type { Theme } from "../theme.ts";
import { highContrast } from "./high-contrast.ts";
import { lava } from "./lava.ts";
import type { Painter } from "./painter.ts";
import { pen } from "./pen.ts";
import { wood } from "./wood.ts";

export function painterFor(look: Look, theme: Theme): Painter {
  if (look === "pen") return pen(theme);
  if (theme.forced) return highContrast(look);
  return look === "wood" ? wood(theme) : lava(theme);
}
