/** The marks that help to choose a move. */

import type { Move } from "../engine/index.ts";
import { around, disc, line, ring, trace } from "./art/brush.ts";
import { stamp } from "./art/kit.ts";
import { centre, TAU } from "./geometry.ts";
import { endOf, varietyAt } from "./motion.ts";
import type { Scene } from "./scene.ts";
import { jumpsFrom, moveTo, playable, type State } from "./state.ts";

/** Draws on each of `cells`, in a space where a cell is 1 wide. */
function onCells(
  { context, kit }: Scene,
  cells: Iterable<number>,
  opacity: number,
  draw: () => void,
) {
  context.globalAlpha = opacity;
  for (const cell of new Set(cells))
    around(context, centre(kit.layout, cell), kit.layout.unit, draw);
  context.globalAlpha = 1;
}

/** What the user can do now, and what the cell under the pointer would do. */
export function drawChoice(scene: Scene, state: State): void {
  const { context, kit, motion, now } = scene;
  const { view, selected, hover, aim } = state;
  const { action } = kit.painter.palette;
  const pointed = moveTo(view, selected, aim ?? hover);
  if (selected !== null) {
    drawJumps(scene, state, selected, pointed);
  } else if (now >= endOf(motion) && !view.labels?.length) {
    const thinnest = (2 * kit.layout.ratio) / kit.layout.unit;
    const stones = playable(view)
      .map((move) => move.from ?? move.to)
      .filter((cell) => view.board.cells[cell]);
    onCells(scene, stones, 0.9, () => ring(context, 0.455, Math.max(0.035, thinnest), action));
    const hovered = stones.filter((cell) => cell === hover);
    onCells(scene, hovered, 1, () => ring(context, 0.455, Math.max(0.07, thinnest), action));
  }
  if (aim !== null) drawSights(scene, aim);
  if (pointed && !view.board.cells[pointed.to] && !state.held) {
    const variety = varietyAt(motion, pointed.from ?? pointed.to);
    context.globalAlpha = aim !== null ? 0.8 : kit.painter.partPiece ? 0.2 : 0.5;
    stamp(context, kit, view.turn, variety, centre(kit.layout, pointed.to));
    context.globalAlpha = 1;
  }
}

/** A picked stone's landings, and the stones that it would capture. */
function drawJumps(scene: Scene, { view }: State, selected: number, pointed: Move | undefined) {
  const { context, kit } = scene;
  const { action, danger } = kit.painter.palette;
  const jumps = jumpsFrom(view, selected);
  const landings = jumps.map((move) => move.to);
  onCells(scene, [selected], 1, () =>
    ring(context, 0.48, Math.max(0.07, (3 * kit.layout.ratio) / kit.layout.unit), action),
  );
  onCells(scene, landings, 0.25, () => disc(context, 0.32, action));
  onCells(scene, landings, 1, () => disc(context, 0.13, action));
  if (pointed) onCells(scene, [pointed.to], 1, () => ring(context, 0.43, 0.05, action));
  // A finger cannot hover, so until a landing is pointed at, all captures show, smaller.
  const reach = pointed ? 0.15 : 0.085;
  const captures = pointed?.captures ?? jumps.flatMap((move) => move.captures);
  onCells(scene, captures, 1, () => {
    for (const y of [reach, -reach]) {
      line(
        context,
        [
          { x: -reach, y },
          { x: reach, y: -y },
        ],
        reach * 0.55,
        danger,
      );
    }
  });
}

/** Lines across the whole board, which show where a finger aimed although it hides the cell. */
function drawSights(scene: Scene, cell: number): void {
  const { context, kit } = scene;
  const { canvas, margin, unit } = kit.layout;
  const { action } = kit.painter.palette;
  const { x, y } = centre(kit.layout, cell);
  context.globalAlpha = 0.28;
  context.fillStyle = action;
  context.fillRect(margin, y - unit * 0.2, canvas.width - 2 * margin, unit * 0.4);
  context.fillRect(x - unit * 0.2, margin, unit * 0.4, canvas.height - 2 * margin);
  onCells(scene, [cell], 1, () => ring(context, 0.66, 0.12, action));
}

/** The winning cells of a fork, the jumps that have labels, and the hint. */
export function drawAdvice(scene: Scene): void {
  const { context, kit, picture } = scene;
  const { hint, threats = [], labels = [] } = picture;
  const { palette, partPiece } = kit.painter;
  const [radius, width] = partPiece ? [0.27, 0.04] : [0.4, 0.1];
  onCells(scene, threats, 1, () => {
    const dash = (radius * TAU) / 8;
    context.lineCap = "round";
    context.setLineDash([dash * 0.45, dash * 0.55]);
    ring(context, radius, width, palette.danger);
    disc(context, radius * 0.3, palette.danger);
  });
  for (const { move } of labels) if (move.from !== null) drawArrow(scene, move, "#fffc", 0.06);
  if (!hint) return;
  if (hint.from !== null) {
    drawArrow(scene, hint, palette.hint, 0.13);
  } else {
    onCells(scene, [hint.to], 0.25, () => disc(context, radius, palette.hint));
    onCells(scene, [hint.to], 1, () => ring(context, radius, width, palette.hint));
  }
}

/** An arrow along a jump, `width` cells thick. */
function drawArrow({ context, kit }: Scene, move: Move, colour: string, width: number): void {
  const { unit } = kit.layout;
  const [from, to] = [centre(kit.layout, move.from ?? move.to), centre(kit.layout, move.to)];
  const length = Math.hypot(to.x - from.x, to.y - from.y) / unit;
  const neck = length - width * 2;
  const half = [
    { x: 0.1, y: width / 2 },
    { x: neck, y: width / 2 },
    { x: neck, y: width * 1.6 },
    { x: length + width, y: 0 },
  ];
  around(context, from, unit, () => {
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    trace(context, [...half, ...half.map(({ x, y }) => ({ x, y: -y })).reverse()]);
    context.closePath();
    context.lineJoin = "round";
    context.lineWidth = 0.04;
    context.strokeStyle = "#0007";
    context.stroke();
    context.fillStyle = colour;
    context.fill();
  });
}
