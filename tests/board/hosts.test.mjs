// The board inside the element, on pages and keyboards unlike our own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, embed, moves, open, until } from "../support/browser.mjs";
import { drag, middleOf, pressAt } from "./support.mjs";

const played = (page) =>
  page.evaluate(() => document.querySelector("ply-ground").game.history.join(" "));

test("a Russian keyboard types squares and steps through a game", async (t) => {
  const page = await embed(
    t,
    `<ply-ground variant="gomoku" mode="analyse" moves="a1 b2 c3"></ply-ground>`,
  );
  await cell(page, "a1").focus();
  await pressAt(page, "Comma", "б");
  await until(async () => (await played(page)) === "a1 b2");
  await pressAt(page, "KeyH", "р");
  await pressAt(page, "Digit8", "8");
  await until(async () => (await played(page)) === "a1 b2 h8");
});

test("the page passes on keys of any layout while nothing has the focus", async (t) => {
  const page = await open(t, "/?autostart&mode=two-players");
  await cell(page, "a1").waitFor();
  await page.keyboard.type("d1");
  await pressAt(page, "KeyC", "с");
  await pressAt(page, "Digit1", "1");
  assert.equal((await moves(page, 1))[0].move, "c1");
});

test("a jump is dragged on a turned element, in a host that writes vertically", async (t) => {
  const page = await embed(
    t,
    `<div style="width: 560px; transform: rotate(180deg); writing-mode: vertical-rl">
      <ply-ground variant="konane" mode="two-players" controls="none"></ply-ground>
    </div>`,
  );
  const [[leftX], [rightX]] = [await middleOf(page, "h1"), await middleOf(page, "a1")];
  assert.ok(rightX - leftX > 200, "the files run across, and the board has a useful size");
  await drag(page, "d3", "d5");
  assert.equal((await moves(page, 1))[0].move, "d3-d5");
});

test("the players' marks are painted, although a hidden board never has a first frame", async (t) => {
  const page = await embed(
    t,
    `<ply-ground autostart></ply-ground><ply-ground autostart hidden></ply-ground>`,
  );
  const inked = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some(Boolean);
  };
  const mark = page.locator("[part=players] canvas").first();
  await until(() => mark.evaluate(inked));
});
