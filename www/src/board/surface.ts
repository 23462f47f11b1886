/** The live board's canvas: kept sharp, repainted when its pixels are lost, and otherwise left alone. */

import { contextOf } from "./art/brush.ts";
import { forgetKits, type Kit, kitFor, prepare } from "./art/kit.ts";
import { endOf, type Motion } from "./motion.ts";
import { drawScene } from "./scene.ts";
import type { State } from "./state.ts";
import { themeOf, watchTheme } from "./theme.ts";

export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** Asks for a frame. Any number of requests share one, and frames go on while anything moves. */
  redraw(): void;
}

/** Phones refuse canvases with a side much longer than this. */
const LONGEST_SIDE = 4096;
const PREPARE_MS = 12;

export function createSurface(state: State, motion: Motion, signal: AbortSignal): Surface {
  const canvas = document.createElement("canvas");
  let box = { width: 0, height: 0 };
  let frame = 0;

  function draw(): void {
    frame = 0;
    const ratio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(box.width, box.height));
    const width = Math.round(box.width * ratio);
    if (width < 1 || state.view.board.cells.length === 0) return;
    const { look, board } = state.view;
    const kit = kitFor(look, board, themeOf(canvas), width, ratio);
    // Until a new kit is ready, the last frame stays, stretched to fit.
    if (prepare(kit, PREPARE_MS)) paint(kit);
    else redraw();
  }

  function paint(kit: Kit): void {
    const { width, height } = kit.layout.canvas;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const now = performance.now();
    drawScene({ context: contextOf(canvas), kit, picture: state.view, motion, now, state });
    if (now < endOf(motion)) redraw();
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
    box = entry?.contentRect ?? box;
    redraw();
  });
  sizes.observe(canvas);
  watchRatio();
  watchTheme(canvas, redraw);
  matchMedia("(forced-colors: active)").addEventListener("change", redraw, { signal });
  const repaint = () => {
    forgetKits();
    redraw();
  };
  canvas.addEventListener("contextrestored", repaint);
  // Some browsers drop a hidden tab's pixels without a word.
  document.addEventListener("visibilitychange", repaint, { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    cancelAnimationFrame(frame);
  });
  return { canvas, redraw };
}
