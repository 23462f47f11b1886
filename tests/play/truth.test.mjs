// The end card, the streaks and the clocks say only what is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { standingOf } from "../../www/src/play/awards.ts";
import { freezeTime, memory, QUICK_WIN, visit } from "./support.mjs";

const DEAD_DRAW = "b2 a3 c3 a1 a2 c2 b3 b1";

const standing = ({ flow }) => standingOf(flow.match, flow.scores);

test("a win made with Undo does not show an earlier draw's points", async (t) => {
  const tab = visit(t);
  await tab.play(DEAD_DRAW);
  assert.equal(standing(tab).score.result, "draw");
  while (tab.flow.match.canUndo) tab.flow.match.undo();
  await tab.play(QUICK_WIN);
  assert.equal(standing(tab), "unranked");
});

test("a draw keeps its points through Play on and a reload", async (t) => {
  let tab = visit(t, {}, { storage: memory() });
  await tab.play(DEAD_DRAW);
  tab.flow.match.playOn();
  tab = tab.reload();
  await tab.play("c1");
  assert.equal(standing(tab).place, 1);
});

test("clearing a list never makes a ranked game one that had help", async (t) => {
  const tab = visit(t);
  await tab.play(QUICK_WIN);
  tab.flow.scores.clear("konane:8x8");
  assert.equal(standing(tab).place, 1);
  tab.flow.scores.clear("mnk:3x3x3");
  assert.equal(standing(tab), null);
  tab.flow.sign("too late");
  assert.deepEqual(tab.flow.scores.of("mnk:3x3x3"), []);
});

test("a win with help is no part of a streak", async (t) => {
  const { flow, play } = visit(t);
  for (const helped of [false, false, true, false]) {
    flow.start();
    if (helped) flow.match.askHint();
    await play(QUICK_WIN);
    assert.equal(flow.banter.remark.topic, "lost");
  }
});

test("a move that is taken back earns no second increment, nor after a reload", async (t) => {
  freezeTime(t);
  let tab = visit(t, { clock: "15+10" }, { storage: memory() });
  for (let round = 0; round < 4; round++) {
    await tab.play("b2 a1");
    tab.flow.match.undo();
    tab.flow.match.redo();
    tab.flow.match.undo();
    tab = tab.reload();
    tab.flow.match.pause(false);
  }
  assert.equal(tab.flow.match.clock.left("first"), 910_000);
});

test("Undo and Redo do not refill the time for a move", async (t) => {
  freezeTime(t);
  const { flow, play } = visit(t, { clock: "10s" });
  await play("b2 a1");
  t.mock.timers.tick(9000);
  flow.match.undo();
  flow.match.redo();
  assert.equal(flow.match.clock.left("first"), 1000);
});

test("Undo comes too late for a flag that fell while no timer fired", async (t) => {
  const now = t.mock.method(Date, "now", () => 0);
  const { flow, play } = visit(t, { clock: "10s", mode: "two-players" });
  await play("b2");
  now.mock.mockImplementation(() => 11_000);
  flow.match.undo();
  assert.deepEqual(flow.match.ending, { winner: "x", reason: "time", line: [] });
});

test("Undo and Redo leave a pause as it is", async (t) => {
  const { flow, play } = visit(t, { clock: "1+0" });
  await play("b2 a1");
  flow.match.pause(true);
  for (const step of ["undo", "redo"]) {
    flow.match[step]();
    assert.deepEqual([flow.match.paused, flow.match.clock.running], [true, null]);
  }
});

test("a paused Watch game is still paused after a reload", async (t) => {
  const tab = visit(t, { mode: "watch" }, { storage: memory() });
  await tab.play("b2 a1");
  tab.flow.match.pause(true);
  const { flow, player } = tab.reload();
  assert.deepEqual([flow.match.paused, player.requests], [true, []]);
});

test("the computer is not charged while its engine is out of order", async (t) => {
  freezeTime(t);
  const { flow, player, play } = visit(t, { clock: "5s" });
  await play("b2");
  player.requests[0].reject(new Error("out of memory"));
  await new Promise(setImmediate);
  t.mock.timers.tick(60_000);
  flow.match.proceed();
  assert.equal(flow.match.ending, null);
});

test("cleared scores that an import has brought back are not offered again", async (t) => {
  const { flow, play } = visit(t);
  await play(QUICK_WIN);
  const file = flow.scores.export();
  flow.scores.clear("mnk:3x3x3");
  assert.equal(flow.scores.clearedFrom("mnk:3x3x3"), 1);
  flow.scores.import(file);
  assert.equal(flow.scores.clearedFrom("mnk:3x3x3"), 0);
});

test("a finished game is stored with its winner", async (t) => {
  for (const [mode, moves, winner] of [
    ["play", QUICK_WIN, "human"],
    ["two-players", QUICK_WIN, "x"],
    ["play", DEAD_DRAW, null],
    ["play", "a1 b1", undefined],
  ]) {
    const tab = visit(t, { mode }, { storage: memory() });
    await tab.play(moves);
    tab.flow.quit();
    assert.equal(tab.reload().flow.recent[0].winner, winner);
  }
});

test("the review of a match that stopped at a fork knows the winner, also after a reload", async (t) => {
  const tab = visit(t, {}, { storage: memory() });
  await tab.play("b2 a3 b3 b1 c3 a1");
  tab.flow.learn("review");
  assert.deepEqual(tab.reload().flow.study.earlyWin, { winner: "o", reason: "fork" });
});
