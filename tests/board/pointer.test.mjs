import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, until } from "../support/browser.mjs";
import {
  colourAt,
  drag,
  empty,
  JUMPS,
  marks,
  middleOf,
  nameOf,
  PHONE,
  played,
  rest,
  restyle,
  show,
  stage,
  swipe,
} from "./support.mjs";

test("a click plays an empty cell, and not a filled one", async (t) => {
  const page = await stage(t, marks("x..", "...", "..."));
  await cell(page, "a3").click();
  await cell(page, "c1").click();
  assert.deepEqual(await played(page), ["c1"]);
});

test("a board without moves is disabled", async (t) => {
  const page = await stage(t, { ...empty(3), moves: [] });
  await page.mouse.click(...(await middleOf(page, "b2")));
  await page.keyboard.type("5");
  assert.deepEqual(await played(page), []);
  assert.equal(await page.getByRole("grid").getAttribute("aria-disabled"), "true");
});

test("a multi-jump is chosen by its landing, with its captures previewed", async (t) => {
  const page = await stage(t, JUMPS);
  const crossed = async (square) => {
    await rest(page);
    const [red, green] = await colourAt(page, square);
    return red > green + 100;
  };
  assert.equal(await crossed("b4"), false);
  await cell(page, "a4").click();
  await cell(page, "c4").hover();
  assert.deepEqual([await crossed("b4"), await crossed("d4")], [true, false]);
  await cell(page, "e4").hover();
  assert.deepEqual([await crossed("b4"), await crossed("d4")], [true, true]);
  await cell(page, "e4").click();
  assert.deepEqual(await played(page), ["a4-e4"]);
});

test("picking another stone drops the first choice whole", async (t) => {
  const page = await stage(t, JUMPS);
  await cell(page, "a4").click();
  await cell(page, "a1").click();
  assert.equal(await nameOf(page, "c4"), "c4, empty");
  await cell(page, "c4").click();
  assert.deepEqual(await played(page), []);
  assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 0);
});

test("a picked stone outlasts the same view, but not a new position", async (t) => {
  const page = await stage(t, JUMPS);
  const picked = page.getByRole("gridcell", { selected: true });
  await cell(page, "a4").click();
  await show(page, JUMPS);
  assert.equal(await picked.count(), 1);
  await show(page, { ...JUMPS, turn: "w" });
  assert.equal(await picked.count(), 0);
});

test("a stone is dragged to its landing, and goes back from anywhere else", async (t) => {
  const page = await stage(t, JUMPS);
  await drag(page, "a4", "c1");
  assert.deepEqual(await played(page), []);
  await drag(page, "a4", "c4");
  assert.deepEqual(await played(page), ["a4-c4"]);
});

test("a finger drags a stone", async (t) => {
  const page = await stage(t, JUMPS, PHONE);
  await swipe(page, await middleOf(page, "a4"), await middleOf(page, "e4"));
  await until(async () => (await played(page)).length > 0);
  assert.deepEqual(await played(page), ["a4-e4"]);
});

test("a small cell takes a confirming tap, and a large one does not", async (t) => {
  const page = await stage(t, empty(15), PHONE);
  await cell(page, "h8").tap();
  await cell(page, "h9").tap();
  await page.getByText("Tap h9 again").waitFor();
  assert.deepEqual(await played(page), []);
  await cell(page, "h9").tap();
  await show(page, empty(3));
  await cell(page, "a1").tap();
  assert.deepEqual(await played(page), ["h9", "a1"]);
});

test("a mouse never has to confirm", async (t) => {
  const page = await stage(t, empty(20));
  await cell(page, "t20").click();
  assert.deepEqual(await played(page), ["t20"]);
});

test("a swipe over the board scrolls the page, and plays nothing", async (t) => {
  const page = await stage(t, empty(3), PHONE);
  await swipe(page, await middleOf(page, "b1"), await middleOf(page, "b3"));
  await until(() => page.evaluate(() => scrollY > 50));
  assert.deepEqual(await played(page), []);
});

test("input lands on the right cell after the page shifts, scrolls and is scaled", async (t) => {
  const page = await stage(t, JUMPS);
  await drag(page, "a1", "c1");
  await page.evaluate(() => {
    document.querySelector("main > div").style.cssText =
      "width: 400px; margin: 333px 77px; scale: 0.6";
    scrollTo(0, 210);
  });
  await drag(page, "a4", "e4");
  for (const square of ["a4", "c4"]) await page.mouse.click(...(await middleOf(page, square)));
  assert.deepEqual(await played(page), ["a1-c1", "a4-e4", "a4-c4"]);
});

test("two boards on a page are independent", async (t) => {
  const page = await stage(t, [JUMPS, JUMPS]);
  const [first, second] = await page.getByRole("grid").all();
  await cell(first, "a4").click();
  await cell(second, "c4").click();
  assert.deepEqual(await played(page), []);
  await cell(first, "e4").click();
  assert.deepEqual(await played(page), ["a4-e4"]);
});

test("a stone is dragged to the right cell on a board that is turned, mirrored or tilted", async (t) => {
  const page = await stage(t, JUMPS);
  for (const css of [
    { transform: "rotate(180deg)" },
    { transform: "rotate(90deg)" },
    { transform: "rotate(-37deg) scale(0.8, 0.5)" },
    { transform: "scaleX(-1)" },
    { transform: "skewX(30deg)" },
    { transform: "perspective(400px) rotateY(45deg) rotateX(20deg)" },
    { zoom: "0.6" },
    { writingMode: "vertical-rl", direction: "rtl" },
  ]) {
    await restyle(page, { cssText: "width: 400px; margin: 120px", ...css });
    await drag(page, "a4", "c4");
    await drag(page, "a4", "e4");
    await drag(page, "a1", "c1");
    const moves = await page.evaluate(() => log.played.splice(0));
    assert.deepEqual(moves, ["a4-c4", "a4-e4", "a1-c1"], JSON.stringify(css));
  }
});

test("cells lie over their pieces in any writing mode", async (t) => {
  const page = await stage(t, JUMPS);
  await restyle(page, { width: "400px", writingMode: "vertical-rl", direction: "rtl" });
  await rest(page);
  assert.ok((await colourAt(page, "a4"))[0] < 70);
  assert.ok((await colourAt(page, "d4"))[0] > 180);
});

test("a tap is confirmed by a cell's size on the screen, not by the box around a turned board", async (t) => {
  const page = await stage(t, empty(13), PHONE);
  await restyle(page, { rotate: "45deg" });
  await page.touchscreen.tap(...(await middleOf(page, "g7")));
  await page.getByText("Tap g7 again").waitFor();
  assert.deepEqual(await played(page), []);
});
