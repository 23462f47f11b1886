// What the Embed dialog writes is opened as a visitor would open it, without a DOM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { attributesOf } from "../../www/src/element/embedding.ts";
import { QUICK_WIN, visit } from "../play/support.mjs";

const embedded = (t, flow) => visit(t, Object.fromEntries(attributesOf(flow))).flow;

test("a finished game gives a new one, with the same player moving first", async (t) => {
  const { flow, play } = visit(t, { side: "o", first: "computer", level: 2 });
  await play(QUICK_WIN);
  assert.ok(flow.match.ending);
  const copy = embedded(t, flow);
  copy.start();
  assert.equal(copy.game.position, "mnk:3x3x3 .../.../... x");
  assert.deepEqual([copy.match.humanSide, copy.match.setup.level], ["o", 2]);
});

test("a game finished from a given position gives that position", async (t) => {
  const { flow, play } = visit(t, { moves: "a1 b1 a2 b2" });
  await play("a3");
  assert.deepEqual(embedded(t, flow).game.history, ["a1", "b1", "a2", "b2"]);
});

test("the side that starts is kept without a human too, and the human's side before Start", (t) => {
  for (const mode of ["two-players", "watch"]) {
    assert.equal(embedded(t, visit(t, { mode, side: "o" }).flow).game.turn, "o", mode);
  }
  assert.equal(embedded(t, visit(t, { moves: "b2", side: "x" }).flow).form.setup.side, "x");
});

test("the human keeps their seat after the colours were swapped", (t) => {
  const attributes = { variant: "mnk:15x15x5:swap2", moves: "h8 h9 k11 black", side: "x" };
  const copy = embedded(t, visit(t, attributes).flow);
  copy.start();
  assert.deepEqual([copy.match.human, copy.match.humanSide], ["second", "x"]);
});

test("moves come with a position only where they do not begin at the plain start", (t) => {
  for (const mode of ["play", "analyse"]) {
    const positionOf = (given) =>
      new Map(attributesOf(visit(t, { mode, moves: "b2", ...given }).flow)).get("position");
    const position = "mnk:3x3x3 .../.../... o";
    assert.deepEqual([positionOf({}), positionOf({ position })], [undefined, position]);
  }
});

test("a solved puzzle is set afresh", (t) => {
  const position = "mnk:3x3x3 .../xo./xo. x";
  const { flow } = visit(t, { mode: "puzzle", position });
  flow.study.setPuzzle({ goal: 1 });
  flow.game.play("a3");
  const { study, game } = embedded(t, flow);
  assert.deepEqual([study.mode, game.position, game.future], ["puzzle", position, []]);
});

test("a puzzle keeps its theme", (t) => {
  const { flow } = visit(t, { mode: "puzzle", position: "mnk:3x3x3 x../.../... o" });
  flow.study.setPuzzle({ goal: 3, theme: "defence" });
  assert.equal(embedded(t, flow).study.puzzle.theme, "defence");
});

test("an analysis keeps its later moves, and a finished one opens at its start", (t) => {
  const { flow } = visit(t, { mode: "analyse", moves: QUICK_WIN });
  assert.deepEqual(embedded(t, flow).game.future, QUICK_WIN.split(" "));
  flow.study.go(3);
  assert.deepEqual(embedded(t, flow).game.future, ["b2", "a3"]);
});

test("the editor gives its position, and a match in mid-opening its step", (t) => {
  const { flow } = visit(t, { mode: "analyse", moves: "b2" });
  flow.study.showTab("edit");
  flow.study.edit({ variant: "mnk:3x3x3", cells: "x.......o", turn: "x" });
  assert.equal(embedded(t, flow).game.position, "mnk:3x3x3 x../.../..o x");
  const opened = visit(t, {
    variant: "gomoku:swap2",
    mode: "two-players",
    moves: "h8 h9 k11",
  }).flow;
  assert.deepEqual(embedded(t, opened).game.choices, ["black", "white", "more"]);
});
