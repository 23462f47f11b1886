import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, until } from "../support/browser.mjs";
import {
  empty,
  JUMPS,
  marks,
  nameOf,
  played,
  pressAt,
  rest,
  restyle,
  show,
  stage,
} from "./support.mjs";

async function focused(t, view) {
  const page = await stage(t, view);
  await page.keyboard.press("Tab");
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const cursor = (page) => page.evaluate(() => document.activeElement.ariaLabel);

test("arrows walk the board, stop at its edge, and never scroll the page", async (t) => {
  const page = await focused(t, empty(3));
  assert.equal(await cursor(page), "b2, empty");
  await press(page, "ArrowDown", "ArrowDown", "ArrowLeft", "Enter", "End", "PageUp", "Space");
  await rest(page);
  assert.deepEqual(await played(page), ["a1", "c3"]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the board is one stop for Tab, and keeps the focus through a change of game", async (t) => {
  const page = await focused(t, empty(3));
  await show(page, empty(15));
  assert.equal(await cursor(page), "h8, empty");
  assert.equal(await page.locator("[tabindex='0']").count(), 1);
});

test("digits play on 3×3, in reading order", async (t) => {
  const page = await focused(t, empty(3));
  await page.keyboard.type("159b1");
  assert.deepEqual(await played(page), ["a3", "b2", "c1", "b1"]);
});

test("a typed square plays as soon as it can mean only one cell", async (t) => {
  const page = await focused(t, empty(15));
  await page.keyboard.type("H8a12c1");
  assert.deepEqual(await played(page), ["h8", "a12"]);
  await page.getByText("c1 ↵").waitFor();
  await press(page, "Enter", "d", "1", "Backspace", "3", "e", "1", "Escape");
  assert.deepEqual(await played(page), ["h8", "a12", "c1", "d3"]);
});

test("a jump may be typed in any of its spellings", async (t) => {
  const page = await focused(t, JUMPS);
  for (const [keys, move] of [
    ["a1c1", "a1-c1"],
    ["a1 c1", "a1-c1"],
    ["a4-e4", "a4-e4"],
    ["a4-c4-e4", "a4-e4"],
    ["a4-c4\n", "a4-c4"],
    ["a4\nc4\n", "a4-c4"],
    ["a4a1-c1", "a1-c1"],
  ]) {
    await page.keyboard.type(keys);
    assert.deepEqual(await page.evaluate(() => log.played.splice(0)), [move], keys);
  }
});

test("a move that cannot be played is refused in print and aloud", async (t) => {
  const page = await focused(t, JUMPS);
  await page.keyboard.type("a4-a2");
  await page.getByText("a4-a2 cannot be played").waitFor();
  await page.keyboard.type("a9");
  assert.deepEqual(await page.evaluate(() => log.said), [
    "a4 picked. It can jump to c4, e4.",
    "a4-a2 cannot be played",
    "a9 cannot be played",
  ]);
  assert.deepEqual(await played(page), []);
});

test("keys that are not the board's are left to the page", async (t) => {
  const page = await focused(t, empty(3));
  await page.evaluate(() => {
    globalThis.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
  });
  await press(page, "z", "/", "Escape", "Control+a", "Control+1", "F2", "ArrowUp", "Tab");
  assert.deepEqual(await page.evaluate(() => taken), ["ArrowUp"]);
});

test("a cell's name says all that is drawn on it", async (t) => {
  const view = marks("xx.", "o..", "o..");
  const page = await focused(t, {
    ...view,
    last: { from: null, to: 6, captures: [] },
    threats: [2],
    hint: view.moves[0],
  });
  assert.equal(await nameOf(page, "a1"), "a1, O, last move");
  assert.equal(await nameOf(page, "c3"), "c3, empty, hint, winning cell");
  await show(page, JUMPS);
  await page.keyboard.type("a4");
  assert.equal(await nameOf(page, "a4"), "a4, dark, can jump");
  assert.equal(await nameOf(page, "e4"), "e4, empty, jump here to capture b4, d4");
  assert.deepEqual(await axeViolations(page), []);
});

test("Control with Home and End goes to the first and the last cell", async (t) => {
  const page = await focused(t, JUMPS);
  await press(page, "Control+Home");
  assert.match(await cursor(page), /^a4/);
  await press(page, "Control+End");
  assert.match(await cursor(page), /^f1/);
});

test("the page follows a cursor that would leave the screen, and only then", async (t) => {
  const page = await stage(t, empty(15), { viewport: { width: 500, height: 200 } });
  const inView = () =>
    page.evaluate(() => {
      const { top, bottom } = document.activeElement.getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    });
  await press(page, "Tab", "PageDown");
  assert.ok(await inView());
  const scrolled = await page.evaluate(() => scrollY);
  await press(page, "ArrowUp", "ArrowLeft");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await page.keyboard.type("a15");
  assert.ok(await inView());
});

test("arrows go where they point on a board that is turned or mirrored", async (t) => {
  const page = await focused(t, empty(3));
  for (const [transform, right, up] of [
    ["rotate(180deg)", "a2", "a1"],
    ["rotate(90deg)", "b3", "a3"],
    ["scaleX(-1)", "a2", "a3"],
  ]) {
    await restyle(page, { transform });
    await press(page, "5", "ArrowRight");
    assert.equal(await cursor(page), `${right}, empty`, transform);
    await press(page, "ArrowUp");
    assert.equal(await cursor(page), `${up}, empty`, transform);
  }
});

test("h2 plays after a pause, in which it may still become h20", async (t) => {
  const page = await focused(t, empty(15));
  await page.keyboard.type("h20\n");
  await page.getByText("h20 cannot be played").waitFor();
  await page.keyboard.type("g2");
  await until(async () => (await played(page)).length > 0);
  assert.deepEqual(await played(page), ["g2"]);
});

test("a key that is held down acts once", async (t) => {
  const page = await focused(t, empty(15));
  for (const key of ["Enter", "Enter", "h", "1", "1"]) await page.keyboard.down(key);
  await page.getByText("h1 ↵").waitFor();
  assert.deepEqual(await played(page), ["h8"]);
});

test("a square begun while the board is disabled is finished afterwards", async (t) => {
  const page = await focused(t, { ...empty(3), moves: [] });
  await page.keyboard.type("b");
  await show(page, marks("...", ".o.", "..."));
  await page.keyboard.type("1");
  assert.deepEqual(await played(page), ["b1"]);
});

test("the French key that bears both the dash and the 6 is whichever fits", async (t) => {
  const page = await focused(t, JUMPS);
  await page.keyboard.type("a4c4");
  await pressAt(page, "Digit6", "-");
  await page.keyboard.type("e4");
  await show(page, empty(19));
  await page.keyboard.type("a1");
  await pressAt(page, "Digit6", "-");
  assert.deepEqual(await played(page), ["a4-e4", "a16"]);
});
