// A study's tree, without a DOM: its edits, what is stored of it, and what of it is on show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellNamed, placeOf } from "../../www/src/board/geometry.ts";
import { mirrored, turned } from "../../www/src/board/orientation.ts";
import { replay } from "../../www/src/engine/game.ts";
import { init } from "../../www/src/engine/index.ts";
import { nodeAt } from "../../www/src/engine/tree-edits.ts";
import { graft } from "../../www/src/engine/tree-lines.ts";
import { translator } from "../../www/src/kit/messages/index.ts";
import { stoneNumbers } from "../../www/src/kit/move-numbers.ts";
import { decode, encode } from "../../www/src/play/codec.ts";
import { sharedFrom } from "../../www/src/play/sharing.ts";
import { Study } from "../../www/src/play/study.ts";
import { read } from "../../www/src/study/reading.ts";
import { captionsOf } from "../../www/src/study/tree/captions.ts";
import * as edits from "../../www/src/study/tree/edits.ts";
import { MOST_SHOWN, outlineOf, placesOf, runsOf } from "../../www/src/study/tree/outline.ts";
import { Writings } from "../../www/src/study/writings.ts";

await init();

const opened = (text) => new Study(read(text));
const node = (study, moves) => nodeAt(study.tree, moves.split(" "));
const visit = (study, moves) => study.visit(node(study, moves));
const cursor = ({ game }) => `${game.history.join(" ")} | ${game.future.join(" ")}`.trim();
/** The moves and their notes, on one line. */
const written = ({ tree }) =>
  tree
    .write()
    .replace(/^\S+|\d+\.+/g, "")
    .replace(/\s+/g, " ")
    .trim();

function reloaded(study) {
  const text = encode("bookmark", { origin: "", study: study.save("") });
  return Study.restore(decode("bookmark", text).study);
}

const FORKED = "tictactoe b2 a1 (a2 a3 c1) (b1) c3 a3";

test("a second side line leaves the first, and the keys walk from one to the other", () => {
  const study = opened("tictactoe b2 a1 c3 a3");
  for (const line of [["a2", "a3", "c1"], ["b1"]]) {
    study.go(1);
    for (const move of line) study.play(move);
  }
  assert.equal(written(study), written(opened(FORKED)));
  visit(study, "b2 a1 c3");
  const walk = (step) => {
    study.visit(edits.besideCursor(study, step) ?? study.node);
    return cursor(study);
  };
  assert.deepEqual([1, 1, 1, -1, -1].map(walk), [
    "b2 a2 a3 | c1",
    "b2 b1 |",
    "b2 b1 |",
    "b2 a2 | a3 c1",
    "b2 a1 | c3 a3",
  ]);
});

test("a variation moves up, and becomes the game", () => {
  const study = opened(FORKED);
  visit(study, "b2 b1");
  edits.promoteVariation(study);
  assert.equal(written(study), "b2 a1 (b1) (a2 a3 c1) c3 a3");
  visit(study, "b2 a2");
  edits.adoptLine(study);
  assert.deepEqual([written(study), study.strayed], ["b2 a2 (a1 c3 a3) (b1) a3 c1", false]);
});

test("moves after the last are a variation until they are made the game, from wherever on their line", () => {
  const earlyWin = { winner: "x", reason: "time" };
  const study = new Study({ mode: "analyse", game: replay("tictactoe", ["b2", "a1"]), earlyWin });
  study.play("c3");
  study.go(1);
  assert.deepEqual([study.strayed, study.earlyWin], [true, earlyWin]);
  edits.adoptLine(study);
  const again = reloaded(study);
  assert.deepEqual(
    [cursor(again), again.strayed, again.earlyWin],
    ["b2 | a1 c3", false, undefined],
  );
});

test("what was deleted comes back to its place with its notes, also after a reload", () => {
  let study = opened("tictactoe b2 a1 {Only move.} (a2 a3! c1) (b1) c3 a3");
  const whole = written(study);
  for (const moves of ["b2 a2 a3", "b2 a1", "b2"]) {
    visit(study, moves);
    edits.deleteLine(study);
  }
  study = reloaded(study);
  assert.deepEqual([written(study), edits.lastDeleted(study)], ["", "b2"]);
  for (let count = 0; count < 4; count++) edits.bringBack(study);
  assert.deepEqual([written(study), cursor(study)], [whole, "b2 a2 a3 | c1"]);
});

test("a line that was played again after its deletion is merged with it", () => {
  const study = opened(FORKED);
  visit(study, "b2 a2");
  edits.deleteLine(study);
  for (const move of ["a2", "c3"]) study.play(move);
  edits.bringBack(study);
  assert.equal(written(study), "b2 a1 (a2 a3 (c3) c1) (b1) c3 a3");
});

test("a mark is drawn, replaced and taken away, and letters follow one another", () => {
  const study = opened("tictactoe b2");
  const draw = (tool, ...squares) => {
    edits.toggleMark(study, tool, ...squares.map((square) => cellNamed(study.game.board, square)));
    return reloaded(study).node.marks.join(" ");
  };
  assert.equal(draw("label", "a1"), "a1:A");
  assert.equal(draw("label", "c3"), "a1:A c3:B");
  assert.equal(draw("arrow", "a1", "c3"), "a1:A c3:B a1-c3:arrow");
  assert.equal(draw("circle", "a1"), "c3:B a1-c3:arrow a1:circle");
  assert.equal(draw("arrow", "a1", "c3"), "c3:B a1:circle");
  assert.equal(draw("label", "b1"), "c3:B a1:circle b1:A");
});

