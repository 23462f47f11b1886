// The board inside the element, on pages and keyboards unlike our own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, cell, embed, moves, open, until } from "../support/browser.mjs";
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

for (const [language, start, direction] of [
  ["English", "Start", "ltr"],
  ["Hebrew", "התחל", "rtl"],
]) {
  test(`in ${language} on a right-to-left page, steps and lines run from left to right`, async (t) => {
    const page = await embed(
      t,
      `<div dir="rtl"><ply-ground variant="konane" mode="analyse" moves="d3-d5"></ply-ground></div>`,
    );
    await page.locator("ply-ground").evaluate((element, start) => {
      element.messages = { start };
    }, start);
    const left = async (locator) => (await locator.boundingBox()).x;
    const [first, last] = [button(page, "First position"), button(page, "Last position")];
    assert.ok((await left(first)) < (await left(last)));
    const line = page.locator(".lines button").first();
    assert.ok((await left(line.locator("b"))) < (await left(line.locator(".rest"))));
    const directionOf = (locator) => locator.evaluate((each) => getComputedStyle(each).direction);
    assert.equal(await directionOf(line.locator(".rest")), "ltr");
    assert.equal(await directionOf(page.locator("[part=status]")), direction);
  });
}

test("a click on the review's graph goes to the move under it, on a turned page too", async (t) => {
  const page = await embed(
    t,
    `<div style="rotate: 180deg"><ply-ground mode="analyse" moves="b2 a1 c3 a3"></ply-ground></div>`,
  );
  await page.getByRole("radio", { name: "Review" }).check();
  const graph = page.locator(".graph");
  await graph.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await graph.boundingBox();
  await page.mouse.click(x + width * 0.75, y + height / 2);
  await until(async () => (await played(page)) === "b2");
});
