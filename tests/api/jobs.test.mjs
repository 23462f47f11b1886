// The seam between TypeScript and the engine's wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, runJob } from "../../www/src/engine/engine.ts";

test("a job with a missing, mistyped or unknown field fails, and names the field", async (t) => {
  const engine = new Engine();
  t.after(() => engine.close());
  const position = "tictactoe";
  for (const [job, complaint] of [
    [{ position }, '"kind" is missing'],
    [{ kind: "ponder", position }, '"ponder" is not a kind of job'],
    [{ kind: "defend", position }, '"moves" is missing'],
    [{ kind: "defend", position, moves: "2" }, '"moves" must be a whole number'],
    [{ kind: "solve", position, nodes: 1.5 }, '"nodes" must be a whole number'],
    [{ kind: "solve", position, time: 5 }, '"time" is not a field of this kind'],
    [{ kind: "review", position, moves: "a1 b2" }, '"moves" must be an array of strings'],
  ]) {
    const expected = { code: "engine-failed", message: new RegExp(complaint) };
    await assert.rejects(runJob(engine, job, {}), expected);
  }
  await assert.rejects(runJob(engine, { kind: "judge", position: "chess" }, {}), {
    code: "bad-variant",
  });
  assert.equal(await runJob(engine, { kind: "warm-up" }, {}), null);
});
