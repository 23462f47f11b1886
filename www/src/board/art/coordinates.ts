import { centre, fileName, type Layout } from "../geometry.ts";
import type { Context } from "./painter.ts";
import { write } from "./shapes.ts";

/** Files below and ranks to the left, if the rim is wide enough to read them. */
export function coordinates(context: Context, layout: Layout, colour: string): void {
  const { size, margin, unit, ratio } = layout;
  const font = Math.min(13 * ratio, margin * 0.7, unit * 0.55);
  if (margin < 10 * ratio || font < 7 * ratio) return;
  const out = Math.max(font * 0.6, margin * 0.36);
  for (let column = 0; column < size.width; column++) {
    const at = { x: centre(layout, column).x, y: margin + size.height * unit + out - font * 0.2 };
    write(context, fileName(column), at, font, colour);
  }
  for (let row = 0; row < size.height; row++) {
    const at = { x: margin - out, y: centre(layout, row * size.width).y };
    write(context, String(size.height - row), at, font, colour);
  }
}
