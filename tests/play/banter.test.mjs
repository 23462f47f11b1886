import assert from "node:assert/strict";
import { test } from "node:test";
import { banterLines } from "../../www/src/kit/messages/banter.ts";
import { freezeTime, QUICK_WIN, visit } from "./support.mjs";

const DRAW = { result: "draw" };
const WIN = { result: "win", plies: 5 };
const LOSS = { result: "loss", plies: 6 };

for (const [name, before, after, topic] of [
  ["a proved draw thrown away is a blunder", DRAW, WIN, "blunder"],
  ["without a proof of the position before, nobody is blamed", null, WIN, "winning"],
  ["a move in a lost position is no blunder", LOSS, WIN, "start"],
  ["an estimate alone draws no remark", DRAW, null, "start"],
  ["the human's proved win is admitted", null, LOSS, "losing"],
]) {
  test(name, async (t) => {
    const { flow, analyst, play } = visit(t, {}, { wantsForecasts: () => true });
    flow.start();
    flow.match.askVerdict(true);
    await analyst.answer("b2", before);
    await play("a1");
    await analyst.answer("b2", after);
    assert.equal(flow.banter.remark.topic, topic);
  });
}

test("no remark gives a proof away until the player asks who wins", async (t) => {
  for (const [after, topic] of [
    [WIN, "blunder"],
    [LOSS, "losing"],
  ]) {
    const { flow, analyst, play } = visit(t, {}, { wantsForecasts: () => true });
    flow.start();
    await analyst.answer("b2", DRAW);
    await play("a1");
    await analyst.answer("b2", after);
    assert.equal(flow.banter.remark.topic, "start");
    flow.match.askVerdict(true);
    assert.equal(flow.banter.remark.topic, topic);
  }
});

test("talk of a win is withdrawn when the win is gone", async (t) => {
  const { flow, analyst, play } = visit(t, {}, { wantsForecasts: () => true });
  await play("b2 b1");
  flow.match.askVerdict(true);
  await analyst.answer("a1", WIN);
  assert.equal(flow.banter.remark.topic, "losing");
  await play("b3");
  await analyst.answer("a1", DRAW);
  assert.equal(flow.banter.remark, null);
});

test("a fork, a double jump and a long think are each noticed", async (t) => {
  freezeTime(t);
  const fork = visit(t);
  await fork.play("a3 b3 b2 c1 a1");
  assert.equal(fork.flow.banter.remark.topic, "forked");

  const jump = visit(t, { position: "konane:6x4 bw.w../....../....../wb.... b" });
  await jump.play("a4-e4");
  assert.equal(jump.flow.banter.remark.topic, "combo");

  const idle = visit(t);
  idle.flow.start();
  t.mock.timers.tick(25_000);
  assert.equal(idle.flow.banter.remark.topic, "longThink");
});

test("three wins make a streak, but not one game won three times", async (t) => {
  const { flow, play } = visit(t);
  await play(QUICK_WIN);
  for (let again = 0; again < 2; again++) {
    flow.match.undo();
    await play("a3");
  }
  assert.equal(flow.banter.remark.topic, "lost");
  for (let again = 0; again < 2; again++) {
    flow.start();
    await play(QUICK_WIN);
  }
  assert.equal(flow.banter.remark.topic, "streak");
  assert.equal(flow.banter.remark.count, 3);
});

test("all of a topic's lines come before one repeats", (t) => {
  const linesOf = (topic) => banterLines[`banter.${topic}`].split("|");
  const { flow } = visit(t);
  const heard = linesOf("start").map((_, __, lines) => {
    flow.start();
    return lines[flow.banter.remark.serial % lines.length];
  });
  assert.deepEqual(heard.sort(), linesOf("start").sort());
});
