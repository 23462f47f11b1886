// Checks of what callers hand to a `Game`.

import { type ErrorCode, GameError, shown } from "./error.ts";
import type { GameJSON, Move } from "./types.ts";

/** The wasm's bindings trust their types, and callers in JavaScript have none. */
export function text(value: unknown, code: ErrorCode, wanted: string): string {
  if (typeof value === "string") return value;
  throw new GameError(code, `expected ${wanted}, not ${shown(value)}`);
}

/** Flattens `{ b: ["a6", "c4"] }` to `["b", "a6", "b", "c4"]`. */
export function placements(pieces: unknown): string[] {
  const expected = (value: unknown) =>
    new GameError("bad-position", `expected pieces such as { x: ["a1"] }, not ${shown(value)}`);
  if (typeof pieces !== "object" || !pieces || Array.isArray(pieces)) throw expected(pieces);
  return Object.entries(pieces).flatMap(([side, squares = []]) => {
    if (!Array.isArray(squares)) throw expected(squares);
    return [...squares].flatMap((at) => [side, text(at, "bad-position", 'a square such as "a1"')]);
  });
}

/** The wasm refuses a file long before this. Copying all of a huge one in would grow it for good. */
export const MORE_THAN_ANY_RECORD = 3 << 20;

export const recordBytes = (record: unknown) => bytesOf(record).subarray(0, MORE_THAN_ANY_RECORD);

function bytesOf(record: unknown): Uint8Array {
  if (ArrayBuffer.isView(record)) {
    return new Uint8Array(record.buffer, record.byteOffset, record.byteLength);
  }
  if (record instanceof ArrayBuffer) return new Uint8Array(record);
  return new TextEncoder().encode(text(record, "bad-record", "a record as text or bytes"));
}

/** Takes what `JSON.stringify` wrote, parsed or not. */
export function gameJsonOf(json: unknown): GameJSON {
  let value = json;
  try {
    if (typeof json === "string") value = JSON.parse(json);
  } catch {
    // Refused below, as all other text is.
  }
  const { start, history, future = [] } = Object(value);
  if (typeof start === "string" && [history, future].every(Array.isArray)) {
    return { start, history, future };
  }
  throw new GameError("bad-record", `expected { start, history, future }, not ${shown(json)}`);
}

export function nameOf(move: string | Move): string {
  const given = typeof move === "object" && move?.name ? move.name : move;
  return text(given, "bad-move", 'a move such as "b2" or "d3-d5"');
}