test("a review adds nothing twice, though it finds another move, and leaves the player's verdicts", () => {
  const study = opened("tictactoe a1 a2 b2!? c3");
  const found = (index, ...line) => ({ index, better: line[0], line, blunder: true });
  edits.writeReview(study, [found(1, "b2", "c3"), found(2, "b1")]);
  const once = "a1 a2?? (b2 c3) b2!? (b1) c3";
  assert.equal(written(study), once);
  const again = reloaded(study);
  edits.writeReview(again, [found(1, "b2", "a3"), found(2, "c1")]);
  assert.equal(written(again), once);
});

test("a step neither changes nor packs the tree", () => {
  const study = opened(FORKED);
  const { revision } = study;
  study.save("");
  Object.defineProperty(node(study, "b2 b1"), "comment", { get: () => assert.fail("packed") });
  study.go(1);
  study.play("a2");
  assert.deepEqual([study.save("").variation.at, study.revision], [2, revision]);
});

test("what was written for sharing is not given again for a later version, and SGF has the result", (t) => {
  globalThis.location = { href: "https://example.org/" };
  t.after(() => delete globalThis.location);
  const shared = (study) => sharedFrom(study.game, study);
  const study = opened("tictactoe a1 b1 a2 b2 a3");
  const writings = new Writings(shared(study), () => {});
  assert.match(writings.record("sgf").record, /RE\[B\+\]/);
  assert.ok(writings.areOf(shared(study)));
  edits.setNotes(study, { comment: "Later." });
  assert.ok(!writings.areOf(shared(reloaded(study))));
});

test("a study that was stored as bare lines opens as their tree", () => {
  const study = Study.restore({
    ...{
      id: "1",
      origin: "",
      variant: "mnk:3x3x3",
      tab: "values",
      start: "mnk:3x3x3 .../.../... x",
    },
    ...{ moves: ["b2", "a1", "c3", "a3"], at: 1, variation: { moves: ["b2", "b1"], at: 2 } },
    variations: [
      ["b2", "a2", "a3", "c1"],
      ["b2", "b1"],
    ],
  });
  assert.deepEqual([written(study), cursor(study)], [written(opened(FORKED)), "b2 b1 |"]);
});

test("a small tree is shown whole, each move once, and no two on one place of the map", () => {
  const study = opened("gomoku h8 i9 (g9 g8 (f8 e8) i8 j8) (h9) i8 (j10 k11) g8");
  const outline = outlineOf(study);
  const runs = runsOf(outline, node(study, "h8").children.slice(1));
  assert.deepEqual(
    runs.map(({ depth, nodes }) => `${depth} ${nodes.map(({ move }) => move).join(" ")}`),
    ["1 g9 g8", "2 f8 e8", "1 i8 j8", "1 h9"],
  );
  const places = placesOf(outline, study.tree.root).map(({ ply, lane }) => `${ply} ${lane}`);
  assert.deepEqual([places.length, new Set(places).size], [14, 14]);
});

test("of a large tree, a bounded part is shown, with every move that can be played next", () => {
  const study = opened("gomoku h8");
  const squares = study.game
    .legalMoves()
    .map(({ name }) => name)
    .slice(0, 200);
  const line = ["h8", "a1", "b1", "d1"];
  for (const ply of [1, 2, 3, 4]) {
    for (const square of squares) graft(study.tree.root, [...line.slice(0, ply), square, "o1"]);
  }
  for (const ply of [1, 3]) {
    visit(study, "h8 a1 b1 d1");
    study.go(ply);
    const outline = outlineOf(study);
    assert.ok(outline.size <= MOST_SHOWN + study.line.length);
    assert.ok(study.node.children.every((child) => outline.has(child)));
  }
});

test("stones are numbered as stones, through set-ups and tournament openings", () => {
  const numbers = (game) =>
    Object.fromEntries(
      game.history.map((name) => [name, stoneNumbers(game)[cellNamed(game.board, name)]]),
    );
  const swap = opened("mnk:15x15x5:swap2 h8 h9 k11 black (white a1) g7");
  assert.deepEqual(numbers(swap.game), { h8: 1, h9: 2, k11: 3, black: undefined, g7: 4 });
  const caption = captionsOf(
    translator(() => ({})),
    swap.tree,
  );
  const { text, isDark } = caption(node(swap, "h8 h9 k11 white a1"), 5);
  assert.deepEqual([text, isDark], ["4. a1", false]);
  assert.deepEqual(numbers(replay(replay("gomoku", ["h8", "h9"]).position, ["a1"])), { a1: 3 });
});

test("a board turns clockwise and mirrors from left to right, whichever way it lies", () => {
  const size = { width: 3, height: 2 };
  const shown = (orientation) =>
    [0, 1, 2, 3, 4, 5]
      .sort((a, b) => placeOf(size, a, orientation) - placeOf(size, b, orientation))
      .join("");
  const once = turned(0);
  assert.deepEqual(
    [
      once,
      turned(once),
      mirrored(0),
      mirrored(once),
      turned(mirrored(0)),
      turned(turned(turned(once))),
    ].map(shown),
    ["304152", "543210", "210543", "031425", "524130", "012345"],
  );
});
