import assert from "node:assert/strict";
import { test } from "node:test";
import { percentages } from "../../www/src/play/forecast.ts";

test("percentages make 100, where rounding each would make 101 or 99", () => {
  const shown = (win, draw, loss) => Object.values(percentages({ win, draw, loss }));
  assert.deepEqual(shown(0.747, 0.046, 0.207), [75, 4, 21]);
  assert.deepEqual(shown(0.333, 0.334, 0.333), [33, 34, 33]);
});
