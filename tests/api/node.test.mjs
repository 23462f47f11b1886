// What only a process of its own can show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { output } from "../../tools/support/shell.mjs";

/** Runs `script` with the package as `api`. It fails if Node does not exit by itself. */
function inNode(script, prelude = "") {
  const source = `${prelude}; const api = await import("./dist/index.mjs"); ${script}`;
  const args = ["--expose-gc", "--input-type=module", "--eval", source];
  return output(process.execPath, args, { timeout: 120_000 });
}

const WIN_IN_ONE = `new api.Game("mnk:3x3x3 xx./oo./... x")`;

/** Collects Node's workers in `workers`. */
const WATCH_WORKERS = `const workers = []; process.on("worker", (worker) => workers.push(worker))`;

test("importing compiles nothing and adds no global", () => {
  const prelude = `const before = Object.keys(globalThis); WebAssembly.compile = null`;
  const script = `await import("./dist/element.mjs");
    console.log(Object.keys(globalThis).filter((name) => !before.includes(name)), Object.keys(api).join())`;
  assert.equal(inNode(script, prelude), "[] Engine,Game,GameError,GameTree,init,minimax");
});

test("a game before init says what to do", () => {
  const script = `try { new api.Game("konane") } catch (e) { console.log(e.code, e.message) }`;
  assert.match(inNode(script), /^not-ready .*await init\(\)/);
});

test("init compiles once, however often it is called", () => {
  const prelude = `let count = 0; const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => (count++, compile(bytes))`;
  const script =
    "await Promise.all([api.init(), api.init()]); await api.init(); console.log(count)";
  assert.equal(inNode(script, prelude), "1");
});

test("Node searches in a worker, waits for the answer, and exits without close()", () => {
  const script = `await api.init();
    globalThis.kept = new api.Engine();
    kept.bestMove(new api.Game("konane"), { timeMs: 400 }).then(() => console.log(workers.length))`;
  assert.equal(inNode(script, WATCH_WORKERS), "1");
});

test("without workers, the search runs in slices on Node's own thread", () => {
  const script = `await api.init();
    const stop = new AbortController();
    const onProgress = () => setTimeout(() => stop.abort());
    const limits = { timeMs: Infinity, signal: stop.signal, onProgress };
    const engine = new api.Engine();
    await engine.bestMove(new api.Game("konane:20x20"), limits).catch((e) => console.log(e.name));
    console.log((await engine.bestMove(${WIN_IN_ONE})).move, workers.length)`;
  const prelude = `${WATCH_WORKERS}; delete process.getBuiltinModule`;
  assert.equal(inNode(script, prelude), "AbortError\nc3 0");
});

test("a worker killed in mid-search is replaced, and the answer is the same", () => {
  const script = `await api.init();
    const limits = { nodes: 400_000, seed: 1 };
    const game = new api.Game("konane:10x10");
    const onProgress = () => workers[0].terminate();
    const disturbed = await new api.Engine().bestMove(game, { ...limits, onProgress });
    const started = workers.length;
    const calm = await new api.Engine().bestMove(game, limits);
    console.log(started, JSON.stringify(disturbed) === JSON.stringify(calm))`;
  assert.equal(inNode(script, WATCH_WORKERS), "2 true");
});

test("a request whose worker dies every time fails with the cause, and the next one works", () => {
  const script = `await api.init();
    const engine = new api.Engine();
    const limits = { timeMs: Infinity, onProgress: () => workers.at(-1).terminate() };
    await engine.bestMove(new api.Game("konane:20x20"), limits).catch((e) => console.log(e.message));
    console.log((await engine.bestMove(${WIN_IN_ONE})).move)`;
  assert.match(inNode(script, WATCH_WORKERS), /failed 3 times .*worker exited\)\nc3$/);
});

test("an engine that is dropped finishes its request, then gives up its worker", () => {
  const script = `await api.init();
    const collector = setInterval(gc, 20);
    const { move } = await new api.Engine().bestMove(new api.Game("konane"), { timeMs: 300 });
    workers[0].on("exit", () => (clearInterval(collector), console.log(move.length)))`;
  assert.equal(inNode(script, WATCH_WORKERS), "5");
});

/** Collects the instances' exports in `instances`; a call traps while `trap` is set. */
const WATCH_INSTANCES = `const instances = []; let trap = false;
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", { get() {
    const real = get.call(this);
    instances.push(real);
    const play = (...args) => { if (trap) throw new WebAssembly.RuntimeError("unreachable"); return real.play(...args) };
    return { ...real, play };
  } })`;

test("10,000 games leave the wasm's memory as it was", () => {
  const script = `await api.init();
    const make = () => { const game = new api.Game("konane"); game.play("d3-d5"); return game };
    make();
    const before = instances[0].memory.buffer.byteLength;
    const games = Array.from({ length: 10_000 }, make);
    console.log(instances[0].memory.buffer.byteLength - before, games[0].history[0])`;
  assert.equal(inNode(script, WATCH_INSTANCES), "0 d3-d5");
});

test("a game outlives a trap in the rules", () => {
  const script = `await api.init();
    const game = new api.Game("tictactoe");
    game.play("b2");
    trap = true;
    try { game.play("a1") } catch (error) { console.log(error.code) }
    trap = false;
    game.play("c3");
    console.log(game.history.join(), instances.length)`;
  assert.equal(inNode(script, WATCH_INSTANCES), "engine-failed\nb2,c3 2");
});

test("closing many engines gives their memory back, though an idle one stays open", () => {
  // Without workers the memory is on this thread, where the garbage collector can be asked.
  const prelude = `delete process.getBuiltinModule; const memories = []; const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      memories.push(new WeakRef(instance.exports.memory));
      return instance;
    }`;
  const script = `await api.init();
    const megabytes = () => memories.reduce((sum, ref) => sum + (ref.deref()?.buffer.byteLength ?? 0), 0) / 1e6;
    const [idle, ...others] = Array.from({ length: 12 }, () => new api.Engine());
    const think = (engine) => engine.bestMove(new api.Game("konane:10x10"), { nodes: 200_000 });
    let peak = 0;
    const watch = setInterval(() => { peak = Math.max(peak, megabytes()) }, 1);
    await Promise.all([idle, ...others].map(think));
    clearInterval(watch);
    for (const engine of others) engine.close();
    for (let round = 0; round < 5; round++) await new Promise(setImmediate).then(() => gc());
    console.log(JSON.stringify([peak, megabytes(), (await idle.bestMove(${WIN_IN_ONE})).move]))`;
  const [peak, left, move] = JSON.parse(inNode(script, prelude));
  assert.ok(peak > 150 && left < 70, `${peak} MB, then ${left} MB`);
  assert.equal(move, "c3");
});
