import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, moves, open, site, until } from "../support/browser.mjs";
import { rows } from "./data.mjs";
import { clocks, colourScheme, element, game, message, part, press, status } from "./support.mjs";

test("each link that Share gave opens its game in analysis", async (t) => {
  const page = await open(t, "/?variant=konane&mode=watch");
  for (const [fragment, start, history, future] of rows("links.tsv")) {
    await page.goto(`${page.url().split("#")[0]}${fragment}`);
    await until(async () => (await game(page)).start === start, fragment);
    const shown = await game(page);
    assert.deepEqual([shown.history.join(" "), shown.future.join(" ")], [history, future]);
    await page.getByText(await message(page, "tab.values"), { exact: true }).waitFor();
  }
});

test("a puzzle's link sets the puzzle", async (t) => {
  const page = await open(t, "/#variant=mnk:3x3x3&position=mnk:3x3x3+xx./oo./...+x&mode=puzzle");
  await status(page, "puzzle.solving", { side: await message(page, "side.x"), moves: 1 });
  await cell(page, "c3").click();
  await status(page, "puzzle.solved");
});

test("the query sets up the page, but never chooses its code", async (t) => {
  const query = `variant=gomoku&position=mnk:3x3x3+x../.../...+o&moves=b2,c1&at=1&mode=play&side=x
    &first=human&level=2&clock=3+2&autostart&controls=players,moves&theme=dark&banter=off
    &storage-key=club&worker-url=/other.js`;
  const page = await open(t, `/index.html?${query.replace(/\s/g, "")}`);
  const { start, history, future } = await game(page);
  assert.deepEqual([start, history, future], ["mnk:3x3x3 x../.../... o", ["b2"], ["c1"]]);
  assert.equal((await clocks(page))[1], "3:00");
  assert.equal(await colourScheme(page), "dark");
  assert.equal(await part(page, "actions").count(), 0);
  const attribute = (name) => element(page).getAttribute(name);
  const names = ["level", "side", "first", "banter", "storage-key", "worker-url"];
  const values = await Promise.all(names.map(attribute));
  assert.deepEqual(values, ["2", "x", "human", "off", "club", null]);
  assert.ok(!site.requests.includes("/other.js"));
});

test("a bare page, as in Embed's iframe, has no title, picker or storage", async (t) => {
  const page = await open(t, "/index.html?bare&variant=mnk%3A3x3x3&side=o&first=computer&level=8");
  await press(page, "start");
  assert.match((await moves(page, 1))[0].position, /^mnk:3x3x3 [./]*x[./]* o$/);
  assert.equal(await page.getByRole("heading", { name: "Plyground" }).count(), 0);
  assert.equal(await part(page, "games").count(), 0);
  const stored = async () => [localStorage.length, await indexedDB.databases()];
  assert.deepEqual(await page.evaluate(stored), [0, []]);
});
