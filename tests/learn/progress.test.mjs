// The journeys of a player who comes back, each by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, button, cell, open, until } from "../support/browser.mjs";
import { game, headline, study } from "./support.mjs";

const FORK = "mnk:3x3x3 ..o/ox./x.. x";
const CORNER = "mnk:3x3x3 x../.../... o";

const press = async (page, name) => {
  await until(() => button(page, name).isEnabled());
  await button(page, name).press("Enter");
};
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).press("Space");
const verdict = (page, text) => page.locator(".verdict", { hasText: text }).waitFor();
const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`).innerText();

async function play(page, square) {
  await page.locator('[role="gridcell"][tabindex="0"]').focus();
  await page.keyboard.type(square);
  await until(async () => !/empty/.test(await cell(page, square).getAttribute("aria-label")));
}

/** The legal moves by what an engine of the test's own makes of them, the best first. */
const ranked = (page) =>
  page.evaluate(async () => {
    const engine = new Plyground.Engine();
    const moves = await engine.analyse(document.querySelector("ply-ground").game);
    engine.close();
    return moves.map(({ move }) => move);
  });

async function solveInTwo(page) {
  await play(page, (await ranked(page))[0]);
  await verdict(page, "Right!");
  await play(page, (await ranked(page))[0]);
  await headline(page, "Solved");
}

test("the day's puzzle is rated, shared without its moves, and comes back if missed", async (t) => {
  const before = () => {
    navigator.share = async ({ text }) => Object.assign(globalThis, { shared: text });
  };
  const options = { before, timezoneId: "Pacific/Honolulu" };
  const page = await study(t, { variant: "tictactoe", "storage-key": "p" }, options);
  await page.clock.setFixedTime("2031-03-04T02:00Z");
  await press(page, "Puzzles");
  await verdict(page, "The puzzle of the day");
  const position = await game(page, "position");
  await play(page, (await ranked(page)).at(-1));
  await headline(page, "Not that one");
  await press(page, "Try again");
  await solveInTwo(page);
  const rating = await figure(page, "Puzzle rating");
  assert.match(rating, /^8\d\d\? −2\d\d$/);
  await press(page, "Share result");
  const text = await until(() => page.evaluate(() => globalThis.shared));
  const [title, goal, squares, streak, link] = text.split("\n");
  assert.deepEqual(
    [title, goal.slice(2), squares, streak],
    ["Plyground · Tic-tac-toe · 2031-03-04", "wins in 2", "🟥🟩", "Streak: 1 day"],
  );
  assert.match(link, /#variant=mnk:3x3x3&mode=puzzle$/);
  assert.deepEqual(await axeViolations(page), []);

  await page.clock.setFixedTime("2031-03-05T02:00Z");
  await press(page, "Undo");
  await play(page, (await ranked(page))[0]);
  await headline(page, "Solved");
  assert.equal(await figure(page, "Puzzle rating"), rating);
  await press(page, "Today’s puzzle");
  await verdict(page, "The puzzle of the day");
  await solveInTwo(page);
  assert.equal(await figure(page, "Daily streak"), "2");
  await press(page, "Next puzzle");
  await verdict(page, /You missed this one before\.\s+Find/);
  assert.equal(await game(page, "position"), position);
  await press(page, "Solution");
  await until(() => game(page, "outcome"));
  await headline(page, "The solution");
  assert.equal(await button(page, "Share result").count(), 0);
});

test("the day's puzzle starts no streak when it is set again after its solution", async (t) => {
  const page = await study(t, { mode: "puzzle", variant: "tictactoe", "storage-key": "p" });
  await page.clock.setFixedTime("2031-03-04T02:00Z");
  for (const step of ["Next puzzle", "Today’s puzzle", "Solution"]) await press(page, step);
  await until(() => game(page, "outcome"));
  for (const step of ["Next puzzle", "Today’s puzzle"]) await press(page, step);
  await verdict(page, "The puzzle of the day");
  await solveInTwo(page);
  assert.equal(await figure(page, "Daily streak"), "0");
});

test("a win by fours takes ten moves, refuses a quiet one, plays its solution, and is shared as one", async (t) => {
  const page = await study(t, { mode: "puzzle", variant: "renju" });
  await choose(page, "Fours");
  await choose(page, "Medium");
  await headline(page, /wins by fours in 1[01]/);
  const moves = Number(/\d+/.exec(await page.locator(".headline").innerText()));
  const solver = await game(page, "turn");
  await play(page, "a15");
  await verdict(page, "a15 makes no four.");
  await press(page, "Try again");
  await press(page, "Hint");
  const hint = await page.locator(".verdict", { hasText: /Try \S+\./ }).innerText();
  await play(page, /Try (\S+)\./.exec(hint)[1]);
  await headline(page, `wins by fours in ${moves - 1}`);
  await page.evaluate(() => {
    const wait = setTimeout;
    globalThis.setTimeout = (act, ms, ...rest) => wait(act, ms === 600 ? 0 : ms, ...rest);
  });
  await press(page, "Solution");
  assert.equal((await until(() => game(page, "outcome"))).winner, solver);
  assert.equal((await game(page, "history")).length, 2 * moves - 1);

  await press(page, "Share");
  const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await headline(await open(t, link), `wins by fours in ${moves}`);
});

test("a teacher's set names its bad line, asks for a defence, and lasts through a reload", async (t) => {
  const page = await study(t, { mode: "puzzle", position: FORK, "storage-key": "p" });
  const upload = (text) =>
    page
      .getByLabel("Open a set")
      .setInputFiles({ name: "week.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload("mnk:3x3x3 ../.. x");
  await page.getByRole("alert").getByText("week.txt holds no puzzle.").waitFor();
  await headline(page, "X wins in 2");
  await upload(`${CORNER} # <i>Corner</i>\nnonsense\n${FORK}`);
  await headline(page, "O to defend");
  await verdict(page, /<i>Corner<\/i>\s+Find the one move that holds.* within 3 moves/);
  await page.getByRole("alert").getByText("Line 2 is left out").waitFor();
  assert.deepEqual(await axeViolations(page), []);
  await play(page, "c1");
  await verdict(page, /X answers c1 with (a1|c3), and wins within 3 moves/);
  await press(page, "Try again");
  await play(page, "b2");
  await verdict(page, "b2 holds: it is proved that X cannot force a win.");
  await page.reload();
  await headline(page, "Solved");
  await page.getByText("1 of 2 solved").waitFor();
  await press(page, "Next puzzle");
  await headline(page, "X wins in 2");
  assert.equal(await page.evaluate(() => localStorage.getItem("p:progress")), null);
});

