import assert from "node:assert/strict";
import { test } from "node:test";
import { timeControl } from "../../www/src/play/clock.ts";
import { freezeTime, memory, visit } from "./support.mjs";

test("time controls are read from their text", () => {
  assert.equal(timeControl("off"), null);
  assert.deepEqual(timeControl("10s"), { initial: 10_000, increment: 0, perMove: true });
  for (const text of ["3+2", "3 2", "3m+2s"]) {
    assert.deepEqual(timeControl(text), { initial: 180_000, increment: 2000, perMove: false });
  }
  for (const text of ["", "0s", "-5s", "0+2", "3+", "soon"]) {
    assert.equal(timeControl(text), undefined, text);
  }
});

test("a move earns its increment, or a fresh allowance", async (t) => {
  freezeTime(t);
  for (const [clock, left] of [
    ["1+2", 58_000],
    ["10s", 10_000],
  ]) {
    const { flow, play } = visit(t, { clock });
    flow.start();
    t.mock.timers.tick(4000);
    await play("b2");
    assert.equal(flow.match.clock.left("first"), left);
  }
});

test("running out loses, and cannot be undone", async (t) => {
  freezeTime(t);
  const { flow, play } = visit(t, { clock: "5s" });
  await play("b2 a1");
  t.mock.timers.tick(4999);
  assert.equal(flow.match.ending, null);
  t.mock.timers.tick(1000);
  assert.deepEqual(flow.match.ending, { winner: "o", reason: "time", line: [] });
  assert.equal(flow.match.canUndo, false);
});

test("time passes while no timer fires, as in a background tab", (t) => {
  const now = t.mock.method(Date, "now", () => 0);
  const { flow } = visit(t, { clock: "1+0" });
  flow.start();
  now.mock.mockImplementation(() => 61_000);
  flow.play("b2");
  assert.equal(flow.match.ending.reason, "time");
  assert.deepEqual(flow.game.history, []);
});

test("a pause stops the clock and the board", (t) => {
  freezeTime(t);
  const { flow } = visit(t, { clock: "5s" });
  flow.start();
  t.mock.timers.tick(2000);
  flow.match.pause(true);
  t.mock.timers.tick(60_000);
  assert.throws(() => flow.play("b2"), /paused/);
  flow.match.pause(false);
  assert.equal(flow.match.clock.left("first"), 3000);
});

test("the computer budgets its time, and is not charged for waiting on an animation", async (t) => {
  freezeTime(t);
  const settle = () => new Promise((resolve) => setTimeout(resolve, 5000));
  const { flow, player, play } = visit(t, { clock: "1s" }, { settle });
  await play("b2 a1");
  assert.equal(player.requests[0].limits.timeMs, 500);
  t.mock.timers.tick(5000);
  await new Promise(setImmediate);
  assert.deepEqual(flow.game.history, ["b2", "a1"]);
});

test("a move that was cut short by undo gets its full time when it comes again", async (t) => {
  freezeTime(t);
  const { flow, play } = visit(t, { clock: "10s", mode: "two-players" });
  await play("b2");
  t.mock.timers.tick(4000);
  flow.match.undo();
  await play("a1");
  assert.equal(flow.match.clock.left("second"), 10_000);
});

test("time and Undo stay with a player who changes colour, through a reload", async (t) => {
  freezeTime(t);
  const attributes = { variant: "mnk:9x9x5:swap2", clock: "1+0" };
  let tab = visit(t, attributes, { storage: memory() });
  tab.flow.start();
  t.mock.timers.tick(7000);
  await tab.play("e5 e6 g8 black");
  tab = tab.reload();
  const { match } = tab.flow;
  assert.deepEqual([match.human, match.humanSide], ["first", "o"]);
  assert.deepEqual([match.clock.left("first"), match.clock.left("second")], [53_000, 60_000]);
  match.undo();
  assert.deepEqual(match.game.history, ["e5", "e6"]);
});
