import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, init } from "../../dist/index.mjs";

await init();

const FOR_EVER = { timeMs: Number.POSITIVE_INFINITY };

function engineFor(t) {
  const engine = new Engine();
  t.after(() => engine.close());
  return engine;
}

/** Starts a search that would never end, and waits until it is under way. */
async function longThink(engine, limits) {
  let answer;
  await new Promise((onProgress) => {
    answer = engine.bestMove(new Game("konane:20x20"), { ...FOR_EVER, ...limits, onProgress });
  });
  return { answer };
}

test("bestMove takes a win in one, with its proof", async (t) => {
  const answer = await engineFor(t).bestMove(new Game("mnk:3x3x3 xx./oo./... x"));
  assert.deepEqual(Object.keys(answer), ["move", "proof", "chances", "line", "depth", "nodes"]);
  assert.equal(answer.move, "c3");
  assert.deepEqual(answer.proof, { result: "win", plies: 1 });
  assert.deepEqual(answer.chances, { win: 1, draw: 0, loss: 0 });
  assert.deepEqual(answer.line, ["c3"]);
});

test("an open position has no proof, chances that sum to 1, and a line that can be played", async (t) => {
  for (const game of [new Game("konane"), new Game("gomoku")]) {
    const { move, proof, chances, line } = await engineFor(t).bestMove(game, { nodes: 20_000 });
    assert.equal(proof, null);
    assert.ok(Math.abs(chances.win + chances.draw + chances.loss - 1) < 1e-12);
    assert.ok(Object.values(chances).every((chance) => chance >= 0));
    assert.equal(line[0], move);
    for (const next of line) game.play(next);
  }
});

test("analyse values every move, best first", async (t) => {
  // After a corner, only the centre holds the draw.
  const entries = await engineFor(t).analyse(new Game("mnk:3x3x3 x../.../... o"));
  assert.equal(entries[0].move, "b2");
  const results = entries.map(({ proof }) => proof.result);
  assert.deepEqual(results, ["draw", ...Array(7).fill("loss")]);
});

test("solve proves tic-tac-toe a draw, and gives null when its limit runs out", async (t) => {
  const engine = engineFor(t);
  assert.deepEqual(await engine.solve(new Game("tictactoe")), { result: "draw" });
  assert.equal(await engine.solve(new Game("konane:12x12"), { nodes: 1000 }), null);
});

test("with no time at all there still is a legal move", async (t) => {
  const game = new Game("mnk:20x20x5");
  game.play((await engineFor(t).bestMove(game, { timeMs: 0 })).move);
  assert.equal(game.history.length, 1);
});

test("a seed fixes the answer, and without one equal moves vary", async (t) => {
  const seeded = () => engineFor(t).bestMove(new Game("konane"), { seed: 2 ** 40, nodes: 30_000 });
  assert.deepEqual(await seeded(), await seeded());
  const engine = engineFor(t);
  const replies = new Set();
  // Four corners are equal here: the same one forty times would be a chance of 4^-39.
  for (let i = 0; i < 40; i++) {
    replies.add((await engine.bestMove(new Game("mnk:3x3x3 .../.x./... o"))).move);
  }
  assert.ok(replies.size > 1);
});

test("progress deepens, and the depth limit ends it", async (t) => {
  const depths = [];
  const onProgress = ({ depth }) => depths.push(depth);
  const { depth } = await engineFor(t).bestMove(new Game("konane:12x12"), { depth: 9, onProgress });
  assert.equal(depth, 9);
  assert.ok(depths.length > 0);
  assert.deepEqual(
    depths,
    depths.toSorted((a, b) => a - b),
  );
});

test("the engine searches a copy, as the game stood at the call", async (t) => {
  const game = new Game("mnk:3x3x3 xx./oo./... x");
  const answer = engineFor(t).bestMove(game);
  game.play("a1");
  assert.equal((await answer).move, "c3");
  assert.deepEqual(game.history, ["a1"]);
});

