import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, GameError, init } from "plyground";
import { bytes, rows } from "./data.mjs";

const X_WINS_AT_C3 = "mnk:3x3x3 xx./oo./... x";

const refusal = (code) => (error) => {
  assert.ok(error instanceof GameError && error instanceof Error, error);
  assert.deepEqual([error.name, error.code], ["GameError", code]);
  return true;
};

/** Fields may be added to an answer, but none may change. */
const assertHas = (actual, expected) => assert.deepEqual(actual, { ...actual, ...expected });

function engineFor(t) {
  const engine = new Engine();
  t.after(() => engine.close());
  return engine;
}

const tooEarly = (async () => new Game("tictactoe"))().catch((error) => error);
await Promise.all([init(), init()]);

test("a game is refused before init()", async () => {
  refusal("not-ready")(await tooEarly);
});

test("a game tells its board, its moves and its history", () => {
  const game = Game.fromPieces("konane:6x4", { b: ["a4"], w: ["b4", "d4", "f1"] }, "b");
  const start = "konane:6x4 bw.w../....../....../.....w b";
  const jump = { name: "a4-e4", from: 0, to: 4, captures: [1, 3] };
  const cells = [..."bw.w...................w"].map((cell) => (cell === "." ? null : cell));
  assert.deepEqual([game.variant, game.position, game.turn], ["konane:6x4", start, "b"]);
  assertHas(game.board, { width: 6, height: 4, cells });
  assert.deepEqual(game.pieces("w"), ["b4", "d4", "f1"]);
  assert.deepEqual([game.lastMove, game.outcome, game.destiny], [null, null, null]);
  assert.equal(
    String(game),
    "4 b w . w . .\n3 . . . . . .\n2 . . . . . .\n1 . . . . . w\n  a b c d e f",
  );

  assertHas(game.legalMoves()[1], jump);
  for (const move of [game.play(jump), game.lastMove, game.undo(), game.redo()]) {
    assertHas(move, jump);
  }
  assert.deepEqual([game.start, game.history, game.redo()], [start, ["a4-e4"], null]);
});

test("a new move forgets those undone, and a clone keeps them", () => {
  const game = new Game("tictactoe");
  assertHas(game.play("b2"), { name: "b2", from: null, to: 4, captures: [] });
  game.play("a1");
  game.undo();
  game.undo();
  assert.equal(game.undo(), null);
  const clone = game.clone();
  game.play("b2");
  assert.deepEqual([game.history, game.future], [["b2"], []]);
  assert.deepEqual([clone.history, clone.future], [[], ["b2", "a1"]]);
});

test("outcomes and destinies keep their fields", () => {
  assertHas(new Game("mnk:3x3x3 xxx/oo./... o").outcome, { winner: "x", line: [0, 1, 2] });
  assertHas(new Game("mnk:3x3x3 xox/xoo/oxx o").outcome, { winner: null, line: [] });
  assertHas(new Game("konane:4x4 b.../..../..../...w b").outcome, { winner: "w", line: [] });
  assertHas(new Game("mnk:3x3x3 x.x/.o./o.x o").destiny, { kind: "fork", winner: "x" });
  assertHas(new Game("mnk:3x3x3 xox/xoo/ox. x").destiny, { kind: "dead-draw" });
});

test("moves are read in every spelling that was forgiven", () => {
  for (const spelling of [" A4-E4 ", "a4e4", "a4–e4", "a4-c4-e4"]) {
    const game = new Game("konane:6x4 bw.w../....../....../.....w b");
    assert.equal(game.play(spelling).name, "a4-e4");
  }
});

test("positions keep their spelling and their moves", () => {
  for (const [text, position, expected] of rows("positions.tsv")) {
    const game = new Game(text);
    const result = game.outcome && (game.outcome.winner ? `${game.outcome.winner} won` : "draw");
    const state = result ?? Array.from(game.legalMoves(), ({ name }) => name).join(" ");
    assert.deepEqual([game.position, state], [position, expected], text);
  }
});

