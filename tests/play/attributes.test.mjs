import assert from "node:assert/strict";
import { test } from "node:test";
import { withParameter } from "../../www/src/engine/variant.ts";
import { readAttributes } from "../../www/src/play/attributes.ts";
import { visit } from "./support.mjs";

for (const [attributes, attribute, cause] of [
  [{ variant: "konane:7x7" }, "variant", /even/],
  [{ position: "mnk:3x3x3 xx/... o" }, "position", /row/],
  [{ moves: "b2 b2" }, "moves", /b2/],
  [{ moves: "b2", at: "2" }, "at", /from 0 to 1/],
  [{ mode: "solo" }, "mode", /"solo" is not one of play, /],
  [{ variant: "konane", side: "x" }, "side", /b, w/],
  [{ first: "me" }, "first", /human, computer/],
  [{ level: "9" }, "level", /from 1 to 8/],
  [{ level: 2.5 }, "level", /whole number/],
  [{ clock: "fast" }, "clock", /3\+2/],
  [{ controls: "status dials" }, "controls", /"dials"/],
  [{ theme: "x".repeat(1e6) }, "theme", /^.{50,120}$/],
  [{ banter: "loud" }, "banter", /on or off/],
]) {
  test(`a bad ${attribute} is refused, naming ${cause}`, () => {
    assert.throws(() => readAttributes(attributes), { attribute, message: cause });
  });
}

for (const [attributes, human, turn] of [
  [{ variant: "konane", autostart: "" }, "b", "b"],
  [{ variant: "konane", first: "computer" }, "w", "b"],
  [{ variant: "konane", side: "w" }, "w", "b"],
  [{ variant: "konane", side: "w", first: "human" }, "b", "b"],
  [{ position: "mnk:3x3x3 x../.../... o" }, "o", "o"],
  [{ position: "mnk:3x3x3 x../.../... o", first: "computer" }, "x", "o"],
  [{ moves: "b2", side: "x" }, "x", "o"],
  [{ moves: "B2, a1", side: "o", first: "human" }, "o", "o"],
  [{ moves: "b2,a1,c3", at: 1 }, "o", "o"],
]) {
  test(`${JSON.stringify(attributes)} seats the human as ${human}, with ${turn} to move`, (t) => {
    const { flow } = visit(t, attributes);
    flow.start();
    assert.deepEqual([flow.match.humanSide, flow.game.turn], [human, turn]);
  });
}

test("autostart may be switched off by its value, but a board without a set-up always starts", () => {
  assert.equal(readAttributes({ autostart: "false" }).autostart, false);
  assert.equal(readAttributes({ controls: "none" }).autostart, true);
});

test("resizing a board never makes k impossible", () => {
  assert.equal(withParameter("mnk:9x3x7:exact", "width", "4"), "mnk:4x3x4");
  assert.equal(withParameter("mnk:9x5x4:exact", "width", "4"), "mnk:4x5x4:exact");
  assert.equal(withParameter("mnk:2x3x3", "height", "2"), "mnk:3x2x3");
  assert.equal(withParameter("konane:8x8", "opening", "traditional"), "konane:8x8:traditional");
});
