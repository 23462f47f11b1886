/** The empty board and the pieces, painted once for each size, so that a frame only copies pixels. */

import type { Side } from "../../engine/index.ts";
import type { Look } from "../../families/index.ts";
import { centre, fileName, type Layout, layOut, type Point, type Size } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import { painterFor } from "./looks.ts";
import { type Context, type Painter, VARIETIES } from "./painter.ts";
import { around, blank, write } from "./shapes.ts";
import { forgetTextures } from "./texture.ts";

export interface Bitmaps {
  readonly painter: Painter;
  readonly layout: Layout;
  /** The empty board in strips, by their top edge. */
  readonly strips: Map<number, HTMLCanvasElement>;
  readonly sprites: Map<string, HTMLCanvasElement>;
  /** What is left to paint. Without a GPU, all of it at once would freeze the page. */
  readonly pending: (() => HTMLCanvasElement)[];
}

/** In order of last use. Pictures and boards of one size share an entry. */
const cache = new Map<string, Bitmaps>();
const KEPT_PIXELS = 4e6;

/** The bitmaps for a canvas that is `width` of its own pixels wide. */
export function bitmapsFor(
  look: Look,
  size: Size,
  theme: Theme,
  width: number,
  ratio: number,
): Bitmaps {
  const key = JSON.stringify([look, size.width, size.height, theme, width, ratio]);
  const bitmaps = cache.get(key) ?? planBitmaps(painterFor(look, theme), size, width, ratio);
  cache.delete(key);
  let pixels = [...cache.values()].reduce((sum, each) => sum + area(each), 0);
  for (const [oldKey, old] of cache) {
    if (pixels <= KEPT_PIXELS) break;
    pixels -= area(old);
    cache.delete(oldKey);
  }
  cache.set(key, bitmaps);
  return bitmaps;
}

const area = ({ layout }: Bitmaps) => layout.canvas.width * layout.canvas.height;

/** A lost graphics context wipes every canvas, these too. */
export function forgetBitmaps(): void {
  cache.clear();
  forgetTextures();
}

const STRIP_PIXELS = 120_000;

function planBitmaps(painter: Painter, size: Size, width: number, ratio: number): Bitmaps {
  const layout = layOut(size, painter.margin(size), width, ratio);
  const bitmaps: Bitmaps = { painter, layout, strips: new Map(), sprites: new Map(), pending: [] };
  const rows = Math.ceil(STRIP_PIXELS / width);
  if (painter.texture) bitmaps.pending.push(painter.texture);
  for (let top = 0; top < layout.canvas.height; top += rows) {
    bitmaps.pending.push(() => strip(bitmaps, top, Math.min(rows, layout.canvas.height - top)));
  }
  for (const side of painter.sidesAtStart ?? []) {
    for (let variety = 0; variety < VARIETIES; variety++)
      bitmaps.pending.push(() => sprite(bitmaps, side, variety));
  }
  return bitmaps;
}

/** Paints for about `milliseconds`, and tells whether the bitmaps are ready. */
export function prepare({ pending }: Bitmaps, milliseconds: number): boolean {
  const deadline = performance.now() + milliseconds;
  while (pending.length > 0 && performance.now() < deadline) {
    const painted = pending.shift()?.();
    // Browsers put off painting a canvas until it is used.
    if (painted) blank(1).drawImage(painted, 0, 0);
  }
  return pending.length === 0;
}

function strip(
  { painter, layout, strips }: Bitmaps,
  top: number,
  height: number,
): HTMLCanvasElement {
  const context = blank(layout.canvas.width, height);
  context.translate(0, -top);
  painter.ground(context, layout);
  coordinates(context, layout, painter.palette.text);
  context.canvas.addEventListener("contextlost", forgetBitmaps);
  strips.set(top, context.canvas);
  return context.canvas;
}

/** Files below and ranks to the left, if the rim is wide enough to read them. */
function coordinates(context: Context, layout: Layout, colour: string): void {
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

/** A sprite's side, in cells: room for the shadow. */
const SPRITE = 1.3;

function sprite({ painter, layout, sprites }: Bitmaps, side: Side, variety: number) {
  const key = side + (variety % VARIETIES);
  let canvas = sprites.get(key);
  if (!canvas) {
    const half = Math.ceil((layout.unit * SPRITE) / 2);
    const context = blank(half * 2);
    around(context, { x: half, y: half }, layout.unit, () =>
      painter.piece(context, side, variety % VARIETIES),
    );
    canvas = context.canvas;
    sprites.set(key, canvas);
  }
  return canvas;
}

/** Draws a piece. At its natural size it lands on whole pixels, and so stays sharp. */
export function drawPiece(
  context: Context,
  bitmaps: Bitmaps,
  side: Side,
  variety: number,
  at: Point,
  scale = 1,
) {
  const image = sprite(bitmaps, side, variety);
  const size = image.width * scale;
  context.drawImage(image, Math.round(at.x) - size / 2, Math.round(at.y) - size / 2, size, size);
}
