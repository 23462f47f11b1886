// Reviews, puzzles and games as JSON, and work that two workers share.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, init } from "../../dist/index.mjs";
import { output } from "../../tools/support/shell.mjs";
import { merge } from "../../www/src/engine/shared-analysis.ts";

await init();

const played = (start, moves) => Game.fromJSON({ start, history: moves.split(" ") });

function engineFor(t) {
  const engine = new Engine();
  t.after(() => engine.close());
  return engine;
}

test("a game is made again from its JSON, with the moves that were undone", () => {
  for (const game of [
    played("mnk:3x3x3 x../.../... o", "b2 c1 a1"),
    played("konane:5x5:traditional", "a5 b5"),
    played("mnk:9x9x5:swap2", "e5 e6 g7 black a1"),
  ]) {
    game.undo();
    const text = JSON.stringify(game);
    for (const copy of [Game.fromJSON(text), Game.fromJSON(JSON.parse(text))]) {
      for (const name of ["start", "position", "history", "future", "seat"]) {
        assert.deepEqual(copy[name], game[name]);
      }
    }
  }
  for (const bad of [null, 4, "{", "gomoku", {}, { start: "gomoku", history: "h8" }]) {
    assert.throws(() => Game.fromJSON(bad), { code: "bad-record", message: /start, history/ });
  }
  assert.throws(() => played("gomoku", "h8 h8"), { code: "illegal-move" });
});

test("a review gives each move its chances, its verdict and the better move", async (t) => {
  const engine = engineFor(t);
  const left = [];
  // After a corner only the centre holds the draw, and X makes no slip from there.
  const review = await engine.review(played("tictactoe", "a1 a2 b2 c3 b1 b3 c1"), {
    onProgress: ({ remaining }) => left.push(remaining),
  });
  const [DRAW, WIN, LOSS] = ["draw", "win", "loss"].map((result) => ({
    ...{ win: 0, draw: 0, loss: 0 },
    [result]: 1,
  }));
  assert.deepEqual(review.slice(0, 3), [
    { move: "a1", chances: DRAW, verdict: "good", better: null },
    { move: "a2", chances: LOSS, verdict: "blunder", better: "b2" },
    { move: "b2", chances: WIN, verdict: "good", better: null },
  ]);
  assert.deepEqual([review.length, review[6].chances, left[0], left.at(-1)], [7, WIN, 7, 0]);

  const club = await engine.review(played("mnk:9x9x5:swap2", "e5 a1 e4 black a9"), { nodes: 500 });
  assert.deepEqual(club[3], { move: "black", chances: null, verdict: null, better: null });
  assert.ok(club[4].chances && club[4].verdict);
  assert.deepEqual(await engine.review(new Game("gomoku"), { depth: 1 }), []);
});

test("a review waits its turn, can be stopped, and refuses bad input", async (t) => {
  const engine = engineFor(t);
  const game = played("gomoku", "h8 i9 j8");
  const stop = new AbortController();
  const endless = { timeMs: Infinity, signal: stop.signal, onProgress: () => stop.abort() };
  const [stopped, first, second] = await Promise.allSettled([
    engine.review(game, endless),
    engine.review(game, { nodes: 500 }),
    engine.review(played("tictactoe", "b2")),
  ]);
  assert.deepEqual(
    [stopped.reason.name, first.value.length, second.value.length],
    ["AbortError", 3, 1],
  );
  await assert.rejects(engine.review("gomoku"), { code: "bad-position" });
  await assert.rejects(engine.review(game, { level: 3 }), {
    code: "bad-limit",
    message: /"level"/,
  });
});

test("a puzzle is its seed's, and is won in just its goal", async (t) => {
  const engine = engineFor(t);
  const puzzle = await engine.puzzle({ variant: "tictactoe" });
  assert.deepEqual(await engine.puzzle({ variant: "tictactoe", seed: puzzle.seed }), puzzle);
  for (const difficulty of [1, 2, 3]) {
    const { position, goal } = await engine.puzzle({ variant: "mnk:4x4x3", difficulty, seed: 7 });
    const { proof } = await engine.bestMove(new Game(position));
    assert.deepEqual([goal, proof], [difficulty, { result: "win", plies: 2 * difficulty - 1 }]);
  }
  await assert.rejects(engine.puzzle(), { code: "bad-variant" });
  await assert.rejects(engine.puzzle("gomoku"), /expected options .*, not "gomoku"/);
  await assert.rejects(engine.puzzle({}), /expected a variant .*, not undefined/);
  await assert.rejects(engine.puzzle({ variant: "chess" }), { code: "bad-variant" });
  await assert.rejects(engine.puzzle({ variant: "konane", difficulty: 5 }), { code: "bad-limit" });
});

