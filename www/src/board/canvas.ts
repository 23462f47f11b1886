/** The live board's canvas: kept sharp, repainted when its pixels are lost, and otherwise left alone. */

import { type Animation, endOf } from "./animation.ts";
import { type Bitmaps, bitmapsFor, forgetBitmaps, prepare } from "./art/bitmaps.ts";
import { contextOf } from "./art/shapes.ts";
import { shownSize } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import { cellSides, measure } from "./projection.ts";
import { drawScene } from "./render.ts";
import { holdPictures } from "./start-up.ts";
import type { BoardState } from "./state.ts";
import { type Theme, themeOf, watchTheme } from "./theme.ts";

export interface LiveCanvas {
  readonly canvas: HTMLCanvasElement;
  /** Asks for a frame. Any number of requests share one, and frames go on while anything moves. */
  redraw(): void;
  /** Whether the host has changed its colours since the last frame. No event says so. */
  hasStaleColours(): boolean;
}

/** Phones refuse canvases with a side much longer than this. */
const LONGEST_SIDE = 4096;
const PREPARE_MS = 12;

export function createCanvas(
  state: BoardState,
  animation: Animation,
  grid: Grid,
  signal: AbortSignal,
): LiveCanvas {
  const canvas = document.createElement("canvas");
  let box = { width: 0, height: 0 };
  const releasePictures = holdPictures();
  let frame = 0;
  let theme: Theme | undefined;

  /** By how much a transform or zoom enlarges the board: in quarters, so that bitmaps are reused. */
  function magnification(): number {
    const { board, orientation } = state.view;
    const onScreen =
      Math.max(...cellSides(measure(grid, board))) * shownSize(board, orientation).width;
    return Math.max(1, Math.round((4 * onScreen) / grid.element.offsetWidth) / 4 || 1);
  }

  function draw(): void {
    frame = 0;
    // Measuring would lay the page out early. The observer draws once there is a size.
    if (box.width === 0) return;
    const ratio = Math.min(
      devicePixelRatio * magnification(),
      LONGEST_SIDE / Math.max(box.width, box.height),
    );
    const width = Math.round(box.width * ratio);
    if (width < 1 || state.view.board.cells.length === 0) return;
    const { look, board, orientation } = state.view;
    theme = themeOf(canvas);
    const bitmaps = bitmapsFor(look, board, theme, width, ratio, orientation);
    // Until new bitmaps are ready, the last frame stays, stretched to fit.
    if (prepare(bitmaps, PREPARE_MS)) paint(bitmaps);
    else redraw();
  }

  function paint(bitmaps: Bitmaps): void {
    const { width, height } = bitmaps.layout.canvas;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const now = performance.now();
    drawScene({ context: contextOf(canvas), bitmaps, picture: state.view, animation, now, state });
    releasePictures();
    if (now < endOf(animation)) redraw();
  }

  function redraw(): void {
    if (!signal.aborted) frame ||= requestAnimationFrame(draw);
  }

  function watchRatio(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", redraw, { signal, once: true });
    query.addEventListener("change", watchRatio, { signal, once: true });
  }

  const sizes = new ResizeObserver(([entry]) => {
    const isFirst = box.width === 0;
    box = entry?.contentRect ?? box;
    if (!isFirst) return redraw();
    // This frame's callbacks have run, so to ask for one would show a frame with no board.
    cancelAnimationFrame(frame);
    draw();
  });
  sizes.observe(canvas);
  watchRatio();
  watchTheme(canvas, redraw);
  matchMedia("(forced-colors: active)").addEventListener("change", redraw, { signal });
  const repaint = () => {
    forgetBitmaps();
    redraw();
  };
  canvas.addEventListener("contextrestored", repaint);
  // Some browsers drop a hidden tab's pixels without a word.
  document.addEventListener("visibilitychange", repaint, { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    cancelAnimationFrame(frame);
  });
  // Reading the theme makes the browser lay the page out, so it is left to a frame that is due.
  const hasStaleColours = () =>
    frame === 0 && JSON.stringify(themeOf(canvas)) !== JSON.stringify(theme);
  return { canvas, redraw, hasStaleColours };
}
