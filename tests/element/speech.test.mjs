// What a screen reader hears, beyond the moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, part, says } from "../page/support.mjs";
import { button, embed } from "../support/browser.mjs";

const board = (t, attributes) => embed(t, `<ply-ground ${attributes}></ply-ground>`);
const hears = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

test("Pause, Resume, Play on and Quit are announced, and opening the page is not", async (t) => {
  const page = await board(t, 'mode="two-players" clock="15+10" autostart');
  await says(page, "status", "X to move");
  assert.equal(await page.getByRole("status").textContent(), "");
  await button(page, "Pause").click();
  await hears(page, /^Paused\.$/);
  await button(page, "Resume").click();
  await hears(page, /^X to move\.$/);
  await click(page, "b2 a1 a3 c1 b1 b3 c2 a2");
  await hears(page, /^O played a2\. Draw\. Nobody can/);
  await button(page, "Play on").click();
  await hears(page, /^X to move\.$/);
  await button(page, "Quit").click();
  await hears(page, /^Tic-tac-toe\./);
});

test("the first turn after the hands is announced", async (t) => {
  const page = await board(t, 'variant="konane:4x4"');
  await page.evaluate(() => Object.assign(Math, { random: () => 0 }));
  await button(page, "Start").click();
  await button(page, "Left hand").click();
  await hears(page, /^Your move\.$/);
});

test("a move behind a dialog is announced in it, and not again when it closes", async (t) => {
  const page = await board(t, 'mode="two-players" autostart');
  await button(page, "Settings").click();
  await page.locator("ply-ground").evaluate((element) => element.play("b2"));
  await page.locator("dialog [aria-live]", { hasText: "X played b2." }).waitFor();
  await button(page, "Close").click();
  await part(page, "dialog").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("status").textContent(), "");
});

test("a clock about to fall is announced", async (t) => {
  const page = await board(t, 'mode="two-players" clock="60s"');
  await page.clock.setFixedTime(0);
  await button(page, "Start").click();
  await hears(page, /^X to move\.$/);
  await page.clock.setFixedTime(52_000);
  await hears(page, /^Seconds left: 8\.$/);
});
