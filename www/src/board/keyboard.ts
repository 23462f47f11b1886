/** Keys: the cursor's are handled here, and those that spell a move go to typing.ts. */

import { characterOf } from "./characters.ts";
import { clamp, columnOf, type Point, rowOf } from "./geometry.ts";
import { cellOf, focusCell, type Grid, hasFocus } from "./grid.ts";
import { alongBoard, measure } from "./projection.ts";
import type { BoardState } from "./state.ts";
import { endPause, enter, pauseLength, takesDash, type } from "./typing.ts";

/** Steps of the cursor, as they look on the screen. */
const FAR = 99;
const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -FAR, y: 0 },
  End: { x: FAR, y: 0 },
  PageUp: { x: 0, y: -FAR },
  PageDown: { x: 0, y: FAR },
};
const STEPS_WITH_CONTROL: Readonly<Record<string, Point>> = {
  Home: { x: -FAR, y: -FAR },
  End: { x: FAR, y: FAR },
};

/**
 * Listens to keys on the grid. The result takes a key pressed elsewhere, and tells whether it spelt
 * part of a move.
 */
export function listenToKeyboard(
  grid: Grid,
  state: BoardState,
  changed: () => void,
  signal: AbortSignal,
): (event: KeyboardEvent) => boolean {
  const { element } = grid;
  // The element offers the board every key that bubbles up to it, the grid's own included.
  let lastEvent: KeyboardEvent | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function walk(step: Point): void {
    const { board } = state.view;
    const { x, y } = alongBoard(measure(grid, board), step);
    const column = clamp(columnOf(board, state.cursor) + x, 0, board.width - 1);
    const row = clamp(rowOf(board, state.cursor) + y, 0, board.height - 1);
    state.hover = state.cursor = row * board.width + column;
    state.objection = null;
    state.lastSquare = "";
    Object.assign(state, { unconfirmed: null, typed: "", justTyped: false, refusal: "" });
  }

  function press(event: KeyboardEvent, onGrid: boolean): boolean {
    // A French keyboard has the dash and the 6 on one key.
    const key = event.key === "-" && takesDash(state) ? "-" : characterOf(event);
    const enters = onGrid && (key === "Enter" || (key === " " && !state.typed));
    // A key that is held down must not play one move after another.
    if (event.repeat && key !== "Backspace") return enters;
    if (!(enters && state.justTyped)) state.refusal = "";
    if (enters) enter(state);
    return enters || type(state, key);
  }

  function handle(event: KeyboardEvent, onGrid: boolean): boolean {
    if (event === lastEvent || event.altKey || event.defaultPrevented) return false;
    lastEvent = event;
    const control = event.ctrlKey || event.metaKey;
    const step = onGrid ? (control ? STEPS_WITH_CONTROL : STEPS)[event.key] : undefined;
    if (control && !step) return false;
    const { cursor } = state;
    if (step) walk(step);
    const handled = step !== undefined || press(event, onGrid);
    if (handled) event.preventDefault();
    if (handled || hasFocus(grid)) focusCell(grid, state.cursor);
    if (step || (handled && state.cursor !== cursor)) {
      grid.cells[state.cursor]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    clearTimeout(pause);
    const length = pauseLength(state);
    if (length !== null) pause = setTimeout(afterPause, length);
    changed();
    return handled;
  }

  function afterPause(): void {
    if (signal.aborted) return;
    endPause(state);
    changed();
  }

  element.addEventListener("keydown", (event) => handle(event, true));
  element.addEventListener("focusin", (event) => {
    const cell = cellOf(grid, event) ?? state.cursor;
    if (cell !== state.cursor) Object.assign(state, { cursor: cell, justTyped: false });
    changed();
  });
  element.addEventListener("focusout", (event) => {
    if (element.contains(event.relatedTarget as Node | null)) return;
    Object.assign(state, { hover: null, typed: "", justTyped: false, refusal: "" });
    // Removing a focused cell reports its blur in the middle of the removal.
    queueMicrotask(changed);
  });
  return (event) => handle(event, false);
}
