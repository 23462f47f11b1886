/** Dragging, pinching and the wheel, as movements of a camera. */

import type { Camera, Pair } from "./camera.ts";

/** A pointer that strays no further is clicking. */
const CLICK_PX = 6;

const spreadOf = ([a, b]: Pair[]) => (a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 1);

function middleOf([a = [0, 0], b = a]: Pair[]): Pair {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

export class Gestures {
  readonly #pointers = new Map<number, Pair>();
  #dragged = false;

  constructor(
    private readonly camera: Camera,
    private readonly moved: () => void,
  ) {}

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#dragged = !event.isPrimary;
    this.#pointers.set(event.pointerId, placeOf(event));
  };

  readonly move = (event: PointerEvent): void => {
    const [last, now] = [this.#pointers.get(event.pointerId), placeOf(event)];
    if (!last || event.buttons === 0) return;
    this.#dragged ||= spreadOf([last, now]) > CLICK_PX;
    if (!this.#dragged) return;
    // The capture also keeps the click that ends a drag from reaching a node.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const before = [...this.#pointers.values()];
    const after = [...this.#pointers.set(event.pointerId, now).values()];
    const [from, to] = [middleOf(before), middleOf(after)];
    this.camera.pan([to[0] - from[0], to[1] - from[1]]);
    this.camera.zoom(spreadOf(after) / spreadOf(before) || 1, to);
    this.moved();
  };

  readonly up = (event: PointerEvent): void => {
    this.#pointers.delete(event.pointerId);
  };

  /** A plain wheel is the page's to scroll by, unless the tree fills the screen. A pinch has Ctrl. */
  readonly wheel = (event: WheelEvent): void => {
    const { deltaX, deltaY, deltaMode, ctrlKey, metaKey, currentTarget } = event;
    const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    if (Math.abs(deltaX) > Math.abs(deltaY)) {
      this.camera.pan([-deltaX * unit, 0]);
    } else if (ctrlKey || metaKey || (currentTarget as Element).closest(":fullscreen")) {
      const turn = Math.max(-30, Math.min(30, deltaY * unit));
      this.camera.zoom(2 ** (-turn / 100), placeOf(event));
    } else {
      return;
    }
    event.preventDefault();
    this.moved();
  };
}

/** In the listener's own pixels, also where the page is scaled. */
function placeOf({ currentTarget, clientX, clientY }: MouseEvent): Pair {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  const ratio = (currentTarget as HTMLElement).offsetWidth / width;
  return [(clientX - left) * ratio, (clientY - top) * ratio];
}
