import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameError, init } from "../../dist/index.mjs";

await init();

const played = (start, moves) => {
  const game = new Game(start);
  for (const move of moves.split(" ")) game.play(move);
  return game;
};

test("a new game shows its variant, position, turn and board", () => {
  const game = new Game(" MNK:3×2x3  x.o/.X.  o ");
  assert.equal(game.variant, "mnk:3x2x3");
  assert.equal(game.position, "mnk:3x2x3 x.o/.x. o");
  assert.equal(game.turn, "o");
  assert.deepEqual(game.board, { width: 3, height: 2, cells: ["x", null, "o", null, "x", null] });
  assert.deepEqual(game.pieces("x"), ["a2", "b1"]);
  assert.equal(String(game), "2 x . o\n1 . x .\n  a b c");
});

test("aliases stand for their variants", () => {
  const variants = ["tictactoe", "gomoku", "konane"].map((alias) => new Game(alias).variant);
  assert.deepEqual(variants, ["mnk:3x3x3", "mnk:15x15x5", "konane:8x8"]);
});

test("a jump lists its cells and captures, and a placement has no origin", () => {
  const jump = new Game("konane:8x8").legalMoves().find(({ name }) => name === "d3-d5");
  assert.deepEqual(jump, { name: "d3-d5", from: 43, to: 27, captures: [35] });
  const [first] = new Game("tictactoe").legalMoves();
  assert.deepEqual(first, { name: "a3", from: null, to: 0, captures: [] });
});

test("play takes a name in any spelling, or a legal move, and answers in canonical form", () => {
  for (const move of ["a4-e4", "A4–C4–E4", "a4e4", { name: "a4-e4" }]) {
    const game = new Game("konane:6x4 bw.w../....../....../wb.... b");
    assert.deepEqual(game.play(move), { name: "a4-e4", from: 0, to: 4, captures: [1, 3] });
    assert.deepEqual(game.history, ["a4-e4"]);
  }
});

test("undo and redo walk the history, and a new move forgets the future", () => {
  const game = played("tictactoe", "b2 a1 c3");
  assert.equal(game.undo().name, "c3");
  assert.equal(game.undo().name, "a1");
  assert.deepEqual([game.history, game.future], [["b2"], ["a1", "c3"]]);
  assert.equal(game.redo().name, "a1");
  assert.equal(game.position, "mnk:3x3x3 .../.x./o.. x");
  game.play("a3");
  assert.equal(game.redo(), null);
  while (game.undo());
  assert.deepEqual([game.position, game.lastMove], [game.start, null]);
});

test("a win names its line, a full board is a draw, and a Kōnane player who cannot move loses", () => {
  const won = played("tictactoe", "a1 a2 b2 a3 c3");
  assert.deepEqual(won.outcome, { winner: "x", line: [2, 4, 6] });
  assert.deepEqual(won.legalMoves(), []);
  assert.deepEqual(new Game("mnk:3x3x3 xox/xoo/oxx o").outcome, { winner: null, line: [] });
  assert.equal(played("konane:4x4 bw../..../..../.... b", "a4-c4").outcome.winner, "b");
});

test("destiny sees a fork and a dead draw, and nothing in an open game", () => {
  assert.deepEqual(new Game("mnk:3x3x3 xo./.x./x.o o").destiny, { kind: "fork", winner: "x" });
  assert.deepEqual(new Game("mnk:3x3x3 xox/xoo/ox. x").destiny, { kind: "dead-draw" });
  assert.equal(new Game("tictactoe").destiny, null);
});

test("fromPieces places just the pieces named", () => {
  const game = Game.fromPieces("konane:6x4", { b: ["a4", "c2"], w: ["b4"] }, "b");
  assert.equal(game.position, "konane:6x4 bw..../....../..b.../...... b");
});

test("neither a clone nor a value handed out can change a game", () => {
  const game = played("konane", "d3-d5");
  const before = [game.board, game.history, game.lastMove, game.legalMoves()];
  const copy = structuredClone(before);
  game.clone().undo();
  game.board.cells.fill(null);
  game.history.pop();
  game.lastMove.captures.pop();
  game.legalMoves().pop();
  assert.deepEqual([game.board, game.history, game.lastMove, game.legalMoves()], copy);
});

test("every position of a game can be read back, to its very end", () => {
  let random = 1;
  const variants = ["mnk:4x3x3", "mnk:7x7x4:exact", "konane:6x4", "konane:4x6:traditional"];
  for (const variant of variants.flatMap((variant) => Array(25).fill(variant))) {
    const game = new Game(variant);
    while (!game.outcome) {
      const moves = game.legalMoves();
      random = (random * 48271) % 2147483647;
      game.play(moves[random % moves.length]);
      assert.deepEqual(new Game(game.position).outcome, game.outcome, game.position);
    }
  }
});

