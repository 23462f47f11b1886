import type { Side } from "../../engine/index.ts";
import type { Look } from "../../families/index.ts";
import { centre, fileName, type Layout, layOut, type Point, type Size } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import { around, blank, write } from "./brush.ts";
import { lava } from "./lava.ts";
import { type Context, type Painter, VARIETIES } from "./painter.ts";
import { pen } from "./pen.ts";
import { plain } from "./plain.ts";
import { forgetTextures } from "./texture.ts";
import { wood } from "./wood.ts";

/** A painter's work at one size, painted once, so that a frame only copies pixels. */
export interface Kit {
  readonly painter: Painter;
  readonly layout: Layout;
  /** The empty board in strips, by their top edge. */
  readonly strips: Map<number, HTMLCanvasElement>;
  readonly sprites: Map<string, HTMLCanvasElement>;
  /** What is left to paint. Without a GPU, all of it at once would freeze the page. */
  readonly chores: (() => HTMLCanvasElement)[];
}

export function painterFor(look: Look, theme: Theme): Painter {
  if (look === "pen") return pen(theme);
  if (theme.forced) return plain(look);
  return look === "wood" ? wood(theme) : lava(theme);
}

/** Kits in order of last use. Pictures of one size share one, as do boards. */
const kits = new Map<string, Kit>();
const KEPT_PIXELS = 4e6;

/** The kit for a canvas that is `width` of its own pixels wide. */
export function kitFor(look: Look, size: Size, theme: Theme, width: number, ratio: number): Kit {
  const key = JSON.stringify([look, size.width, size.height, theme, width, ratio]);
  const kit = kits.get(key) ?? makeKit(painterFor(look, theme), size, width, ratio);
  kits.delete(key);
  let pixels = [...kits.values()].reduce((sum, each) => sum + area(each), 0);
  for (const [oldKey, old] of kits) {
    if (pixels <= KEPT_PIXELS) break;
    pixels -= area(old);
    kits.delete(oldKey);
  }
  kits.set(key, kit);
  return kit;
}

const area = ({ layout }: Kit) => layout.canvas.width * layout.canvas.height;

/** A lost graphics context wipes every canvas, these too. */
export function forgetKits(): void {
  kits.clear();
  forgetTextures();
}

const STRIP_PIXELS = 120_000;

function makeKit(painter: Painter, size: Size, width: number, ratio: number): Kit {
  const layout = layOut(size, painter.margin(size), width, ratio);
  const kit: Kit = { painter, layout, strips: new Map(), sprites: new Map(), chores: [] };
  const rows = Math.ceil(STRIP_PIXELS / width);
  if (painter.texture) kit.chores.push(painter.texture);
  for (let top = 0; top < layout.canvas.height; top += rows) {
    kit.chores.push(() => strip(kit, top, Math.min(rows, layout.canvas.height - top)));
  }
  for (const side of painter.sidesAtStart ?? []) {
    for (let variety = 0; variety < VARIETIES; variety++)
      kit.chores.push(() => sprite(kit, side, variety));
  }
  return kit;
}

/** Does chores for about `milliseconds`, and tells whether the kit is ready. */
export function prepare({ chores }: Kit, milliseconds: number): boolean {
  const deadline = performance.now() + milliseconds;
  while (chores.length > 0 && performance.now() < deadline) {
    const painted = chores.shift()?.();
    // Browsers put off painting a canvas until it is used.
    if (painted) blank(1).drawImage(painted, 0, 0);
  }
  return chores.length === 0;
}

function strip({ painter, layout, strips }: Kit, top: number, height: number): HTMLCanvasElement {
  const context = blank(layout.canvas.width, height);
  context.translate(0, -top);
  painter.ground(context, layout);
  coordinates(context, layout, painter.palette.text);
  context.canvas.addEventListener("contextlost", forgetKits);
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

function sprite({ painter, layout, sprites }: Kit, side: Side, variety: number) {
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
export function stamp(
  context: Context,
  kit: Kit,
  side: Side,
  variety: number,
  at: Point,
  scale = 1,
) {
  const image = sprite(kit, side, variety);
  const size = image.width * scale;
  context.drawImage(image, Math.round(at.x) - size / 2, Math.round(at.y) - size / 2, size, size);
}
