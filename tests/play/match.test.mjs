import assert from "node:assert/strict";
import { test } from "node:test";
import { verdictOf } from "../../www/src/play/forecast.ts";
import { QUICK_WIN, seat } from "./support.mjs";

test("the human opens tic-tac-toe as X, against level 8", async (t) => {
  const { table, player, events, play } = seat(t);
  await play("b2 a1");
  assert.equal(table.game.position, "mnk:3x3x3 .../.x./o.. x");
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
    const { table } = seat(t, { side, first });
    table.start();
    assert.equal(table.game.turn, turn);
    assert.equal(table.match.awaitsHuman, first === "human");
  });
}

test("a move before Start, out of turn or after the end is refused", async (t) => {
  const { table, play } = seat(t);
  assert.throws(() => table.play("a1"), /not started/);
  await play("a1");
  assert.throws(() => table.play("b1"), /computer's turn/);
  await play("b1 a2 b2 a3");
  assert.throws(() => table.play("c1"), { code: "game-over" });
  assert.equal(table.game.history.join(" "), QUICK_WIN);
});

for (const [name, interrupt] of Object.entries({
  "New game": (table) => table.start(),
  Quit: (table) => table.quit(),
  Undo: (table) => table.match.undo(),
})) {
  test(`${name} while the computer thinks drops its answer`, async (t) => {
    const { table, player, play } = seat(t);
    await play("b2");
    interrupt(table);
    assert.ok(player.requests[0].limits.signal.aborted);
    await player.answer("a1");
    assert.deepEqual(table.game.history, []);
  });
}

test("undo and redo step between the human's turns", async (t) => {
  const { table, play } = seat(t, { first: "computer" });
  await play("b2 a1 c3 a3 a2");
  table.match.undo();
  assert.deepEqual(table.game.history, ["b2", "a1", "c3"]);
  table.match.undo();
  assert.deepEqual(table.game.history, ["b2"]);
  assert.equal(table.match.canUndo, false);
  table.match.redo();
  assert.deepEqual(table.game.history, ["b2", "a1", "c3"]);
});

test("two players undo one move at a time, and undo reopens a finished game", async (t) => {
  const { table, player, play } = seat(t, { mode: "two-players" });
  await play(QUICK_WIN);
  assert.deepEqual(table.match.ending, { winner: "x", reason: "line", line: [0, 3, 6] });
  table.match.undo();
  assert.equal(table.match.ending, null);
  assert.equal(table.game.history.length, 4);
  assert.deepEqual(player.requests, []);
});

test("the computer's fork stops the game, shows both cells, and can be played out", async (t) => {
  const { table, play } = seat(t, { side: "o", first: "computer" });
  await play("a3 b3 b2 c1 a1");
  assert.deepEqual(table.match.ending, { winner: "x", reason: "fork", line: [] });
  assert.deepEqual(table.match.threats, [2, 3]);
  table.match.playOn();
  await play("a2 c3");
  assert.equal(table.match.ending.reason, "line");
});

test("a human who forked gets to place the winning mark", async (t) => {
  const { table, play } = seat(t);
  await play("a3 b3 b2 c1 a1");
  assert.equal(table.match.ending, null);
  await play("a2 c3");
  assert.equal(table.match.ending.winner, "x");
});

test("a dead draw stops the game, unless nothing could say why", async (t) => {
  for (const stopsEarly of [true, false]) {
    const { table, play } = seat(t, {}, { stopsEarly });
    await play("b2 a3 c3 a1 a2 c2 b3 b1");
    assert.equal(table.match.ending?.reason, stopsEarly ? "dead-draw" : undefined);
  }
});

test("the stone in the chosen hand is the human's colour, and either hand may hold either", (t) => {
  const { table } = seat(t, { variant: "konane" });
  for (const [luck, hand, colour] of [
    [0.2, 0, "b"],
    [0.2, 1, "w"],
    [0.7, 0, "w"],
  ]) {
    t.mock.method(Math, "random", () => luck);
    table.start();
    assert.equal(table.match, null);
    table.pickHand(hand);
    table.takeStone();
    assert.equal(table.match.human, colour);
  }
});

test("a hint that arrives after the move is not shown", async (t) => {
  const { table, analyst, play } = seat(t, { mode: "two-players" });
  table.start();
  table.match.askHint();
  await analyst.answer("b2");
  assert.equal(table.match.hint.name, "b2");
  await play("c3");
  table.match.askHint();
  await play("a1");
  await analyst.answer("b2");
  assert.equal(table.match.hint, null);
});

test("a failure of the engine is reported, and the turn can be tried again", async (t) => {
  const { table, player, events, play } = seat(t);
  await play("b2");
  player.requests[0].reject(new Error("out of memory"));
  await new Promise(setImmediate);
  assert.equal(events.at(-1).error.message, "out of memory");
  table.match.proceed();
  await play("a1");
  assert.deepEqual(table.game.history, ["b2", "a1"]);
});

test("a verdict counts the winner's own moves", () => {
  const verdict = (result, plies) => verdictOf({ turn: "x", proof: { result, plies } });
  assert.deepEqual(verdict("win", 1), { winner: "x", moves: 1 });
  assert.deepEqual(verdict("win", 5), { winner: "x", moves: 3 });
  assert.deepEqual(verdict("loss", 4), { winner: "o", moves: 2 });
  assert.deepEqual(verdict("loss"), { winner: "o" });
  assert.deepEqual(verdict("draw"), { winner: null });
  assert.equal(verdictOf({ turn: "x", proof: null }), null);
});
