/** Still pictures for Lit templates. */

import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import { forgetBitmaps } from "./art/bitmaps.ts";
import { paintPicture, paintPiece, sizePicture, sizePiece } from "./picture.ts";
import { whenFree } from "./start-up.ts";
import { watchTheme } from "./theme.ts";
import type { Picture } from "./view.ts";

/**
 * Makes a Lit directive for a canvas, which paints it when the arguments or the theme change.
 * `reserve` gives it its size at once, so that nothing shifts when it is painted later.
 */
function painted<Args extends unknown[]>(
  paint: (canvas: HTMLCanvasElement, ...args: Args) => void,
  reserve: (canvas: HTMLCanvasElement, ...args: Args) => void,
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
        reserve(canvas, ...args);
        watchTheme(canvas, () => this.repaint?.());
        canvas.addEventListener("contextrestored", () => {
          forgetBitmaps();
          this.repaint?.();
        });
      }
      this.shown = wanted;
      this.repaint = () => paint(canvas, ...args);
      whenFree(() => this.repaint?.());
      return noChange;
    }
  }
  return directive(Painted);
}

/** `<canvas ${picture(view, 96)}></canvas>` */
export const picture = painted<[picture: Picture, width: number]>(paintPicture, sizePicture);

/** For a square board that never changes. Its view is made only when it is painted. */
export const squarePicture = painted<[view: () => Picture, size: number]>(
  (canvas, view, size) => paintPicture(canvas, view(), size),
  (canvas, _view, size) => {
    canvas.width = canvas.height = size;
    canvas.style.width = `${size}px`;
  },
);

/** `<canvas ${piece("wood", "x", 32)}></canvas>` */
export const piece = painted(paintPiece, (canvas, _look, _side, size) => sizePiece(canvas, size));