const JUNK = '\u0000é\ud800"\\/x'.repeat(150_000);
const REFUSALS = [
  ["an odd Kōnane board", () => new Game("konane:7x7"), "bad-variant", /even/],
  ["a k that is too large", () => new Game("mnk:3x3x4"), "bad-variant", /\b3\b/],
  ["no variant", () => new Game(), "bad-variant", /not undefined/],
  ["ragged rows", () => new Game("mnk:3x3x3 .../../... x"), "bad-position", /row 2/],
  ["an unknown letter", () => new Game("mnk:3x3x3 .q./.../... x"), "bad-position", /"q" on b3/],
  ["two winners", () => new Game("mnk:3x3x3 xxx/ooo/... x"), "bad-position", /both/],
  ["junk as a variant", () => new Game(JUNK), /^bad-/, /./],
  ["junk as a move", (game) => game.play(JUNK), "bad-move", /not a move/],
  ["a number as a move", (game) => game.play(4), "bad-move", /not 4/],
  ["null as a move", (game) => game.play(null), "bad-move", /not null/],
  ["a filled cell", (game) => game.play("b2"), "illegal-move", /taken/],
  ["the other game's side", (game) => game.pieces("w"), "bad-position", /w/],
  [
    "a move after the end",
    () => played("mnk:3x3x3 xx./oo./... x", "c3 c2"),
    "game-over",
    /x has won/,
  ],
  ["pieces in a list", () => Game.fromPieces("gomoku", ["a1"], "x"), "bad-position", /an array/],
  [
    "a cell for a square",
    () => Game.fromPieces("gomoku", { x: [0] }, "x"),
    "bad-position",
    /not 0/,
  ],
  [
    "two pieces on a square",
    () => Game.fromPieces("gomoku", { x: ["a1"], o: ["a1"] }, "x"),
    "bad-position",
    /a1 is listed twice/,
  ],
  ["a number as a record", () => Game.fromRecord(7), "bad-record", /not 7/],
  ["a huge record", () => Game.fromRecord(new Uint8Array(1e8)), "bad-record", /2 MB/],
  ["an unknown format", (game) => game.toRecord("pgn"), "bad-record", /sgf/],
];

for (const [what, act, code, message] of REFUSALS) {
  test(`${what} is refused with the cause, and changes nothing`, () => {
    const game = played("tictactoe", "b2 a1");
    game.undo();
    assert.throws(() => act(game), GameError);
    assert.throws(() => act(game), { name: "GameError", code, message });
    assert.throws(
      () => act(game),
      ({ message }) => message.length < 300,
    );
    assert.deepEqual([game.history, game.future], [["b2"], ["a1"]]);
  });
}

test("a game survives each record format, as text and as bytes", () => {
  const game = played("gomoku", "h8 i9 h9 a1 o15");
  for (const format of ["text", "sgf", "psq"]) {
    const record = game.toRecord(format);
    const bytes = new TextEncoder().encode(record);
    for (const source of [record, bytes, bytes.buffer, Buffer.from(record)]) {
      const read = Game.fromRecord(source);
      assert.deepEqual([read.position, read.history], [game.position, game.history], format);
      assert.deepEqual(read.notices, []);
    }
  }
});

test("a record's foreign rules are named in a notice", () => {
  const game = Game.fromRecord("(;GM[4]SZ[15]RU[Caro];B[hh];W[hi])");
  assert.equal(game.history.length, 2);
  assert.match(game.notices.join(), /caro/i);
});

test("a tournament opening is played through squares and choices alike", () => {
  const game = played("mnk:15x15x5:exact:swap2", "h8 h9 k11");
  assert.deepEqual(
    [game.seat, game.choices, game.legalMoves()],
    ["second", ["black", "white", "more"], []],
  );
  assert.deepEqual([game.sideOf("first"), new Game(game.position).choices], [null, game.choices]);
  assert.deepEqual(game.play("black"), { name: "black", from: null, to: -1, captures: [] });
  assert.deepEqual([game.turn, game.seat, game.sideOf("first")], ["o", "first", "o"]);
  assert.deepEqual(Game.fromRecord(game.toRecord("sgf")).history, ["h8", "h9", "k11", "black"]);
  assert.equal(game.undo().name, "black");
});

test("Renju lists Black's forbidden squares, and refuses them", () => {
  const game = played("renju", "f8 a1 g8 a3 h9 a5 h10");
  assert.deepEqual(game.forbidden, []);
  game.play("a7");
  assert.deepEqual(game.forbidden, ["h8"]);
  assert.throws(() => game.play("h8"), { code: "illegal-move", message: /two threes/ });
});
