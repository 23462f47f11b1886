/** Text on the cells: their keys, and the values of moves. */

import { line, write } from "./art/brush.ts";
import { centre, clamp, keyOf, towards } from "./geometry.ts";
import { drawArrow } from "./marks.ts";
import type { Scene } from "./scene.ts";
import type { Label } from "./view.ts";

export function drawKeys({ context, kit, picture }: Scene): void {
  if (!picture.keys) return;
  const { layout, painter } = kit;
  const { unit, ratio } = layout;
  const size = clamp(unit * 0.2, Math.min(7 * ratio, unit * 0.3), 15 * ratio);
  const inset = painter.partPiece ? unit * 0.07 : 0;
  for (const cell of picture.board.cells.keys()) {
    const key = keyOf(layout.size, cell);
    const { x, y } = centre(layout, cell);
    const corner = {
      x: x + unit / 2 - inset - key.length * size * 0.3,
      y: y + unit / 2 - inset - size * 0.5,
    };
    write(context, key, corner, size, painter.palette.text);
  }
}

const TONES = { good: "#13794b", even: "#565d68", bad: "#b8352a" };

export function drawLabels(scene: Scene): void {
  const { labels = [] } = scene.picture;
  for (const { move } of labels) {
    if (move.from !== null && move.name !== scene.picture.hint?.name)
      drawArrow(scene, move, "#fff9", 0.05);
  }
  // The first is the best, so it goes on top.
  for (const label of [...labels].reverse()) drawLabel(scene, label);
}

function drawLabel({ context, kit }: Scene, { move, text, short, tone, proved }: Label): void {
  const { layout } = kit;
  const { unit, ratio } = layout;
  const words = unit >= 84 * ratio ? text : short;
  const size = clamp(unit * (words === text ? 0.13 : 0.24), 8 * ratio, 17 * ratio);
  // Jumps from several sides may share a landing, so each label sits on its own way in.
  const landing = centre(layout, move.to);
  const at =
    move.from === null ? landing : towards(landing, centre(layout, move.from), unit * 0.55);
  const half = Math.max(0.01, (words.length * 0.29 - 0.35) * size);
  const ends = [-half, half].map((offset) => ({ x: at.x + offset, y: at.y }));
  const [ink, fill] = proved ? ["#fff", TONES[tone]] : [TONES[tone], "#fff"];
  line(context, ends, size * 1.55 + 2 * ratio, proved ? "#fffc" : ink);
  line(context, ends, size * 1.55, fill);
  write(context, words, at, size, ink);
}