/** Runs `script` on a device with `cores`. `jobs[n]` lists the jobs that the nth worker was sent. */
function onDevice(cores, script, prelude = "") {
  const source = `
    Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: ${cores} } });
    const [workers, jobs] = [[], []];
    const { Worker } = await import("node:worker_threads");
    const { postMessage } = Worker.prototype;
    let onJob = (job) => job;
    Worker.prototype.postMessage = function (command) {
      if (!workers.includes(this)) workers.push(this), jobs.push([]);
      const { job } = command;
      if (job) jobs[workers.indexOf(this)].push(job);
      postMessage.call(this, job ? { ...command, job: onJob(job, this) } : command);
    };
    ${prelude};
    const { Engine, Game, init } = await import("./dist/index.mjs");
    await init();
    const engine = new Engine();
    // X walks down the h file, and O never answers its open three.
    const history = "a1 o15 a15 o1 h8 o8 h9 a8 h10 d1 h11 l1 h12".split(" ");
    const game = Game.fromJSON({ start: "gomoku", history });
    const searched = () => jobs.map((all) => all.flatMap((job) => job.kind === "appraise" ? job.moves.length : []));
    console.log(JSON.stringify(await (async () => { ${script} })()))`;
  const args = ["--input-type=module", "--eval", source];
  return JSON.parse(output(process.execPath, args, { timeout: 120_000 }));
}

const ALL_POSITIONS = [...Array(13).keys()];
const inOrder = (numbers) => numbers.toSorted((a, b) => a - b);

test("two workers search each position of a review once, and outlive the loss of the first", () => {
  // The first searches until the second has work, however long that takes to start.
  const script = `onJob = (job, worker) => {
      if (job.kind !== "appraise") return job;
      if (worker === workers[1]) workers[0].terminate();
      return worker === workers[0] ? { ...job, nodes: 1e12 } : job;
    };
    const review = await engine.review(game, { nodes: 5000 });
    return [review, searched()]`;
  const [review, [first, helper, replacement]] = onDevice(2, script);
  assert.ok(first.length > 0 && helper.length > 0);
  // The position in hand when a worker dies is sent again.
  assert.deepEqual(inOrder([...new Set([...first, ...helper, ...replacement])]), ALL_POSITIONS);
  assert.ok(helper.every((index) => ![...first, ...replacement].includes(index)));
  assert.deepEqual([review[9].chances.loss, review[10].chances.win], [1, 1]);
  assert.ok(review.every(({ verdict }) => verdict));
});

test("one core, a seed, or a page without workers keeps a review on one thread", () => {
  const script = (seed) => `const review = await engine.review(game, { timeMs: 25, seed: ${seed} });
    return [review.length, searched()]`;
  const alone = [13, [ALL_POSITIONS.toReversed()]];
  assert.deepEqual(onDevice(1, script(undefined)), alone);
  assert.deepEqual(onDevice(2, script(1)), alone);
  assert.deepEqual(onDevice(2, script(undefined), "delete process.getBuiltinModule"), [13, []]);
});

test("a long analysis gives half its moves to a second worker, which ends with the engine", () => {
  const script = `const open = new Game("konane:10x10");
    open.play(open.legalMoves()[0]);
    const stop = new AbortController();
    let [last, heard] = [null, 0];
    const onProgress = (entries) => {
      last = entries;
      if (jobs[1]?.some((job) => "half" in job) && ++heard === 3) stop.abort();
    };
    await engine.analyse(open, { timeMs: Infinity, signal: stop.signal, onProgress }).catch(() => {});
    const whole = await engine.analyse(open, { timeMs: 700 });
    const ended = Promise.all(workers.map((worker) => new Promise((end) => worker.on("exit", end))));
    engine.close();
    await ended;
    const names = (moves) => moves.map((it) => it.move ?? it.name).sort();
    return [names(open.legalMoves()), names(last), names(whole), jobs.map((all) => all.find((job) => "half" in job).half)]`;
  const [legal, soFar, whole, halves] = onDevice(2, script);
  assert.deepEqual([soFar, whole, halves], [legal, legal, [0, 1]]);
});

test("the halves are compared at one depth, and a proof counts at any", () => {
  const entry = (move, depth, win, proof = null) => ({
    ...{ move, depth, proof, nodes: 10 },
    chances: { win, draw: 0, loss: 1 - win },
  });
  const [won, lost] = ["win", "loss"].map(
    (result) => (move, plies) => entry(move, 9, Number(result === "win"), { result, plies }),
  );
  const ahead = [
    [entry("a", 4, 0.5), entry("b", 4, 0.45), lost("c", 2)],
    [entry("a", 5, 0.9), lost("b", 6), lost("c", 2)],
  ];
  const behind = [[won("d", 3), won("e", 7), entry("f", 4, 0.6)]];
  const told = (before) => merge([ahead, behind], before).map(({ move, depth }) => move + depth);
  const before = (depth) => [..."abcdef"].map((move) => entry(move, depth, 0.5));
  assert.deepEqual(told(before(3)), ["d9", "e9", "f4", "a4", "b9", "c9"]);
  assert.deepEqual(told(before(6)), ["d9", "e9", "a6", "f6", "b9", "c9"]);
  assert.equal(merge([ahead, behind], before(3))[0].nodes, 30);
});
