import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/browser.mjs";
import {
  AFTER_DOUBLE_JUMP,
  colourAt,
  empty,
  JUMPS,
  marks,
  rest,
  restyle,
  show,
  stage,
} from "./support.mjs";

const pixels = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());

/** Waits until the canvas is `width` CSS pixels wide, with `ratio` pixels of its own to each. */
const sized = (page, width, ratio = 1) =>
  until(async () => {
    const size = await page.locator("canvas").evaluate((c) => [c.clientWidth, c.width]);
    return String(size) === String([width, width * ratio]);
  }, `a canvas of ${width} × ${ratio}`);

const paper = async (page) => (await colourAt(page, "b2"))[0];

for (const ratio of [1.25, 2, 3]) {
  test(`it is sharp at a pixel ratio of ${ratio}`, async (t) => {
    await sized(await stage(t, JUMPS, { deviceScaleFactor: ratio }), 400, ratio);
  });
}

test("it stays sharp when the page is zoomed", async (t) => {
  const page = await stage(t, JUMPS);
  const browser = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 3]) {
    const metrics = { width: 2400 / deviceScaleFactor, height: 600, mobile: false };
    await browser.send("Emulation.setDeviceMetricsOverride", { ...metrics, deviceScaleFactor });
    await sized(page, 400, deviceScaleFactor);
  }
});

test("it stays sharp when a transform or CSS zoom enlarges it", async (t) => {
  const page = await stage(t, JUMPS);
  await restyle(page, { width: "200px", transform: "rotate(90deg) scale(2)" });
  await sized(page, 200, 2);
  await restyle(page, { width: "100px", transform: "", zoom: "3" });
  await sized(page, 100, 3);
});

test("it fits a container that resizes, or was hidden", async (t) => {
  const page = await stage(t, empty(3));
  await restyle(page, { width: "250px" });
  await sized(page, 250);
  await restyle(page, { display: "none" });
  await show(page, JUMPS);
  await restyle(page, { display: "", width: "320px" });
  await sized(page, 320);
  assert.ok((await colourAt(page, "b4"))[0] > 180, "the coral pebble is there");
});

test("each piece is drawn under its own cell, on every kind of board", async (t) => {
  const page = await stage(t, JUMPS);
  assert.ok((await colourAt(page, "a4"))[0] < 70);
  assert.ok((await colourAt(page, "d4"))[0] > 180);
  await show(page, marks(`x${".".repeat(19)}`, `${".".repeat(19)}o`));
  assert.ok((await colourAt(page, "a2"))[2] < 70);
  assert.ok((await colourAt(page, "t1"))[2] > 200);
  await show(page, marks("...", "...", "..x"));
  const [red, , blue] = await colourAt(page, "c1");
  assert.ok(blue > red + 80);
});

test("every mark changes the picture", async (t) => {
  const view = marks("xxx", "oo.", "...");
  const [move] = view.moves;
  const page = await stage(t, view);
  const pictures = new Set([await pixels(page)]);
  const label = { move, text: "win in 1", short: "W1", tone: "good" };
  const extras = [
    { last: { from: null, to: 0, captures: [] } },
    { line: [0, 1, 2] },
    { hint: move },
    { threats: [move.to] },
    { keys: true },
    { labels: [{ ...label, proved: true }] },
    { labels: [{ ...label, proved: false }] },
  ];
  for (const extra of extras) {
    await show(page, { ...view, ...extra });
    pictures.add(await pixels(page));
  }
  assert.equal(pictures.size, extras.length + 1);
});

test("it follows the system's dark mode, the host's, and the host's colours", async (t) => {
  const page = await stage(t, empty(3));
  assert.ok((await paper(page)) > 220);
  await page.emulateMedia({ colorScheme: "dark" });
  await until(async () => (await paper(page)) < 70);
  await restyle(page, { colorScheme: "light" });
  await until(async () => (await paper(page)) > 220);
  await page.evaluate(() => document.body.style.setProperty("--ply-paper", "rgb(128 0 0)"));
  await show(page, empty(3));
  assert.ok(Math.abs((await paper(page)) - 128) < 12);
});

test("it takes the system's colours when they are forced", async (t) => {
  const page = await stage(t, JUMPS);
  await page.emulateMedia({ forcedColors: "active" });
  await until(async () => String(await colourAt(page, "c2", 0.3)) === "255,255,255");
  assert.deepEqual(await colourAt(page, "a4"), [0, 0, 0]);
});

test("it is redrawn after a lost context, and on the way back from another tab", async (t) => {
  const page = await stage(t, JUMPS);
  const before = await pixels(page);
  for (const [target, type] of [
    ["canvas", "contextrestored"],
    ["html", "visibilitychange"],
  ]) {
    await page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").reset());
    assert.notEqual(await pixels(page), before);
    await page.locator(target).dispatchEvent(type);
    await until(async () => (await pixels(page)) === before, `a redraw after ${type}`);
  }
});

test("a double jump goes hop by hop, and takes its captures in turn", async (t) => {
  const page = await stage(t, JUMPS);
  const stonesAt = async (time) => {
    await page.evaluate((time) => Object.assign(globalThis, { time }), time);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    let row = "";
    for (const file of "abcde") {
      const [red] = await colourAt(page, `${file}4`);
      row += red < 60 ? "b" : red > 180 ? "w" : ".";
    }
    return row;
  };
  await page.evaluate((view) => {
    globalThis.time = 0;
    performance.now = () => time;
    board.set(view);
  }, AFTER_DOUBLE_JUMP);
  assert.equal(await stonesAt(0), "bw.w.");
  assert.match(await stonesAt(240), /^\..bw\.$/);
  assert.equal(await stonesAt(1000), "....b");
});

test("with reduced motion a move takes one frame", async (t) => {
  const page = await stage(t, JUMPS, { reducedMotion: "reduce" });
  await page.evaluate(() => Object.assign(log, { frames: 0 }));
  await show(page, AFTER_DOUBLE_JUMP);
  assert.equal(await page.evaluate(() => log.frames), 1);
  assert.ok((await colourAt(page, "e4"))[0] < 70);
});

test("nothing is drawn while idle, for the same view again, or after removal", async (t) => {
  const page = await stage(t, JUMPS);
  await show(page, AFTER_DOUBLE_JUMP);
  const frames = await page.evaluate(() => log.frames);
  for (let again = 0; again < 5; again++) await show(page, AFTER_DOUBLE_JUMP);
  await page.evaluate(() => {
    board.destroy();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await rest(page);
  assert.equal(await page.evaluate(() => log.frames), frames);
  assert.equal(await page.locator("canvas").count(), 0);
});
