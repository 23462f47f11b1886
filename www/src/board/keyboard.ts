/** Arrow keys, Enter, cell keys, and typed squares and moves. */

import { cellNamed, clamp, columnOf, hasDigitKeys, rowOf, squareName } from "./geometry.ts";
import { type BoardState, cancel, choose, jumpsFrom, moveTo } from "./state.ts";

const FAR = 99;
const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

/** Handles a key pressed on the grid, and tells whether it was meant for the board. */
export function press(state: BoardState, key: string): boolean {
  const step = STEPS[key];
  if (step) {
    walk(state, step);
  } else if (key === "Enter" || (key === " " && !state.typed)) {
    enter(state);
  } else {
    return type(state, key);
  }
  return true;
}

function walk(state: BoardState, [across, down]: readonly [number, number]): void {
  const { board } = state.view;
  const column = clamp(columnOf(board, state.cursor) + across, 0, board.width - 1);
  const row = clamp(rowOf(board, state.cursor) + down, 0, board.height - 1);
  state.hover = state.cursor = row * board.width + column;
  state.unconfirmed = null;
  state.typed = "";
}

/** The square at the end of what was typed, whole or not: "d", "d1", or "". */
const pending = (state: BoardState) => /[a-z]\d*$/.exec(state.typed)?.[0] ?? "";

function enter(state: BoardState): void {
  if (pending(state)) commit(state);
  // After a typed "d3" has picked a stone, Enter must not put it down again.
  else if (state.typed) state.typed = "";
  else act(state, state.cursor);
}

/**
 * Handles a key that spells a move, and tells whether it was one. A square acts as soon as it can
 * mean only one thing. Otherwise it waits for more, or for Enter: "a1" may become "a12", and
 * "d3-d5" may become "d3-d5-d7".
 */
export function type(state: BoardState, key: string): boolean {
  const { view, typed } = state;
  if (view.moves.length === 0 && !view.editing) return false;
  const square = pending(state);
  const letter = key.toLowerCase();
  if (key === "Escape" || key === "Backspace") {
    if (!typed && state.selected === null && state.unconfirmed === null) return false;
    if (key === "Backspace" && square) state.typed = typed.slice(0, -1);
    else cancel(state);
  } else if (/^[a-z]$/.test(letter) && cellNamed(view.board, `${letter}1`) !== null) {
    separate(state);
    state.typed += letter;
  } else if (/^[-–— ]$/.test(key) && typed) {
    separate(state);
  } else if (/^\d$/.test(key) && square) {
    state.typed += key;
    if (!mayGoOn(state)) commit(state);
  } else if (/^[1-9]$/.test(key) && hasDigitKeys(view.board)) {
    act(state, Number(key) - 1);
  } else {
    return false;
  }
  return true;
}

/** Points at the square being typed, and tells whether more keys could change its meaning. */
function mayGoOn(state: BoardState): boolean {
  const { board } = state.view;
  const square = pending(state);
  const cell = cellNamed(board, square);
  if (cell === null) return false;
  state.hover = state.cursor = cell;
  return cellNamed(board, `${square}0`) !== null || isStopover(state, cell);
}

/** Whether the picked stone can land on `cell`, and can also jump on from there. */
function isStopover({ view, selected }: BoardState, cell: number): boolean {
  const last = moveTo(view, selected, cell)?.captures.at(-1);
  return jumpsFrom(view, selected).some(({ captures }) =>
    captures.slice(0, -1).includes(last ?? -1),
  );
}

/** Ends the square being typed, because another one follows. */
function separate(state: BoardState): void {
  const square = pending(state);
  const cell = cellNamed(state.view.board, square);
  if (square.length === 1) state.typed = state.typed.slice(0, -1);
  else if (cell !== null && isStopover(state, cell)) state.typed += "-";
  else if (square) commit(state);
}

function commit(state: BoardState): void {
  const square = pending(state);
  const cell = cellNamed(state.view.board, square);
  if (cell === null) refuse(state, state.typed);
  else if (cell !== state.selected) act(state, cell);
  if (state.selected !== null) state.typed = `${square}-`;
}

function act(state: BoardState, cell: number): void {
  const { view, selected } = state;
  const squares = selected === null ? [cell] : [selected, cell];
  state.hover = state.cursor = cell;
  if (choose(state, cell) || view.moves.length === 0) return;
  refuse(state, squares.map((each) => squareName(view.board, each)).join("-"));
}

function refuse(state: BoardState, move: string): void {
  cancel(state);
  state.refusal = state.options.t("board.illegal", { move });
  state.options.announce?.(state.refusal);
}
