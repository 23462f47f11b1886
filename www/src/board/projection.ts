/** Where the board lies on the screen, under any CSS transform or zoom. */

import type { Point, Size } from "./geometry.ts";
import type { Grid } from "./grid.ts";

export interface Projection {
  /** A point of the viewport, in cells from the board's top left corner. */
  toBoard(point: Point): Point;
  /** How far the next column and the next row lie on the screen, in the middle of the board. */
  readonly across: Point;
  readonly down: Point;
}

type Corners = readonly [topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point];

/**
 * No browser tells an element's whole transform, but the middles of the four corner cells settle
 * it, perspective included. Measure afresh for each use: no event says that the page has shifted.
 */
export function measure({ cells }: Grid, { width, height }: Size): Projection {
  const middle = (cell: number): Point => {
    const box = cells.at(cell)?.getBoundingClientRect() ?? new DOMRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const toScreen = homography([middle(0), middle(width - 1), middle(-1), middle(-width)])
    .scale(1 / (width - 1), 1 / (height - 1))
    .translate(-0.5, -0.5);
  const centre = apply(toScreen, { x: width / 2, y: height / 2 });
  const step = (columns: number, rows: number) => {
    const { x, y } = apply(toScreen, { x: width / 2 + columns, y: height / 2 + rows });
    return { x: x - centre.x, y: y - centre.y };
  };
  return {
    toBoard: (point) => apply(toScreen.inverse(), point),
    across: step(1, 0),
    down: step(0, 1),
  };
}

/** A cell's width and height on the screen, in CSS pixels. */
export const cellSides = ({ across, down }: Projection) =>
  [across, down].map(({ x, y }) => Math.hypot(x, y));

/** Turns a step along the screen's axes into one along the board's nearest axes. */
export function alongBoard({ across, down }: Projection, { x, y }: Point): Point {
  const upright = Math.abs(across.x * down.y) >= Math.abs(across.y * down.x);
  return upright
    ? { x: x * Math.sign(across.x), y: y * Math.sign(down.y) }
    : { x: y * Math.sign(across.y), y: x * Math.sign(down.x) };
}

/** The projective map that takes the corners of the unit square to these. */
function homography([p, q, r, s]: Corners): DOMMatrix {
  const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
  const right = { x: q.x - r.x, y: q.y - r.y };
  const bottom = { x: s.x - r.x, y: s.y - r.y };
  // Zero for a parallelogram.
  const skew = { x: p.x - q.x + r.x - s.x, y: p.y - q.y + r.y - s.y };
  const column = ({ x, y }: Point, w: number) => [x * (1 + w) - p.x, y * (1 + w) - p.y, 0, w];
  return new DOMMatrix([
    ...column(q, cross(skew, bottom) / cross(right, bottom)),
    ...column(s, cross(right, skew) / cross(right, bottom)),
    ...[0, 0, 1, 0],
    ...[p.x, p.y, 0, 1],
  ]);
}

function apply(matrix: DOMMatrix, point: Point): Point {
  const { x, y, w } = matrix.transformPoint(point);
  return { x: x / w, y: y / w };
}
