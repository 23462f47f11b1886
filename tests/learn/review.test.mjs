import assert from "node:assert/strict";
import { test } from "node:test";
import { mistakesIn, turningPoint } from "../../www/src/study/mistakes.ts";
import { axeViolations, button, until } from "../support/browser.mjs";
import { choose, click, game, headline, named, study } from "./support.mjs";

/** The index of the turning point of a game in which X's points went as given. */
function turnOf(...points) {
  const appraisals = points.map((value, index) =>
    index % 2
      ? { turn: "o", points: 1 - value, best: "best" }
      : { turn: "x", points: value, best: "best" },
  );
  const moves = points.slice(1).map(() => "played");
  return turningPoint(mistakesIn(moves, appraisals), appraisals.at(-1))?.index;
}

test("the game is thrown away by the loser's last mistake that ended their hopes", () => {
  assert.equal(turnOf(0.5, 0, 0.5, 0.2, 0.2, 0), 2);
  assert.equal(turnOf(0.5, 0.5, 1, 1), 1);
  assert.equal(turnOf(0.5, 0.5, 1, 0.5, 0.5), 2, "a draw that was a win");
  assert.equal(turnOf(0.5, 0.4, 0.4, 0.3, 0.3, 0.2), undefined, "a slow slide");
});

test("the engine's own choice is never called a mistake", () => {
  const appraisals = [
    { turn: "x", points: 0.5, best: "b2" },
    { turn: "o", points: 1, best: "a1" },
  ];
  assert.deepEqual(mistakesIn(["b2"], appraisals), []);
  assert.equal(mistakesIn(["a2"], appraisals).length, 1);
});

test("a finished game is reviewed, and tried again from the move that lost it", async (t) => {
  // Against a corner, only the centre draws.
  const page = await study(t, { mode: "two-players", autostart: "" });
  for (const move of ["a1", "a2", "b2", "c3", "b1", "b3", "c1"]) await click(page, move);
  await button(page, "Review").click();
  await page
    .locator(".card", { hasText: "O threw the game away with 1. a2. Better was b2." })
    .waitFor();
  await named(page, "a2", /blunder/);
  await named(page, "b2", /hint/);
  const graph = page.getByRole("img", { name: "The chances of X, move by move" });
  const heights = await graph
    .locator("polyline")
    .evaluate((line) => [...line.points].map(({ y }) => y));
  assert.deepEqual(
    heights.map((y) => y < heights[0]),
    [false, false, ...Array(6).fill(true)],
  );
  await button(page, "a2 blunder").waitFor();
  assert.deepEqual(await axeViolations(page), []);
  await button(page, "Try again from here").click();
  await headline(page, "Your move");
  assert.deepEqual(await game(page, "history"), ["a1"]);
});

test("a Kōnane game is reviewed too", async (t) => {
  const position = "konane:6x4 bw.w../....../....../...... b";
  const page = await study(t, { mode: "analyse", position, moves: "a4-c4,d4-b4" });
  await choose(page, "Review");
  await page
    .locator(".card", { hasText: "Dark threw the game away with 1. a4-c4. Better was a4-e4." })
    .waitFor();
});

test("a review shows its progress, and can be stopped and resumed", async (t) => {
  // Scattered stones, so that no position is proved at once.
  const squares = [..."behkn"].flatMap((file) => [1, 5, 10, 14].map((rank) => file + rank));
  const page = await study(t, { mode: "analyse", variant: "gomoku", moves: squares.join() });
  const done = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  // In one task, so that the review cannot finish first.
  await page.getByRole("radio", { name: "Review" }).evaluate(async (radio) => {
    const root = radio.getRootNode();
    radio.click();
    await root.host.updateComplete;
    root.querySelector(".progress button").click();
  });
  await button(page, "Resume").waitFor();
  assert.equal(await done(), 0);
  await button(page, "Resume").click();
  await until(async () => (await page.locator(".graph polyline").getAttribute("points")) !== "");
});
