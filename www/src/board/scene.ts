/** Draws one frame: the ground, the pieces as they move, and the marks. */

import { around } from "./art/brush.ts";
import { type Kit, stamp } from "./art/kit.ts";
import type { Context } from "./art/painter.ts";
import { between, centre, type Point } from "./geometry.ts";
import { drawKeys, drawLabels } from "./lettering.ts";
import { drawAdvice, drawChoice } from "./marks.ts";
import { type Effect, type Motion, progress, varietyAt } from "./motion.ts";
import type { State } from "./state.ts";
import type { Picture } from "./view.ts";

export interface Scene {
  readonly context: Context;
  readonly kit: Kit;
  readonly picture: Picture;
  readonly motion: Motion;
  readonly now: number;
  /** Absent from a still picture. */
  readonly state?: State;
}

export function drawScene(scene: Scene): void {
  const { context, kit, state } = scene;
  context.clearRect(0, 0, kit.layout.canvas.width, kit.layout.canvas.height);
  for (const [top, strip] of kit.strips) context.drawImage(strip, 0, top);
  drawLast(scene, "lastBelow");
  if (kit.painter.partPiece) drawStrike(scene);
  const lifted = drawResting(scene);
  drawLast(scene, "lastAbove");
  if (!kit.painter.partPiece) drawStrike(scene);
  drawKeys(scene);
  if (state) drawChoice(scene, state);
  drawAdvice(scene);
  drawLabels(scene);
  for (const [cell, effect] of lifted) drawMoving(scene, cell, effect);
  if (state?.held) drawHeld(scene, state.selected, state.held);
}

/** Draws the pieces that lie still, and returns the others, with a hopping one last. */
function drawResting({ context, kit, picture, motion, now, state }: Scene): [number, Effect][] {
  const moving = new Map([...motion.effects].filter(([, effect]) => progress(effect, now) < 1));
  const { line = [] } = picture;
  const faded = line.length > 0 && kit.painter.partPiece ? struck(motion, now) * 0.6 : 0;
  for (const [cell, side] of picture.board.cells.entries()) {
    if (!side || moving.has(cell)) continue;
    const selected = state?.selected === cell;
    context.globalAlpha = selected && state.held ? 0.3 : line.includes(cell) ? 1 : 1 - faded;
    stamp(
      context,
      kit,
      side,
      varietyAt(motion, cell),
      centre(kit.layout, cell),
      selected ? 1.1 : 1,
    );
  }
  context.globalAlpha = 1;
  return [...moving].sort(([, a], [, b]) => Number(a.kind === "hop") - Number(b.kind === "hop"));
}

const easeOut = (t: number) => 1 - (1 - t) ** 2;
const easeInOut = (t: number) => t * t * (3 - 2 * t);
const struck = ({ strike }: Motion, now: number) => (strike ? easeOut(progress(strike, now)) : 1);

function drawMoving({ context, kit, picture, motion, now }: Scene, cell: number, effect: Effect) {
  const side = effect.kind === "leave" ? effect.side : picture.board.cells[cell];
  if (!side) return;
  const { layout, painter } = kit;
  const t = progress(effect, now);
  const variety = varietyAt(motion, cell);
  /** Draws the piece `height` cells above the board, where it looks larger. */
  const float = ({ x, y }: Point, height: number, opacity: number) => {
    context.globalAlpha = opacity;
    stamp(context, kit, side, variety, { x, y: y - height * layout.unit * 0.5 }, 1 + height * 0.5);
    context.globalAlpha = 1;
  };
  const at = centre(layout, cell);
  if (effect.kind === "hop") {
    const hops = t * (effect.path.length - 1);
    const [from = cell, to = cell] = effect.path.slice(Math.floor(hops));
    const part = hops % 1;
    const over = between(centre(layout, from), centre(layout, to), easeInOut(part));
    float(over, Math.sin(part * Math.PI) * 0.6, 1);
  } else if (effect.kind === "leave") {
    float(at, painter.partPiece ? 0 : easeOut(t) * 0.5, 1 - easeInOut(t));
  } else if (painter.partPiece) {
    around(context, at, layout.unit, () => painter.partPiece?.(context, side, variety, t));
  } else {
    float(at, (1 - t * t) * 0.4, Math.min(1, t * 3));
  }
}

function drawHeld({ context, kit, picture, motion }: Scene, cell: number | null, held: Point) {
  const side = cell === null ? null : picture.board.cells[cell];
  if (cell === null || !side) return;
  const { margin, unit } = kit.layout;
  const at = { x: margin + held.x * unit, y: margin + held.y * unit };
  stamp(context, kit, side, varietyAt(motion, cell), at, 1.25);
}

/** A winning line says more than the last move's mark, and replaces it. */
function drawLast({ context, kit, picture, motion, now }: Scene, layer: "lastBelow" | "lastAbove") {
  const { last, line, board } = picture;
  if (!last || line?.length) return;
  const { layout, painter } = kit;
  const [from, to] = [centre(layout, last.from ?? last.to), centre(layout, last.to)];
  const effect = motion.effects.get(last.to);
  context.globalAlpha = effect ? progress(effect, now) ** 3 : 1;
  around(context, to, layout.unit, () => {
    if (layer === "lastAbove") painter.lastAbove?.(context, board.cells[last.to] ?? null);
    else
      painter.lastBelow?.(context, {
        x: (from.x - to.x) / layout.unit,
        y: (from.y - to.y) / layout.unit,
      });
  });
  context.globalAlpha = 1;
}

function drawStrike({ context, kit, picture: { line }, motion, now }: Scene): void {
  const part = struck(motion, now);
  if (!line?.length || part === 0) return;
  const { layout, painter } = kit;
  const [from, to] = [centre(layout, Math.min(...line)), centre(layout, Math.max(...line))];
  painter.strike?.(context, [from, to], layout.unit, part);
}