test("saved files open whole, from text or from bytes, and can be written again", () => {
  for (const [name, start, moves, end] of rows("files.tsv")) {
    const file = new Uint8Array(bytes(name));
    const format = name.split(".")[1].replace("txt", "text");
    const again = Game.fromRecord(file).toRecord(format);
    for (const source of [file, file.buffer, String(bytes(name)), again]) {
      const game = Game.fromRecord(source);
      const read = [game.start, game.history.join(" "), game.position, game.notices];
      assert.deepEqual(read, [start, moves, end, []], name);
    }
  }
});

test("a game is written as text by default, and notices are sentences", () => {
  const game = Game.fromRecord("h8 i9");
  assert.equal(game.toRecord(), "mnk:15x15x5\nh8 i9\n");
  assert.equal(typeof game.notices[0], "string");
});

test("the engine answers within every kind of limit", async (t) => {
  const [engine, game] = [engineFor(t), new Game(X_WINS_AT_C3)];
  const { signal } = new AbortController();
  const limits = { level: 8, timeMs: 60_000, depth: 9, nodes: 100_000, seed: 1, signal };
  const proof = { result: "win", plies: 1 };
  const best = { move: "c3", proof, chances: { win: 1, draw: 0, loss: 0 }, line: ["c3"] };
  const [found, all] = [await engine.bestMove(game, limits), await engine.analyse(game, limits)];
  assertHas(found, best);
  assert.ok(Number.isInteger(found.depth) && Number.isInteger(found.nodes));
  assertHas(all[0], best);
  assert.equal(all.length, 5);
  assert.deepEqual(await engine.solve(game, limits), proof);
  assert.deepEqual(await engine.solve(new Game("tictactoe")), { result: "draw" });
  assert.equal(await engine.solve(new Game("konane"), { nodes: 100 }), null);
});

test("each request reports its progress, and an abort rejects it", async (t) => {
  const engine = engineFor(t);
  for (const [request, field] of [
    ["bestMove", (soFar) => soFar.depth],
    ["analyse", (soFar) => soFar[0].depth],
    ["solve", (soFar) => soFar.nodes],
  ]) {
    const stop = new AbortController();
    let heard;
    const onProgress = (soFar) => {
      heard = soFar;
      stop.abort();
    };
    const limits = { timeMs: Infinity, signal: stop.signal, onProgress };
    await assert.rejects(engine[request](new Game("konane"), limits), { name: "AbortError" });
    assert.equal(typeof field(heard), "number", request);
  }
});

test("each kind of bad input keeps its code", async (t) => {
  const [open, over] = [Game.fromRecord("tictactoe\nb2"), new Game("mnk:3x3x3 xxx/oo./... o")];
  assert.throws(() => new Game("no such game"), refusal("bad-variant"));
  assert.throws(() => new Game("mnk:3x3x3 .../... x"), refusal("bad-position"));
  assert.throws(() => open.play("?!"), refusal("bad-move"));
  assert.throws(() => open.play("b2"), refusal("illegal-move"));
  assert.throws(() => over.play("a1"), refusal("game-over"));
  assert.throws(() => Game.fromRecord("tictactoe\nb2 b2"), refusal("bad-record"));
  assert.throws(() => open.toRecord("no such format"), refusal("bad-record"));

  const engine = engineFor(t);
  await assert.rejects(engine.bestMove(over), refusal("game-over"));
  await assert.rejects(engine.bestMove(open, { level: 0 }), refusal("bad-limit"));
  await assert.rejects(engine.bestMove(open, { noSuchLimit: 1 }), refusal("bad-limit"));
  const unfinished = engine.solve(new Game("konane"));
  engine.close();
  await assert.rejects(unfinished, { name: "AbortError" });
  await assert.rejects(engine.bestMove(open), refusal("engine-closed"));
});
