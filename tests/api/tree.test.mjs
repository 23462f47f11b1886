// GameTree, and what the page does to one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { Game, GameTree, init } from "../../www/src/engine/index.ts";
import * as edits from "../../www/src/engine/tree-edits.ts";
import { fromLinkField, toLinkField } from "../../www/src/engine/tree-link.ts";

await init();

const read = (text) => GameTree.read(text)[0];
const at = (tree, moves) => edits.nodeAt(tree, moves.split(" "));
/** What follows the start in the text form, on one line. */
const spelled = (tree) => tree.write().trim().split(/\n */).slice(1).join(" ");
const STUDY = "(;GM[4]PB[一]KM[6.5];B[hh]TE[1]C[<b>\\]]LB[gg:A](;W[ig];B[jf])(;W[hg];B[aa]))";

test("a file gives a tree of plain nodes for each game", () => {
  const [tree, second] = GameTree.read(`${STUDY}(;GM[4]RU[Caro])`);
  const node = (move, ...children) => ({ move, comment: "", verdict: null, marks: [], children });
  const centre = node("h8", node("i9", node("j10")), node("h9", node("a15")));
  const notes = { comment: "<b>]", verdict: "!", marks: ["g9:A"] };
  assert.deepEqual(tree.root, node(null, { ...centre, ...notes }));
  assert.deepEqual([tree.info, tree.notices], [{ black: "一" }, []]);
  assert.match(second.notices.join(), /Caro/);
  assert.match(tree.write("sgf"), /KM\[6\.5\]/);
  for (const format of ["text", "sgf"]) assert.deepEqual(read(tree.write(format)).root, tree.root);
});

test("a tree gives a game at any of its own nodes", () => {
  const tree = read(STUDY);
  assert.deepEqual(tree.game().history, ["h8", "i9", "j10"]);
  const game = tree.game(at(tree, "h8 h9"));
  assert.deepEqual([game.history, game.future], [["h8", "h9"], ["a15"]]);
  game.play("o1");
  assert.deepEqual(tree.game(tree.root).future, ["h8", "i9", "j10"]);
  for (const stranger of [read(STUDY).root, null, "h8", {}]) {
    assert.throws(() => tree.game(stranger), { code: "bad-position", message: /node of this/ });
  }
  assert.throws(() => new GameTree(), { code: "bad-record" });
  assert.throws(() => GameTree.read(7), { code: "bad-record" });
  assert.throws(() => read("konane").write("sgf"), { code: "bad-record", message: /as text/ });
});

test("legacy encodings are read with the host's decoder", () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  assert.equal(read(bytes("\x93\xfa\x96{\ngomoku h8")).info.name, "日本");
  const declared = read(bytes("(;GM[4]CA[koi8-r]PB[\xe9\xd7\xc1\xce])"));
  assert.deepEqual([declared.info.black, declared.notices], ["Иван", []]);
  assert.equal(read(bytes("(;GM[4]CA[no such]PB[Ren\xe9])")).info.black, "René");
});

test("moves are added once, under their canonical names, or not at all", () => {
  const tree = edits.treeOf(Game.fromRecord("konane:6x6 c2-c4"));
  const added = edits.addMoves(tree, tree.root, ["A4C4"]);
  assert.equal(edits.addMoves(tree, tree.root, ["a4-c4"]), added);
  assert.throws(() => edits.addMoves(tree, tree.root, ["c6-c4", "a1-a3"]), {
    code: "illegal-move",
  });
  assert.equal(spelled(tree), "c2-c4 (a4-c4)");
  const swap = read("gomoku:swap2 h8 h9 k11 black");
  edits.addMoves(swap, at(swap, "h8 h9 k11"), ["more", "a1"]);
  assert.equal(spelled(read(swap.write("sgf"))), "h8 h9 k11 black (more a1)");
});

