/** Ink on paper, or chalk on slate in the dark. */

import type { Side } from "../../engine/index.ts";
import { between, clamp, type Layout, type Point, TAU, towards } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import { SYSTEM_PALETTE } from "./high-contrast.ts";
import type { Context, Layer, Painter } from "./painter.ts";
import { disc, polyline, sample, trace } from "./shapes.ts";
import { jitters } from "./texture.ts";

type Curve = (t: number) => Point;

const LIGHT = {
  paper: "#fdfaf1",
  grid: "#3b3a40",
  x: "#2456c4",
  o: "#dd4a36",
  marker: "#ffd426a0",
  dab: "#ffd84a2e",
  palette: { text: "#7a7466", action: "#2456c4", hint: "#12855a", danger: "#d9690a" },
};
const DARK = {
  paper: "#252b2e",
  grid: "#c4c8c2",
  x: "#84bdff",
  o: "#ff9783",
  marker: "#ffd84a59",
  dab: "#ffffff0d",
  palette: { text: "#98a19f", action: "#84bdff", hint: "#62dba5", danger: "#ffc15a" },
};
const FORCED = {
  paper: "Canvas",
  grid: "CanvasText",
  x: "CanvasText",
  o: "CanvasText",
  marker: "Highlight",
  dab: "transparent",
  palette: SYSTEM_PALETTE,
};

export function pen(theme: Theme): Painter {
  const colours = theme.forced ? FORCED : theme.dark ? DARK : LIGHT;
  const colour = (name: "x" | "o" | "paper") => (!theme.forced && theme[name]) || colours[name];
  const ink = (side: Side) => colour(side === "x" ? "x" : "o");
  const partPiece = (context: Context, side: Side, variety: number, progress: number) => {
    context.fillStyle = ink(side);
    (side === "x" ? cross : nought)(context, jitters(variety), progress);
  };
  const sheet: Layer = (context, layout) => {
    context.fillStyle = colour("paper");
    context.fillRect(0, 0, layout.canvas.width, layout.canvas.height);
  };
  const lines: Layer = (context, layout) => {
    context.fillStyle = colours.grid;
    gridLines(context, layout);
  };
  return {
    palette: colours.palette,
    ground: [sheet, lines],
    piece: (context, side, variety) => partPiece(context, side, variety, 1),
    partPiece,
    lastBelow(context) {
      if (theme.forced) polyline(context, UNDERLINE, 0.03, "Highlight");
      else disc(context, 0.385, colours.dab);
    },
    strike(context, [from, to], unit, progress) {
      const curve = bowed(towards(from, to, -0.22 * unit), towards(to, from, -0.22 * unit), 0.01);
      polyline(
        context,
        sample(curve, 24, progress),
        unit * (theme.forced ? 0.16 : 0.36),
        colours.marker,
      );
    },
  };
}

const UNDERLINE = [-0.25, 0.25].map((x) => ({ x, y: 0.4 }));

/** The lines between the cells, each a little off true. */
function gridLines(context: Context, { size, unit, margin }: Layout): void {
  const jitter = jitters(size.width * 31 + size.height);
  const at = (x: number, y: number) => ({
    x: margin + (x + jitter() * 0.022) * unit,
    y: margin + (y + jitter() * 0.022) * unit,
  });
  const draw = (from: Point, to: Point) => {
    const bow = (jitter() * 0.035 * unit) / Math.hypot(to.x - from.x, to.y - from.y);
    stroke(context, bowed(from, to, bow), Math.max(1, unit * 0.03), 1, 14);
  };
  for (let x = 1; x < size.width; x++) draw(at(x, 0.03), at(x, size.height - 0.03));
  for (let y = 1; y < size.height; y++) draw(at(0.03, y), at(size.width - 0.03, y));
}

function cross(context: Context, jitter: () => number, progress: number): void {
  const tip = (x: number, y: number) => ({
    x: x * 0.235 + jitter() * 0.025,
    y: y * 0.255 + jitter() * 0.025,
  });
  // The pen is off the paper for the tenth between the two strokes.
  stroke(context, bowed(tip(-1, -1), tip(1, 1), 0.035), 0.088, clamp(progress / 0.45));
  stroke(context, bowed(tip(1, -1), tip(-1, 1), -0.045), 0.088, clamp((progress - 0.55) / 0.45));
}

/** A loop that starts near the top, runs anticlockwise, and overshoots its start. */
function nought(context: Context, jitter: () => number, progress: number): void {
  const start = -1.25 + jitter() * 0.35;
  const lean = jitter() * 0.6 + 2;
  const curve = (t: number) => {
    const angle = start - t * TAU * 1.09;
    const radius =
      0.258 + 0.012 * Math.cos(2 * (angle - lean)) + 0.06 * t ** 7 - 0.012 * (1 - t) ** 6;
    return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius * 1.03 };
  };
  stroke(context, curve, 0.082, progress);
}

/** A line that bulges sideways by `bow` of its length. */
function bowed(from: Point, to: Point, bow: number): Curve {
  return (t) => {
    const { x, y } = between(from, to, t);
    const aside = 4 * t * (1 - t) * bow;
    return { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside };
  };
}

/** The first `progress` of a stroke that swells as the pen presses, and thins as it lifts. */
function stroke(context: Context, curve: Curve, width: number, progress: number, steps = 56): void {
  if (progress <= 0) return;
  const radius = (t: number) =>
    width * (0.27 + 0.23 * Math.sin(Math.PI * (0.14 + 0.86 * t) ** 0.85));
  const edge = (side: number) => (t: number) => {
    const here = curve(t);
    const ahead = towards(here, curve(t + 0.001), radius(t) * side);
    return { x: here.x + ahead.y - here.y, y: here.y - ahead.x + here.x };
  };
  trace(context, [
    ...sample(edge(1), steps, progress),
    ...sample(edge(-1), steps, progress).reverse(),
  ]);
  for (const end of [0, progress]) {
    const { x, y } = curve(end);
    context.moveTo(x, y);
    context.arc(x, y, radius(end), 0, TAU);
  }
  context.fill();
}
