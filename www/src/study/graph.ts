import { html, nothing, svg } from "lit";
import type { Mistake } from "../engine/study-jobs.ts";

const WIDTH = 300;
const HEIGHT = 96;
const PAD = 7;

interface Graph {
  readonly label: string;
  /** The names at the top and the bottom. */
  readonly sides: readonly [string, string];
  /** The top side's points after each number of moves, where they are known. */
  readonly points: readonly (number | null)[];
  /** The number of moves at which the graph begins. */
  readonly from: number;
  readonly mistakes: readonly Mistake[];
  readonly at: number;
  go(count: number): void;
}

/** The chances, move by move. A click goes to that move; keys do so through the list of moves. */
export function graph({ label, sides, points, from, mistakes, at, go }: Graph) {
  const stride = (WIDTH - 2 * PAD) / (points.length - 1 - from);
  const x = (count: number) => PAD + (count - from) * stride;
  const y = (count: number) => PAD + (1 - (points[count] ?? 0.5)) * (HEIGHT - 2 * PAD);
  const known = [...points.keys()].filter((count) => points[count] !== null);
  const curve = known.map((count) => `${x(count)},${y(count)}`).join(" ");
  const middle = HEIGHT / 2;
  const onClick = (event: MouseEvent) => {
    // Unlike clientX, offsetX is along the graph under any transform of the page.
    const part = event.offsetX / (event.currentTarget as Element).clientWidth;
    go(from + Math.round((part * WIDTH - PAD) / stride));
  };
  const dot = ({ index, blunder }: Mistake) =>
    svg`<circle class=${blunder ? "blunder" : "mistake"} cx=${x(index + 1)} cy=${y(index + 1)} r="4" />`;
  return html`<svg class="graph" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label} @click=${onClick}>
    <text x="8" y="16">${sides[0]}</text>
    <text x="8" y=${HEIGHT - 8}>${sides[1]}</text>
    <path class="axis" d="M0 ${middle}H${WIDTH}" />
    <polygon points="${x(known[0] ?? from)},${middle} ${curve} ${x(known.at(-1) ?? from)},${middle}" />
    ${at < from ? nothing : svg`<path class="now" d="M${x(at)} 0V${HEIGHT}" />`}
    <polyline points=${curve} />
    ${mistakes.map(dot)}
  </svg>`;
}