test("a variation is promoted by one place, or to the main line", () => {
  const tree = read("tictactoe b2 a1 (a2) (a3 c1 (c2 c3))");
  const deepest = at(tree, "b2 a3 c2 c3");
  edits.promote(deepest);
  assert.equal(spelled(tree), "b2 a1 (a2) (a3 c2 (c1) c3)");
  edits.promote(deepest);
  assert.equal(spelled(tree), "b2 a1 (a3 c2 (c1) c3) (a2)");
  assert.equal(edits.isOnMainLine(deepest), false);
  edits.makeMainLine(deepest);
  edits.promote(deepest);
  assert.deepEqual(
    [tree.game().history, edits.isOnMainLine(deepest)],
    [edits.movesTo(deepest), true],
  );
});

test("a deleted variation comes back to its place, with what was added since", () => {
  const tree = read("tictactoe b2 a1 {old} (a2) c3");
  const [head, tail] = [at(tree, "b2 a1"), at(tree, "b2 a1 c3")];
  const deleted = edits.deleteFrom(head);
  assert.deepEqual([edits.deleteFrom(head), edits.deleteFrom(tree.root)], [null, null]);
  assert.equal(spelled(tree), "b2 a2");
  assert.throws(() => tree.game(tail), { code: "bad-position" });
  const again = edits.addMoves(tree, at(tree, "b2"), ["a1"]);
  edits.annotate(tree, again, { comment: "new" });
  edits.addMoves(tree, again, ["c3", "c1"]);
  edits.addMoves(tree, again, ["b1"]);
  edits.restore(deleted);
  edits.restore(deleted);
  assert.equal(spelled(tree), "b2 a1 {old new} (a2) c3 (b1) c1");
  assert.deepEqual(tree.game(tail).future, ["c1"]);
});

test("notes and info are set, stay text, and are packed whole", () => {
  const tree = read(STUDY);
  const node = at(tree, "h8 i9");
  edits.annotate(tree, node, { comment: "a\0mb1\r\n} ];B[aa]", verdict: "??" });
  edits.annotate(tree, node, { marks: ["A1-B2:arrow", "a1-b2:arrow"] });
  assert.throws(() => edits.annotate(tree, node, { comment: "", marks: ["z9:A"] }), /not a mark/);
  edits.setInfo(tree, { black: " ", white: '"]\0' });
  const copies = [tree.write("text"), tree.write("sgf")].map(read);
  for (const copy of [...copies, edits.unpackTree(edits.packTree(tree))]) {
    const { comment, verdict, marks, children } = at(copy, "h8 i9");
    assert.deepEqual(
      [comment, verdict, marks, children.length, copy.info.black, copy.info.white.trim()],
      ["a mb1\n} ];B[aa]", "??", ["a1-b2:arrow"], 1, undefined, '"]'],
    );
    assert.match(copy.write("sgf"), /KM\[6\.5\]/);
  }
  assert.throws(() => edits.unpackTree("sgomoku\0mh8\0mh8").write(), /already taken/);
  assert.throws(() => edits.unpackTree("{}"), { code: "bad-record" });
});

test("a link carries a small tree whole, and no large or damaged one", async () => {
  const tree = read(STUDY);
  const field = await toLinkField(tree);
  assert.match(field, /^[\w-]+$/);
  assert.equal((await fromLinkField(field)).write("sgf"), tree.write("sgf"));
  const endless = deflateSync(Buffer.alloc(1e7, " ")).toString("base64url");
  for (const damaged of [
    field.slice(0, -8),
    `${field.slice(0, 30)}A${field.slice(30)}`,
    "%",
    endless,
  ]) {
    await assert.rejects(fromLinkField(damaged), { code: "bad-record", message: /cut short/ });
  }
  const squares = Array.from({ length: 1500 }, (_, n) => n ** 3);
  edits.annotate(tree, tree.root, { comment: squares.join() });
  assert.equal(await toLinkField(tree), null);
});