test("one engine's requests are answered in order, each for its own game", async (t) => {
  const engine = engineFor(t);
  const heard = [];
  const ask = (position, limits) =>
    engine.bestMove(new Game(position), limits).then(({ move }) => heard.push(move));
  await Promise.all([
    ask("konane", { nodes: 100_000 }),
    ask("mnk:3x3x3 xx./oo./... x"),
    ask("mnk:3x3x3 xx./oo./x.. o"),
  ]);
  assert.match(heard.join(" "), /^\w\d-\w\d c3 c2$/);
});

test("an abort rejects a request that is running, waiting or not yet made", async (t) => {
  const engine = engineFor(t);
  const [running, waiting] = [new AbortController(), new AbortController()];
  const { answer } = await longThink(engine, { signal: running.signal });
  const queued = engine.solve(new Game("gomoku"), { signal: waiting.signal });
  const next = engine.bestMove(new Game("mnk:3x3x3 xx./oo./... x"));
  await new Promise(setImmediate);
  waiting.abort("a reason of the caller's own");
  await assert.rejects(queued, { name: "AbortError" });
  running.abort();
  await assert.rejects(answer, { name: "AbortError" });
  assert.equal((await next).move, "c3");
  const signal = AbortSignal.abort();
  await assert.rejects(engine.solve(new Game("gomoku"), { signal }), { name: "AbortError" });
});

test("endless searches starve no other engine", async (t) => {
  const busy = [1, 2, 3, 4].map(() => new Engine());
  const endless = [];
  for (const engine of busy) endless.push((await longThink(engine)).answer);
  assert.deepEqual(await engineFor(t).solve(new Game("tictactoe")), { result: "draw" });
  for (const engine of busy) engine.close();
  await Promise.all(endless.map((answer) => assert.rejects(answer, { name: "AbortError" })));
});

test("a closed engine refuses work, and may be closed again", async () => {
  const engine = new Engine();
  engine.close();
  engine.close();
  await assert.rejects(engine.bestMove(new Game("konane")), { code: "engine-closed" });
});

test("an exception in onProgress rejects its request, and spares the engine", async (t) => {
  const engine = engineFor(t);
  const onProgress = () => assert.fail("from the listener");
  const answer = engine.bestMove(new Game("konane:20x20"), { ...FOR_EVER, onProgress });
  await assert.rejects(answer, /from the listener/);
  assert.deepEqual(await engine.solve(new Game("tictactoe")), { result: "draw" });
});

test("bad limits are refused by name", async (t) => {
  const engine = engineFor(t);
  const bad = {
    level: [0, 9, 2.5, "4", null],
    timeMs: [Number.NaN, -1, "1s"],
    depth: [0, -3, Number.NaN, 1.5],
    nodes: [0, -1, Number.NaN, 10n],
    seed: [-1, 0.5, Number.POSITIVE_INFINITY],
    signal: [new AbortController()],
    onProgress: [true],
    time: [1000],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) {
      const expected = { name: "GameError", code: "bad-limit", message: new RegExp(`^"?${name}`) };
      await assert.rejects(engine.bestMove(new Game("konane"), { [name]: value }), expected);
    }
  }
  await assert.rejects(engine.bestMove(new Game("konane"), 8), { code: "bad-limit" });
  await assert.rejects(engine.bestMove("konane"), { message: /expected a Game/ });
});

test("limits beyond all reach are no limits", async (t) => {
  const limits = { depth: 1e9, nodes: Number.POSITIVE_INFINITY, timeMs: 1e300 };
  const { proof } = await engineFor(t).bestMove(new Game("tictactoe"), limits);
  assert.deepEqual(proof, { result: "draw" });
});

test("a finished game has no best move", async (t) => {
  const over = new Game("mnk:3x3x3 xxx/oo./... o");
  await assert.rejects(engineFor(t).bestMove(over), { name: "GameError", code: "game-over" });
});