test("a result shows in the record, under the game's name and above buttons that stay put", async (t) => {
  const before = () => {
    const score = (at) => ({ name: "", level: 2, result: "win", seconds: 9, at });
    const scores = { "mnk:15x15x5": Array.from({ length: 60 }, (_, at) => score(at)) };
    localStorage["plyground:scores"] ??= JSON.stringify({ version: 1, scores });
  };
  const viewport = { width: 360, height: 640 };
  const page = await open(t, "/?variant=tictactoe&level=8&autostart", { before, viewport });
  for (const square of ["a2", "c2", "b1", "b3", "a1", "c3", "a3", "c1"]) {
    await until(
      async () => (await page.getByText("Rating").count()) || button(page, "Hint").isEnabled(),
    );
    if (await page.getByText("Rating").count()) break;
    if (/empty/.test(await cell(page, square).getAttribute("aria-label"))) await play(page, square);
  }
  await page.getByText(/^Rating \d+$/).waitFor();
  await page.reload();
  await press(page, "High scores");
  const dialog = page.getByRole("dialog");
  await dialog
    .getByRole("img", { name: /Impossible\. Wins: 0\. Draws: 0\. Losses: 1\./ })
    .waitFor();
  const places = async () => {
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector("ply-ground")
          .shadowRoot.getAnimations()
          .map((it) => it.effect.getTiming().iterations === 1 && it.finished),
      ),
    );
    return Promise.all(
      [dialog.getByText(/^Points =/), button(page, "Export")].map((it) => it.boundingBox()),
    );
  };
  const empty = await places();
  await dialog.getByRole("combobox").selectOption("mnk:15x15x5");
  await dialog.getByRole("heading", { name: "Gomoku" }).waitFor();
  await dialog.getByRole("img", { name: /Rookie.*beaten/ }).waitFor();
  assert.deepEqual(await places(), empty);
  assert.ok(empty[1].y + empty[1].height <= viewport.height);
  assert.deepEqual(await axeViolations(page), []);
  await press(page, "Clear");
  assert.deepEqual(await places(), empty);
  await press(page, "Clear this board’s scores");
  await dialog.getByText("No scores here yet").waitFor();
  await dialog.getByRole("img", { name: /Rookie.*beaten/ }).waitFor();
});
