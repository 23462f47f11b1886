// Reads what the release wrote.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const bytes = (name) => readFileSync(new URL(`data/${name}`, import.meta.url));

export const json = (name) => JSON.parse(bytes(name));

/** The rows of a table, without its header. */
export function rows(name) {
  const [, ...lines] = String(bytes(name)).trim().split(/\r?\n/);
  assert.ok(lines.length > 0);
  return lines.map((line) => line.split("\t"));
}
