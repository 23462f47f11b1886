import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { freezeTime, memory, QUICK_WIN, seat } from "./support.mjs";

const SAMPLE = JSON.parse(readFileSync(new URL("data/storage-v1.json", import.meta.url), "utf8"));
const mapValues = (entries, change) =>
  Object.fromEntries([...entries].map(([key, value]) => [key, change(value)]));
const sample = () => memory(mapValues(Object.entries(SAMPLE), JSON.stringify));

test("the stored sample of version 1 is read, and written back the same", (t) => {
  const storage = sample();
  const { table } = seat(t, {}, { storage });
  assert.equal(table.store.fault, undefined);
  assert.deepEqual(table.game.history, ["c2-c4", "d2-d4"]);
  assert.deepEqual(table.game.future, ["a2-c2"]);
  assert.equal(table.match.human, "b");
  assert.equal(table.match.paused, true);
  assert.equal(table.match.clock.left("b"), 171_000);
  assert.equal(table.scores.of("mnk:3x3x3")[0].name, "小明");
  table.prefer({});
  table.save();
  table.scores.import(table.scores.export());
  assert.deepEqual(mapValues(storage.items, JSON.parse), SAMPLE);
});

test("each game of the picker keeps its own set-up", (t) => {
  const storage = memory();
  const before = seat(t, {}, { storage }).table;
  before.choose({ level: 2 });
  before.pick("gomoku");
  const { table } = seat(t, {}, { storage });
  assert.deepEqual([table.setup.variant, table.setup.level], ["mnk:15x15x5", 4]);
  table.pick("tictactoe");
  assert.equal(table.setup.level, 2);
});

test("an address that names a game opens that game, whatever was picked there before", (t) => {
  const storage = memory();
  seat(t, { variant: "gomoku" }, { storage }).table.pick("konane");
  assert.equal(seat(t, { variant: "gomoku" }, { storage }).table.game.variant, "mnk:15x15x5");
});

test("a game resumes only under the attributes that it began under", async (t) => {
  const storage = memory();
  await seat(t, { variant: "gomoku" }, { storage }).play("h8");
  assert.equal(seat(t, { variant: "konane" }, { storage }).table.match, null);
  const { table, play } = seat(t, { variant: "gomoku" }, { storage });
  await play("h9");
  assert.deepEqual(table.game.history, ["h8", "h9"]);
});

test("a game that ended or was quit does not come back", async (t) => {
  const storage = memory();
  await seat(t, {}, { storage }).play(QUICK_WIN);
  const second = seat(t, {}, { storage });
  assert.equal(second.table.match, null);
  await second.play("b2");
  second.table.quit();
  assert.equal(seat(t, {}, { storage }).table.match, null);
});

for (const [name, fault, spoil] of [
  ["cut short", "corrupt", (text) => text.slice(0, -9)],
  ["of the wrong type", "corrupt", (text) => text.replace(/"level":\d/, '"level":"high"')],
  ["from a newer version", "newer", (text) => text.replace('"version":1', '"version":2')],
]) {
  test(`data ${name} is kept, and the game is played from memory`, async (t) => {
    const spoilt = mapValues(sample().items, spoil);
    const storage = memory(spoilt);
    const { table, play } = seat(t, {}, { storage });
    table.choose({ level: 1 });
    await play(QUICK_WIN);
    assert.equal(table.store.fault, fault);
    assert.equal(table.scores.of("mnk:3x3x3").length, 1);
    assert.deepEqual(Object.fromEntries(storage.items), spoilt);
  });
}

test("corrupt data that is set aside is still kept, and saving goes on", async (t) => {
  freezeTime(t);
  const storage = memory({ "plyground:scores": "{oops" });
  const { table, play } = seat(t, {}, { storage });
  await play(QUICK_WIN);
  table.store.setAside();
  assert.equal(table.store.fault, undefined);
  assert.equal(storage.getItem("plyground:scores:0"), "{oops");
  assert.equal(seat(t, {}, { storage }).table.scores.of("mnk:3x3x3").length, 1);
});

test("a score made while storage was full joins those that another tab stored meanwhile", async (t) => {
  const storage = memory();
  const full = () => {
    throw new DOMException("no room", "QuotaExceededError");
  };
  const cramped = { ...storage, setItem: full };
  const first = seat(t, { level: 1 }, { storage: cramped });
  await first.play(QUICK_WIN);
  assert.equal(first.table.store.fault, "full");
  await seat(t, { level: 2 }, { storage }).play(QUICK_WIN);
  cramped.setItem = storage.setItem;
  first.table.scores.sign("late");
  assert.equal(seat(t, {}, { storage }).table.scores.of("mnk:3x3x3").length, 2);
});
