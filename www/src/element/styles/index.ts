import type { CSSResult } from "lit";
import { boardStyles } from "../../board/index.ts";
import { controls } from "./controls.ts";
import { dialog } from "./dialog.ts";
import { direction } from "./direction.ts";
import { figures } from "./figures.ts";
import { layout } from "./layout.ts";
import { panels } from "./panels.ts";
import { theme } from "./theme.ts";

export const styles: CSSResult[] = [
  theme,
  layout,
  controls,
  panels,
  dialog,
  figures,
  boardStyles,
  direction,
];
