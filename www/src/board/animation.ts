/** What moves on the board, and when. Times are in milliseconds. */

import type { Move, Side } from "../engine/index.ts";
import { VARIETIES } from "./art/painter.ts";
import { hash } from "./art/texture.ts";
import { clamp } from "./geometry.ts";
import type { Picture } from "./view.ts";

export const HOP_MS = 240;
export const STROKE_MS = 340;
export const DROP_MS = 150;
const LEAVE_MS = 260;
const STRIKE_MS = 420;

export interface Span {
  readonly start: number;
  readonly duration: number;
}

export type Effect = Span &
  (
    | { readonly kind: "arrive" }
    | { readonly kind: "leave"; readonly side: Side }
    | { readonly kind: "hop"; readonly path: readonly number[] }
  );

export interface Animation {
  /** By the cell that a piece arrives on or leaves. */
  readonly effects: Map<number, Effect>;
  strike: Span | null;
  /** A pebble keeps its shape when it jumps: these are the ones away from their first cell. */
  readonly varieties: Map<number, number>;
}

export const noAnimation = (): Animation => ({
  effects: new Map(),
  strike: null,
  varieties: new Map(),
});

export function varietyAt(animation: Animation, cell: number): number {
  return animation.varieties.get(cell) ?? Math.floor(hash(cell, 7) * VARIETIES);
}

export const progress = ({ start, duration }: Span, now: number) => clamp((now - start) / duration);

/** When the last thing stops moving. */
export function endOf({ effects, strike }: Animation): number {
  const spans = strike ? [...effects.values(), strike] : [...effects.values()];
  return Math.max(0, ...spans.map(({ start, duration }) => start + duration));
}

/** Every cell that a jumping stone stands on: each lies as far behind a capture as the last lay before it. */
function pathOf({ from, to, captures }: Move): number[] {
  let cell = from ?? to;
  const path = [cell];
  for (const captured of captures) {
    cell = 2 * captured - cell;
    path.push(cell);
  }
  return path;
}

/** Stops everything where it will end. */
export function skipToEnd(animation: Animation): void {
  animation.effects.clear();
  animation.strike = null;
}

/**
 * Starts the effects that turn `before` into `after`, on boards of one size. A stone that was
 * `dropped` on its landing by the user does not hop there again.
 */
export function animate(
  animation: Animation,
  before: Picture,
  after: Picture,
  now: number,
  dropped: boolean,
) {
  const [old, cells] = [before.board.cells, after.board.cells];
  const changed = [...cells.keys()].filter((cell) => cells[cell] !== old[cell]);
  const jump = jumpBetween(before, after, changed);
  if (jump) {
    hop(animation, jump, before, now, dropped);
  } else {
    const duration = after.look === "pen" ? STROKE_MS : DROP_MS;
    for (const cell of changed) {
      const side = old[cell];
      animation.effects.set(
        cell,
        side && !cells[cell]
          ? { kind: "leave", side, start: now, duration: LEAVE_MS }
          : { kind: "arrive", start: now, duration },
      );
    }
  }
  if (String(before.line ?? []) !== String(after.line ?? [])) {
    animation.strike = null;
    if (after.line?.length)
      animation.strike = { start: Math.max(now, endOf(animation)), duration: STRIKE_MS };
  }
}

/** The last move, if it is a jump that accounts for exactly the cells that changed. */
function jumpBetween(before: Picture, { last }: Picture, changed: number[]): Move | null {
  if (!last || last.from === null || !before.board.cells[last.from]) return null;
  const touched = [last.from, last.to, ...last.captures];
  const same = touched.length === changed.length && touched.every((cell) => changed.includes(cell));
  return same ? last : null;
}

function hop(
  animation: Animation,
  move: Move,
  before: Picture,
  now: number,
  dropped: boolean,
): void {
  const path = pathOf(move);
  const pace = dropped ? 0 : HOP_MS;
  for (const cell of path) animation.effects.delete(cell);
  animation.varieties.set(move.to, varietyAt(animation, move.from ?? move.to));
  if (!dropped) {
    animation.effects.set(move.to, {
      kind: "hop",
      path,
      start: now,
      duration: pace * move.captures.length,
    });
  }
  for (const [index, cell] of move.captures.entries()) {
    const side = before.board.cells[cell];
    const start = now + pace * (index + 0.7);
    if (side) animation.effects.set(cell, { kind: "leave", side, start, duration: LEAVE_MS });
  }
}
