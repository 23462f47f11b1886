/** Still pictures of a position or of one piece. */

import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Side } from "../engine/index.ts";
import type { Look } from "../families/index.ts";
import { around, contextOf } from "./art/brush.ts";
import { forgetKits, kitFor, painterFor, prepare } from "./art/kit.ts";
import { stillness } from "./motion.ts";
import { drawScene } from "./scene.ts";
import { themeOf, watchTheme } from "./theme.ts";
import type { Picture } from "./view.ts";

/** Paints a position `width` CSS pixels wide, with `ratio` pixels to each. */
export function paintPicture(
  canvas: HTMLCanvasElement,
  picture: Picture,
  width: number,
  ratio = devicePixelRatio,
): void {
  const look = picture.look;
  const kit = kitFor(look, picture.board, themeOf(canvas), Math.ceil(width * ratio), ratio);
  prepare(kit, Number.POSITIVE_INFINITY);
  Object.assign(canvas, kit.layout.canvas);
  canvas.style.width = `${width}px`;
  canvas.style.borderRadius = look === "lava" ? "" : `${Math.min(8, width / 14)}px`;
  drawScene({ context: contextOf(canvas), kit, picture, motion: stillness(), now: 0 });
}

/** Paints one mark or stone, `size` CSS pixels square. */
export function paintPiece(canvas: HTMLCanvasElement, look: Look, side: Side, size: number) {
  const pixels = Math.ceil(size * devicePixelRatio);
  const context = contextOf(canvas);
  canvas.width = canvas.height = pixels;
  canvas.style.width = canvas.style.height = `${size}px`;
  // A pen's mark fills less of its cell than a stone with its shadow does.
  const zoom = { pen: 1.35, wood: 0.8, lava: 0.96 }[look];
  around(context, { x: pixels / 2, y: pixels / 2 }, pixels * zoom, () =>
    painterFor(look, themeOf(canvas)).piece(context, side, 1),
  );
}

/** Makes a Lit directive for a canvas, which paints it when the arguments or the theme change. */
function painted<Args extends unknown[]>(
  paint: (canvas: HTMLCanvasElement, ...args: Args) => void,
) {
  class Painted extends Directive {
    private shown = "";
    private repaint?: () => void;

    render(..._args: Args) {
      return noChange;
    }

    override update({ element }: ElementPart, args: Args) {
      const canvas = element as HTMLCanvasElement;
      const wanted = JSON.stringify([args, devicePixelRatio]);
      if (wanted === this.shown) return noChange;
      if (!this.repaint) {
        canvas.width = canvas.height = 0;
        watchTheme(canvas, () => this.repaint?.());
        canvas.addEventListener("contextrestored", () => {
          forgetKits();
          this.repaint?.();
        });
      }
      this.shown = wanted;
      this.repaint = () => paint(canvas, ...args);
      // By then the canvas is in the document, and has a theme.
      queueMicrotask(this.repaint);
      return noChange;
    }
  }
  return directive(Painted);
}

/** `<canvas ${picture(view, 96)}></canvas>` */
export const picture = painted<[picture: Picture, width: number]>(paintPicture);

/** `<canvas ${piece("wood", "x", 32)}></canvas>` */
export const piece = painted(paintPiece);
