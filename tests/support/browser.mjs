// The browser tests' harness: one Chromium and one server for each test file, a fresh profile
// for each test. Everything closes by itself.
//
//     test("a move is answered", async (t) => {
//       const page = await embed(t, `<ply-ground variant="tictactoe" autostart></ply-ground>`);
//       await cell(page, "b2").click();
//       await moves(page, 2);
//     });

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launchChromium } from "../../tools/support/chromium.mjs";
import { serve } from "../../tools/support/server.mjs";
import { inRoot } from "../../tools/support/shell.mjs";

/** Long, because it is only ever reached by a failure or on a very busy machine. */
export const PATIENCE_MS = 60_000;

/** Serves dist/. `site.routes.set(path, { body, headers })` adds or replaces a file. */
export const site = await serve(inRoot("dist"));

let browser;
let pages = 0;

after(async () => {
  site.close();
  await (await browser)?.close();
});

/** Runs in every frame before its own scripts, and logs the element's events in `events`. */
function logEvents() {
  globalThis.events = [];
  for (const type of ["ready", "change", "move", "gameover", "puzzle", "error"]) {
    const log = (event) => {
      if (event instanceof CustomEvent) events.push({ type, detail: event.detail });
    };
    addEventListener(type, log, true);
  }
}

/**
 * A blank page in a fresh profile. `options` are those of Playwright's `newContext`, and
 * `before`, a function that runs in the page ahead of its scripts. An uncaught exception in the
 * page fails the test, unless the test takes it out of `page.errors`.
 */
export async function newPage(t, { before, ...options } = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(logEvents);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack || error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(page.errors, [], "uncaught exceptions in the page");
  });
  return page;
}

/** Opens a path of the site, such as "/" or "/?variant=gomoku", or any URL. */
export async function open(t, path, options) {
  const page = await newPage(t, options);
  await page.goto(new URL(path, site.url).href);
  return page;
}

/** A whole document around `body`, which loads `script` first unless that is null. */
export const hostPage = (body, script = "/plyground.js") => `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
${script ? `<script src="${script}"></script>` : ""}
<main><h1>Host</h1>${body}</main>`;

/** Opens somebody's page that holds `body`, served with the HTTP `headers`. */
export function embed(t, body, { script, headers, ...options } = {}) {
  const path = `/host-${++pages}.html`;
  site.routes.set(path, { body: hostPage(body, script), headers });
  return open(t, path, options);
}

/** The cell named `square`, in a page, a frame or a locator. */
export const cell = (scope, square) =>
  scope.getByRole("gridcell", { name: new RegExp(`^${square}\\b`) });

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Waits until `count` events of `type` have fired in a page or frame; gives all their details. */
export async function events(page, type, count = 1) {
  const read = (type) => events.filter((e) => e.type === type).map((e) => e.detail);
  return until(async () => {
    const details = await page.evaluate(read, type);
    return details.length >= count && details;
  }, `${count} ${type} event(s)`);
}

/** Waits until `count` moves have been played; gives each one's `{ move, position, by }`. */
export const moves = (page, count) => events(page, "move", count);

/** Polls `condition` until it gives something truthy, and gives that. */
export async function until(condition, what = String(condition)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await condition();
    if (value) return value;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** What axe finds wrong with the page: one line for each violation. */
export async function axeViolations(page) {
  await page.evaluate(readFileSync(inRoot("node_modules/axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}
