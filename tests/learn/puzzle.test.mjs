import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, button, moves } from "../support/browser.mjs";
import { choose, click, game, headline, study } from "./support.mjs";

/** X forks with b1 or c1, and with nothing else wins in two. */
const FORK = { mode: "puzzle", position: "mnk:3x3x3 ..o/ox./x.. x" };

/** Plays the hinted move until the puzzle is solved, and gives the number of moves it took. */
async function solveByHints(page) {
  for (let count = 1; ; count++) {
    await button(page, "Hint").click();
    const hint = await page.locator(".verdict", { hasText: /Try \S+\./ }).innerText();
    await click(page, /Try (\S+)\./.exec(hint)[1]);
    if (await game(page, "outcome")) return count;
  }
}

test("every winning answer to a teacher's position is accepted", async (t) => {
  for (const answer of ["b1", "c1"]) {
    const page = await study(t, FORK);
    await headline(page, "X wins in 2");
    await click(page, answer);
    await page.locator(".verdict", { hasText: "Right! Now win in 1." }).waitFor();
    await headline(page, "X wins in 1");
    assert.equal(await solveByHints(page), 1);
    await headline(page, "Solved");
  }
});

test("a wrong answer is refuted on the board, and can be taken back", async (t) => {
  const page = await study(t, FORK);
  await headline(page, "X wins in 2");
  await click(page, "b3");
  await headline(page, "Not that one");
  const [, reply] = await moves(page, 2);
  assert.deepEqual([reply.move, reply.by], ["b1", "computer"]);
  assert.deepEqual(await axeViolations(page), []);
  await button(page, "Try again").click();
  await headline(page, "X wins in 2");
  assert.equal(await game(page, "position"), FORK.position);
});

test("a position without a forced win is not passed off as a puzzle", async (t) => {
  await headline(
    await study(t, { mode: "puzzle", position: "mnk:3x3x3 o../.x./... x" }),
    "No puzzle here",
  );
});

test("a goal says how much of it is proved", async (t) => {
  const drawn = await study(t, { mode: "puzzle", position: "mnk:3x3x3 o../.x./... x" });
  await drawn.getByText("It is proved that the side to move cannot force a win.").first().waitFor();
  const moves = "h6,h8,i5,g7,h4,j6,h5,h3";
  const deep = await study(t, { mode: "puzzle", variant: "gomoku", moves });
  await headline(deep, /wins in \d+ or fewer/);
  await deep.locator(".verdict", { hasText: "a faster one is not ruled out" }).waitFor();
});

for (const variant of ["tictactoe", "konane", "gomoku"]) {
  test(`a puzzle of ${variant} is made, and won in the moves it states`, async (t) => {
    const page = await study(t, { mode: "puzzle", variant });
    await headline(page, "wins in 2");
    const solver = await game(page, "turn");
    assert.equal(await solveByHints(page), 2);
    assert.equal((await game(page, "outcome")).winner, solver);
    await choose(page, "Medium");
    await headline(page, "wins in 3");
  });
}

test("the puzzle of the day is the same in every time zone, and changes with the day", async (t) => {
  const puzzleAt = async (time, timezoneId) => {
    const page = await study(t, { mode: "puzzle", variant: "konane" }, { timezoneId });
    await headline(page, "wins in");
    await page.clock.setFixedTime(time);
    await button(page, "Next puzzle").click();
    await button(page, "Today’s puzzle").click();
    await page.locator(".verdict", { hasText: "The puzzle of the day" }).waitFor();
    return game(page, "position");
  };
  const inHawaii = await puzzleAt("2031-03-04T02:00Z", "Pacific/Honolulu");
  assert.equal(await puzzleAt("2031-03-04T22:00Z", "Asia/Tokyo"), inHawaii);
  assert.notEqual(await puzzleAt("2031-03-05T02:00Z", "Pacific/Honolulu"), inHawaii);
});
