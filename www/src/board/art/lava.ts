/** A papamū: pebbles of black basalt and white coral in the hollows of a lava slab. */

import { centre, type Layout, type Point, TAU } from "../geometry.ts";
import type { Theme } from "../theme.ts";
import { type Context, isDark, type Painter } from "./painter.ts";
import { around, blank, blend, disc, polyline, ring, sample, shadow, trace } from "./shapes.ts";
import { jitters, noise, rockTile, roughen } from "./texture.ts";

export function lava({ dark }: Theme): Painter {
  return {
    palette: { text: "#f1e7da", action: "#ffd166", hint: "#6ff0c0", danger: "#ff6a4d" },
    textured: true,
    ground: [
      (context, layout) =>
        slab(context, layout, dark ? ["#6c6660", "#534d49"] : ["#7f7870", "#615a54"]),
      hollows,
      pits,
    ],
    piece: (context, side, variety) => pebble(context, isDark(side), variety),
    lastBelow(context, from) {
      polyline(context, [from, { x: 0, y: 0 }], 0.94, "#8fdcff4d");
    },
  };
}

/** A rounded rectangle with a chipped edge. `drop` moves it down, in margins. */
function outline({ canvas, margin }: Layout, drop: number): Point[] {
  const corner = margin * 0.85;
  const [left, top] = [margin * 0.02 + corner, corner];
  const [right, bottom] = [canvas.width - left, canvas.height - corner - margin * 0.16];
  const corners = [
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
  ];
  return corners.flatMap((from, quarter) => {
    const to = corners[(quarter + 1) % 4] ?? from;
    // The first fifth turns the corner, and the rest runs along the side.
    return sample((t) => {
      const angle = ((quarter + Math.min(1, t * 5)) * TAU) / 4;
      const along = Math.max(0, t - 0.2) / 0.8;
      const x = from.x + (to.x - from.x) * along;
      const y = from.y + (to.y - from.y) * along;
      const [u, v] = [x / margin + Math.cos(angle) + 2, y / margin + Math.sin(angle) + 2];
      const reach =
        corner - margin * (noise(u / 2.2, v / 2.2) * 0.15 + noise(u * 2.5, v * 2.5) * 0.05);
      return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach + drop * margin };
    }, 90);
  });
}

function slab(context: Context, layout: Layout, tones: string[]): void {
  const { canvas, margin } = layout;
  trace(context, outline(layout, 0.16));
  context.fillStyle = "#35302d";
  context.fill();
  trace(context, outline(layout, 0));
  context.fillStyle = blend(
    context.createLinearGradient(0, 0, canvas.width * 0.6, canvas.height),
    ...tones,
  );
  context.fill();
  // The worn edge catches the light at the top, and loses it at the bottom.
  context.save();
  context.clip();
  context.strokeStyle = blend(
    context.createLinearGradient(0, 0, canvas.width * 0.3, canvas.height),
    "#fff4e014",
    "#1a100c08",
    "#1a100c1c",
  );
  context.lineJoin = "round";
  for (const width of [0.08, 0.18, 0.32]) {
    context.lineWidth = margin * width;
    context.stroke();
  }
  context.restore();
}

/** All hollows are alike, so one is painted and the rest are copies. */
function hollows(context: Context, layout: Layout): void {
  const { size, unit } = layout;
  const half = Math.ceil(unit * 0.36);
  const one = blank(2 * half);
  around(one, { x: half, y: half }, unit, () => hollow(one));
  for (let cell = 0; cell < size.width * size.height; cell++) {
    const { x, y } = centre(layout, cell);
    context.drawImage(one.canvas, Math.round(x) - half, Math.round(y) - half);
  }
}

/** The slab's texture. The tile is scaled once, since a scaled pattern is slow over a large area. */
function pits(context: Context, layout: Layout): void {
  const side = Math.ceil(Math.max(layout.canvas.width, layout.canvas.height) / 2.7);
  const tile = blank(side);
  tile.globalAlpha = 0.55;
  tile.drawImage(rockTile(side), 0, 0, side, side);
  trace(context, outline(layout, 0));
  context.fillStyle = context.createPattern(tile.canvas, "repeat") ?? "transparent";
  context.fill();
}

/** A bowl lit from the top left: its near wall is in shadow, and its far lip shines. */
function hollow(context: Context): void {
  const slope = (...colours: string[]) =>
    blend(context.createLinearGradient(-0.16, -0.28, 0.16, 0.28), ...colours);
  disc(context, 0.345, slope("#140c0820", "#140c0808", "#fff4e030"));
  disc(context, 0.315, slope("#140c0888", "#140c0844", "#140c0808"));
  ring(context, 0.315, 0.02, "#140c0810");
}

const BASALT = ["#585c63", "#303237", "#1c1d21", "#111114", "#08080a"];
const CORAL = ["#fffefa", "#f9f4e8", "#ece3d0", "#d3c6ad", "#a0927a"];

function pebble(context: Context, dark: boolean, variety: number): void {
  const jitter = jitters(variety + (dark ? 40 : 80));
  const [long, lumpy, rough] = [jitter() * TAU, jitter() * TAU, jitter() * TAU];
  const edge = (t: number) => {
    const angle = t * TAU;
    const radius =
      0.372 +
      0.021 * Math.cos(2 * angle + long) +
      0.011 * Math.cos(3 * angle + lumpy) +
      (dark ? 0.002 : 0.004) * Math.cos(5 * angle + rough);
    return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius - 0.01 };
  };
  shadow(context, 0.385, 0.7);
  trace(context, sample(edge, 64));
  const light = context.createRadialGradient(-0.12, -0.17, 0.01, -0.04, -0.07, 0.47);
  context.fillStyle = blend(light, ...(dark ? BASALT : CORAL));
  context.fill();
  roughen(context, dark ? 2.2 : 3.4, dark ? 0.3 : 0.24, variety);
}
