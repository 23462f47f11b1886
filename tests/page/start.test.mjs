// The order of things at the page's start. `npm run measure -- start` times them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, cell, moves, newPage, open, site, until } from "../support/browser.mjs";
import { history, says } from "./support.mjs";

/** Notes how the page stands when the board is first painted, and in which frame with cells. */
function watchFirstPaint() {
  const find = (selector) =>
    document.querySelector("ply-ground")?.shadowRoot?.querySelector(selector);
  let frame = 0;
  requestAnimationFrame(function count() {
    if (find("[role=gridcell]")) frame++;
    if (!globalThis.first) requestAnimationFrame(count);
  });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (!globalThis.first && this.canvas === find(".ply-board canvas")) {
      const { x, y, width, height } = this.canvas.getBoundingClientRect();
      globalThis.first = { frame, box: { x, y, width, height }, hasPanels: !!find("button") };
      globalThis.atFirstPaint?.(find);
    }
    clearRect.apply(this, area);
  };
}

const firstPaint = (page) => until(() => page.evaluate(() => globalThis.first));

test("the first frame has the board, painted where it stays, and has the choices if they come first", async (t) => {
  const page = await open(t, "/", { before: watchFirstPaint });
  const { frame, hasPanels } = await firstPaint(page);
  assert.deepEqual([frame, hasPanels], [1, true]);
  await button(page, "Start").click();
  await button(page, "Quit").click();
  for (const [width, height] of [
    [360, 640],
    [568, 320],
    [700, 600],
    [768, 1024],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [query, control] of [
      ["", "Start"],
      ["?autostart&storage-key=", "Quit"],
    ]) {
      await page.goto(site.url + query);
      await button(page, control).waitFor();
      const box = await page.locator(".ply-board canvas").boundingBox();
      assert.deepEqual(
        await firstPaint(page),
        { frame: 1, box, hasPanels: false },
        `${control} at ${width}`,
      );
    }
  }
});

test("a tap that comes before the panels is played, and Back leads to the screen that it left", async (t) => {
  const page = await open(t, "/", { before: watchFirstPaint });
  await button(page, "Start").click();
  await button(page, "Quit").click();
  await page.addInitScript(() => {
    globalThis.atFirstPaint = (find) => queueMicrotask(() => find("[role=gridcell]").click());
  });
  await page.goto(`${site.url}?again`);
  assert.equal((await moves(page, 2))[0].move, "a3");
  assert.equal((await firstPaint(page)).hasPanels, false);
  await says(page, "status", "Your move");
  await page.goBack();
  await button(page, "Start").waitFor();
  assert.equal(page.url(), `${site.url}?again`);
});

test("Back returns to a link that was left before its panel had arrived", async (t) => {
  const page = await newPage(t);
  await page.route("**/parts/study-*", () => {});
  const link = `${site.url}#variant=tictactoe&moves=b2,a1`;
  await page.goto(link, { waitUntil: "commit" });
  await button(page, "Back to play").click();
  await button(page, "Start").waitFor();
  await page.goBack({ waitUntil: "commit" });
  await button(page, "Back to play").waitFor();
  assert.equal(page.url(), link);
});

test("the page plays where a module of wasm cannot be compiled at once", async (t) => {
  const before = () => {
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct() {
        throw new RangeError("disallowed on the main thread");
      },
    });
  };
  const page = await open(t, "/?autostart&mode=two-players", { before });
  await cell(page, "b2").click();
  assert.deepEqual(await history(page), ["b2"]);
});

test("the script waits for a document that arrives after it", async (t) => {
  const page = await newPage(t);
  const html = await (await fetch(site.url)).text();
  site.routes.set("/slow.html", {
    body: html.replace("<body>", '<script src="held.js"></script><body>'),
  });
  await page.route("**/held.js", async (route) => {
    await until(() => page.evaluate(() => globalThis.litHtmlVersions), "page.js to have run");
    await route.fulfill({ body: "" });
  });
  await page.goto(`${site.url}slow.html?autostart`);
  await says(page, "status", "Your move");
});
