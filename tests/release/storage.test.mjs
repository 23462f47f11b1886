import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, embed, events, moves, open } from "../support/browser.mjs";
import { bytes, json } from "./data.mjs";
import {
  clocks,
  colourScheme,
  element,
  field,
  game,
  levelChoice,
  message,
  press,
  says,
  scoreRows,
  status,
} from "./support.mjs";

/** Options for a profile that holds the entries of a file in `data/`, as the release left them. */
const holding = (name) => ({
  before: `if (!sessionStorage.filled) {
    Object.assign(localStorage, ${bytes(name)});
    sessionStorage.filled = true;
  }`,
});

/** Checks the first visit and the next, which reads whatever the first has written. */
async function onTwoVisits(page, check) {
  await check();
  await page.reload();
  await check();
}

async function assertResumed(page, entry, times) {
  const { start, moves, at } = JSON.parse(entry).game;
  const shown = await game(page);
  assert.deepEqual(
    [shown.start, shown.history, shown.future],
    [start, moves.slice(0, at), moves.slice(at)],
  );
  assert.deepEqual(await clocks(page), times);
  await status(page, "status.paused");
}

async function assertScores(page) {
  const row = async (rank, name, key, level, time, points) =>
    `${rank} ${name} ${await message(page, key, { level, time })} ${points}`;
  assert.deepEqual(await scoreRows(page, "mnk:3x3x3"), [
    await row(1, "小明 🎲", "scores.draw", 8, "0:07", 607),
    await row(2, "Ana", "scores.draw", 8, "0:13", 583),
  ]);
  assert.deepEqual(await scoreRows(page, "konane:4x4"), [
    await row(1, "<b>Kai</b> & co", "scores.win", 1, "0:01", 198),
  ]);
}

for (const [name, times, move] of [
  ["gomoku", ["2:54", "3:06"], "a1"],
  ["konane", ["4:52", "5:09"], "a6-a4"],
]) {
  test(`a game of ${name} goes on, with its clocks and its undone moves`, async (t) => {
    const file = `storage-${name}.json`;
    const page = await open(t, "/", holding(file));
    await onTwoVisits(page, () => assertResumed(page, json(file)["plyground:game"], times));
    await press(page, "resume");
    await element(page).evaluate((it, move) => it.play(move), move);
    assert.deepEqual(
      Array.from(await moves(page, 2), ({ by }) => by),
      ["human", "computer"],
    );
  });
}

test("an embedded game goes on under the same attributes and storage-key", async (t) => {
  const tag = `<ply-ground storage-key="club" position="mnk:5x4x4 x..../.o.../...../..... x"
    mode="two-players" clock="60s" autostart></ply-ground>`;
  const file = "storage-embedded.json";
  const page = await embed(t, tag, holding(file));
  await onTwoVisits(page, () => assertResumed(page, json(file)["club:game"], ["0:57", "1:00"]));
});

test("a game that was played on past a dead draw is not stopped again", async (t) => {
  const page = await open(t, "/", holding("storage-played-on.json"));
  await status(page, "status.turn", { side: await message(page, "side.x") });
  await cell(page, "c1").click();
  assert.equal((await events(page, "gameover"))[0].reason, "full-board");
});

test("a player keeps their switches, scores, name, ranked game and choices", async (t) => {
  const page = await open(t, "/", holding("storage-player.json"));
  await onTwoVisits(page, async () => {
    assert.equal((await game(page)).history.join(" "), "h8 j9 g9 h10 f10 j10 e11 i11");
    assert.equal(await colourScheme(page), "dark");
    await press(page, "settings");
    for (const name of ["sound", "banter", "chances", "keys"]) {
      assert.equal(await (await field(page, `settings.${name}`)).isChecked(), false, name);
    }
    await press(page, "close");
    await press(page, "scores");
    await assertScores(page);
    await press(page, "close");
  });

  await cell(page, "d12").click();
  await events(page, "gameover");
  await press(page, "scores");
  const [earned] = await scoreRows(page, "mnk:15x15x5");
  assert.match(earned, /^1 Ana /);
  const [, minutes, seconds] = earned.match(/(\d+):(\d\d)/);
  assert.ok(60 * minutes + Number(seconds) >= 14, "the time already spent counts");
  await press(page, "close");

  await press(page, "quit");
  for (const [name, variant, level] of [
    ["mnk", "mnk:9x7x6", 6],
    ["konane", "konane:4x4", 1],
  ]) {
    await (await field(page, `game.${name}`)).check();
    assert.equal((await game(page)).variant, variant);
    assert.ok(await (await levelChoice(page, level)).isChecked(), name);
  }
  assert.ok(await (await field(page, "side.w")).isChecked());
});

test("an exported file of scores is imported whole", async (t) => {
  const page = await open(t, "/");
  const name = "plyground-scores.json";
  await press(page, "scores");
  const file = { name, mimeType: "application/json", buffer: bytes(name) };
  await (await field(page, "scores.import")).setInputFiles(file);
  await says(page, "dialog", await message(page, "scores.imported", { count: 3 }));
  await assertScores(page);
});
