import assert from "node:assert/strict";
import { test } from "node:test";
import { merge, points, rank } from "../../www/src/play/scores.ts";
import { freezeTime, memory, QUICK_WIN, visit } from "./support.mjs";

const BOARD = "mnk:3x3x3";
const score = (level, result, seconds, at = 0) => ({ name: "", level, result, seconds, at });

test("points follow the stated formula", () => {
  assert.equal(points(score(1, "win", 0)), 200);
  assert.equal(points(score(4, "win", 60)), 600);
  assert.equal(points(score(8, "draw", 20)), 560);
});

test("inserting one by one gives the order of a stable sort", () => {
  const all = Array.from({ length: 300 }, (_, i) =>
    score(1 + ((i * 5) % 8), i % 3 ? "win" : "draw", (i * i) % 7, i),
  );
  const sorted = all.toSorted((a, b) => points(b) - points(a));
  assert.deepEqual(merge({}, { [BOARD]: all })[BOARD], sorted);
  for (const [place, entry] of sorted.entries()) assert.equal(rank(sorted, entry), place);
});

test("a rank among 1,024 scores looks at no more than 11", () => {
  let looks = 0;
  const list = new Proxy(
    Array.from({ length: 1024 }, (_, at) => score(1, "win", 0, at)),
    {
      get(target, key) {
        if (key !== "length") looks++;
        return target[key];
      },
    },
  );
  assert.equal(rank(list, score(1, "win", 0, 700.5)), 701);
  assert.ok(looks <= 11, `${looks} looks`);
});

test("a win is scored by the human's own time, and signed afterwards", async (t) => {
  freezeTime(t);
  const { flow, play } = visit(t, { level: 3 });
  await play("a1");
  t.mock.timers.tick(9000);
  await play("b1");
  t.mock.timers.tick(20_000);
  await play("a2 b2 a3");
  flow.sign("  <b>ليلى</b> 🎲 ");
  assert.deepEqual(flow.scores.of(BOARD), [
    { name: "<b>ليلى</b> 🎲", level: 3, result: "win", seconds: 20, at: 29_000 },
  ]);
});

test("a draw counts once, even if it is played out", async (t) => {
  const { flow, play } = visit(t);
  await play("b2 a3 c3 a1 a2 c2 b3 b1");
  flow.match.playOn();
  await play("c1");
  assert.deepEqual(
    flow.scores.of(BOARD).map(({ result }) => result),
    ["draw"],
  );
});

for (const [name, attributes, meddle] of [
  ["a hint", {}, (flow) => flow.match.askHint()],
  ["an undo", {}, (flow) => [flow.match.undo(), flow.match.redo()]],
  ["a change of level", {}, (flow) => flow.setLevel(1)],
  ["a given position", { position: "mnk:3x3x3 .../.../... x" }, () => {}],
  ["two players", { mode: "two-players" }, () => {}],
]) {
  test(`a win with ${name} is not ranked`, async (t) => {
    const { flow, play } = visit(t, attributes);
    await play("a1 b1");
    meddle(flow);
    await play("a2 b2 a3");
    assert.equal(flow.match.ending.winner, "x");
    assert.deepEqual(flow.scores.of(BOARD), []);
  });
}

test("two tabs keep each other's scores", async (t) => {
  const storage = memory();
  const tabs = [visit(t, { level: 1 }, { storage }), visit(t, { level: 2 }, { storage })];
  for (const tab of tabs) await tab.play(QUICK_WIN);
  tabs[0].flow.sign("first tab");
  const stored = visit(t, {}, { storage }).flow.scores.of(BOARD);
  assert.deepEqual(
    stored.map(({ level, name }) => `${level} ${name}`),
    ["2 ", "1 first tab"],
  );
});

test("an import adds what is new, and a bad file changes nothing", async (t) => {
  const source = visit(t);
  await source.play(QUICK_WIN);
  const file = source.flow.scores.export();
  const { scores } = visit(t).flow;
  assert.equal(scores.import(file), 1);
  assert.equal(scores.import(file), 0);
  for (const [text, fault] of [
    ["", "corrupt"],
    ["null", "corrupt"],
    [file.replace('"level":8', '"level":99'), "corrupt"],
    [file.replace(BOARD, "__proto__"), "corrupt"],
    [`{"version":1,"scores":{"${BOARD}":"many"}}`, "corrupt"],
    [file.replace('"version":1', '"version":2'), "newer"],
  ]) {
    assert.throws(() => scores.import(text), { fault }, text);
  }
  assert.equal(scores.export(), file);
});
