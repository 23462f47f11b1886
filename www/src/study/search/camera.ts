/** Which part of the drawing is in view. A point of the drawing is at `point * scale + offset`. */

export type Pair = readonly [x: number, y: number];

const SMALLEST = 0.1;
const LARGEST = 3;

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));
const both = (make: (axis: 0 | 1) => number): Pair => [make(0), make(1)];

export class Camera {
  /** `auto` keeps the cards legible, `fit` shows them all, and `free` is as the user has left it. */
  mode: "auto" | "fit" | "free" = "auto";
  scale = 1;
  offset: Pair = [0, 0];
  view: Pair = [0, 0];
  #world: Pair = [0, 0];

  /** Takes in a drawing of this size. */
  frame(world: Pair, scale: number): void {
    this.#world = world;
    this.scale = scale;
    this.#moveTo(this.offset);
  }

  /** Moves no further than it takes to have `point` in view, with `room` around it. */
  reveal(point: Pair, room: Pair): void {
    const { view, scale, offset } = this;
    this.#moveTo(
      both((axis) => {
        const [at, margin] = [point[axis] * scale, Math.min(room[axis] * scale, view[axis] / 2)];
        return clamp(offset[axis], margin - at, view[axis] - margin - at);
      }),
    );
  }

  pan(by: Pair): void {
    this.mode = "free";
    this.#moveTo(both((axis) => this.offset[axis] + by[axis]));
  }

  /** The point of the view that is `about` stays where it is. */
  zoom(factor: number, about = both((axis) => this.view[axis] / 2)): void {
    const before = this.scale;
    this.mode = "free";
    this.scale = clamp(before * factor, Math.min(before, SMALLEST), LARGEST);
    this.#moveTo(
      both((axis) => about[axis] - ((about[axis] - this.offset[axis]) * this.scale) / before),
    );
  }

  /** Whether `x` of the drawing is in view, or within half a view of it. */
  isNear(x: number): boolean {
    return Math.abs(x * this.scale + this.offset[0] - this.view[0] / 2) < this.view[0];
  }

  /** The user may push the drawing sideways to the middle. Otherwise it fills the view, or is centred. */
  #moveTo(offset: Pair): void {
    this.offset = both((axis) => {
      const [view, size] = [this.view[axis], this.#world[axis] * this.scale];
      if (this.mode === "free" && axis === 0) return clamp(offset[axis], view / 2 - size, view / 2);
      return size <= view ? (view - size) / 2 : clamp(offset[axis], view - size, 0);
    });
  }
}
