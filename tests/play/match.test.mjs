import assert from "node:assert/strict";
import { test } from "node:test";
import { provedResult } from "../../www/src/play/forecast.ts";
import { QUICK_WIN, visit } from "./support.mjs";

test("the human opens tic-tac-toe as X, against level 8", async (t) => {
  const { flow, player, events, play } = visit(t);
  await play("b2 a1");
  assert.equal(flow.game.position, "mnk:3x3x3 .../.x./o.. x");
  assert.equal(player.requests[0].limits.level, 8);
  const movers = events.filter(({ type }) => type === "move").map(({ by }) => by);
  assert.deepEqual(movers, ["human", "computer"]);
});

for (const [side, first, turn] of [
  ["x", "human", "x"],
  ["x", "computer", "o"],
  ["o", "human", "o"],
  ["o", "computer", "x"],
]) {
  test(`with the human as ${side} and the ${first} first, ${turn} starts`, (t) => {
    const { flow } = visit(t, { side, first });
    flow.start();
    assert.equal(flow.game.turn, turn);
    assert.equal(flow.match.awaitsHuman, first === "human");
  });
}

test("a move before Start, out of turn or after the end is refused", async (t) => {
  const { flow, play } = visit(t);
  assert.throws(() => flow.play("a1"), /not started/);
  await play("a1");
  assert.throws(() => flow.play("b1"), /computer's turn/);
  await play("b1 a2 b2 a3");
  assert.throws(() => flow.play("c1"), { code: "game-over" });
  assert.equal(flow.game.history.join(" "), QUICK_WIN);
});

for (const [name, interrupt] of Object.entries({
  "New game": (flow) => flow.start(),
  Quit: (flow) => flow.quit(),
  Undo: (flow) => flow.match.undo(),
})) {
  test(`${name} while the computer thinks drops its answer`, async (t) => {
    const { flow, player, play } = visit(t);
    await play("b2");
    interrupt(flow);
    assert.ok(player.requests[0].limits.signal.aborted);
    await player.answer("a1");
    assert.deepEqual(flow.game.history, []);
  });
}

test("undo and redo step between the human's turns", async (t) => {
  const { flow, play } = visit(t, { first: "computer" });
  await play("b2 a1 c3 a3 a2");
  flow.match.undo();
  assert.deepEqual(flow.game.history, ["b2", "a1", "c3"]);
  flow.match.undo();
  assert.deepEqual(flow.game.history, ["b2"]);
  assert.equal(flow.match.canUndo, false);
  flow.match.redo();
  assert.deepEqual(flow.game.history, ["b2", "a1", "c3"]);
});

test("two players undo one move at a time, and undo reopens a finished game", async (t) => {
  const { flow, player, play } = visit(t, { mode: "two-players" });
  await play(QUICK_WIN);
  assert.deepEqual(flow.match.ending, { winner: "x", reason: "line", line: [0, 3, 6] });
  flow.match.undo();
  assert.equal(flow.match.ending, null);
  assert.equal(flow.game.history.length, 4);
  assert.deepEqual(player.requests, []);
});

test("the computer's fork stops the game, shows both cells, and can be played out", async (t) => {
  const { flow, play } = visit(t, { side: "o", first: "computer" });
  await play("a3 b3 b2 c1 a1");
  assert.deepEqual(flow.match.ending, { winner: "x", reason: "fork", line: [] });
  assert.deepEqual(flow.match.threats, [2, 3]);
  flow.match.playOn();
  await play("a2 c3");
  assert.equal(flow.match.ending.reason, "line");
});

test("a human who forked gets to place the winning mark", async (t) => {
  const { flow, play } = visit(t);
  await play("a3 b3 b2 c1 a1");
  assert.equal(flow.match.ending, null);
  await play("a2 c3");
  assert.equal(flow.match.ending.winner, "x");
});

test("a dead draw stops the game, unless nothing could say why", async (t) => {
  for (const stopsEarly of [true, false]) {
    const { flow, play } = visit(t, {}, { stopsEarly: () => stopsEarly });
    await play("b2 a3 c3 a1 a2 c2 b3 b1");
    assert.equal(flow.match.ending?.reason, stopsEarly ? "dead-draw" : undefined);
  }
});

test("the stone in the chosen hand is the human's colour, and either hand may hold either", (t) => {
  const { flow } = visit(t, { variant: "konane" });
  for (const [luck, hand, colour] of [
    [0.2, 0, "b"],
    [0.2, 1, "w"],
    [0.7, 0, "w"],
  ]) {
    t.mock.method(Math, "random", () => luck);
    flow.start();
    assert.equal(flow.match, null);
    flow.pickHand(hand);
    flow.takeStone();
    assert.equal(flow.match.humanSide, colour);
  }
});

test("a hint that arrives after the move is not shown", async (t) => {
  const { flow, analyst, play } = visit(t, { mode: "two-players" });
  flow.start();
  flow.match.askHint();
  await analyst.answer("b2");
  assert.equal(flow.match.hint.name, "b2");
  await play("c3");
  flow.match.askHint();
  await play("a1");
  await analyst.answer("b2");
  assert.equal(flow.match.hint, null);
});

test("a failure of the engine is reported, and the turn can be tried again", async (t) => {
  const { flow, player, events, play } = visit(t);
  await play("b2");
  player.requests[0].reject(new Error("out of memory"));
  await new Promise(setImmediate);
  assert.equal(events.at(-1).error.message, "out of memory");
  flow.match.proceed();
  await play("a1");
  assert.deepEqual(flow.game.history, ["b2", "a1"]);
});

test("a verdict counts the winner's own moves", () => {
  const verdict = (result, plies) => provedResult({ turn: "x", proof: { result, plies } });
  assert.deepEqual(verdict("win", 1), { winner: "x", moves: 1 });
  assert.deepEqual(verdict("win", 5), { winner: "x", moves: 3 });
  assert.deepEqual(verdict("loss", 4), { winner: "o", moves: 2 });
  assert.deepEqual(verdict("loss"), { winner: "o" });
  assert.deepEqual(verdict("draw"), { winner: null });
  assert.equal(provedResult({ turn: "x", proof: null }), null);
});
