// plyground-staged.js and the static page, which bring their parts when these are needed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../tools/support/server.mjs";
import { inRoot } from "../../tools/support/shell.mjs";
import {
  button,
  cell,
  embed,
  events,
  hostPage,
  moves,
  newPage,
  open,
  site,
  until,
} from "../support/browser.mjs";
import { board, playAMove } from "../support/embedding.mjs";

const cdn = await serve(inRoot("dist"));
after(cdn.close);

const script = `${cdn.url}plyground-staged.js`;
const ENGINE = /\/parts\/engine-team-/;
const partsAskedOf = ({ requests }) =>
  requests.flatMap((path) => path.match(/^\/parts\/(.+)-/)?.[1] ?? []);

/** Opens `body` with the staged script, and gives each request for `part` to `handle` first. */
async function intercepting(t, body, part, handle, options) {
  const page = await newPage(t, options);
  await page.route(part, handle);
  site.routes.set("/intercepted.html", { body: hostPage(body, script) });
  await page.goto(`${site.url}intercepted.html`, { waitUntil: "commit" });
  return page;
}

test("the page's board takes a move after at most 150 kB gzipped", async (t) => {
  const page = await newPage(t);
  await page.route(/\/parts\//, () => {});
  site.requests.length = 0;
  await page.goto(`${site.url}?autostart`, { waitUntil: "commit" });
  await cell(page, "b2").click();
  await moves(page, 1);
  const gzipped = (path) => gzipSync(readFileSync(inRoot(`dist${path}`))).length;
  const bytes = [...new Set(site.requests)].map(gzipped).reduce((a, b) => a + b);
  t.diagnostic(`${bytes} bytes in ${site.requests.join(" ")}`);
  assert.ok(site.requests.includes("/page.js") && bytes <= 150_000, `${bytes} bytes`);
});

test("from a second origin, two boards fetch the engine once, and nothing that is not needed", async (t) => {
  cdn.requests.length = 0;
  const page = await embed(t, board() + board(), { script });
  await cell(page, "b2").first().click();
  await cell(page, "b2").last().click();
  await moves(page, 4);
  await page.locator("svg.face").last().waitFor();
  assert.deepEqual(partsAskedOf(cdn).sort(), ["engine-team", "kit-art", "kit-voices"]);
});

test("a board fetches the art only when it comes to show a face, and then lights it", async (t) => {
  cdn.requests.length = 0;
  const page = await embed(t, board('controls="status actions"'), { script });
  await playAMove(page);
  assert.deepEqual(partsAskedOf(cdn), ["engine-team"]);
  await page.locator("ply-ground").evaluate((it) => it.setAttribute("controls", "players"));
  await page.locator("svg.face").first().waitFor();
  assert.equal(await page.locator("#light").count(), 1);
});

test("without the voices the banter is calm, and without the art the hands are words", async (t) => {
  const body = `${board()}<ply-ground variant="konane"></ply-ground>`;
  const page = await intercepting(t, body, /\/parts\/kit-(voices|art)-/, (route) => route.abort());
  await page.getByText(/Let’s have a good game|glad you came/).waitFor();
  await button(page, "Start").click();
  await page.getByText("Left hand").click();
  await page.getByText(/^You play (Dark|Light)$/).waitFor();
});

const SCRIPTS = `script-src ${cdn.origin} 'wasm-unsafe-eval'`;
const TRUSTED = "require-trusted-types-for 'script'; trusted-types lit-html plyground";

function listBlocked() {
  globalThis.blocked = [];
  addEventListener("securitypolicyviolation", (e) => blocked.push(e.effectiveDirective), true);
}

for (const [name, directives, attributes, expected] of [
  ["Trusted Types", `${SCRIPTS}; worker-src blob:; ${TRUSTED}`, "", []],
  ["worker-url", `${SCRIPTS}; worker-src 'self'`, 'worker-url="/worker.js"', []],
  ["no worker", `${SCRIPTS}; worker-src 'none'`, "", ["worker-src"]],
  ["a nonce", "script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src blob:", "", []],
]) {
  test(`the staged script plays under a strict CSP with ${name}`, async (t) => {
    const headers = { "content-security-policy": `default-src 'none'; ${directives}` };
    const body = `<script nonce="abc" src="${script}"></script>${board(attributes)}`;
    const page = await embed(t, body, { script: null, headers, before: listBlocked });
    await playAMove(page);
    assert.deepEqual(await page.evaluate(() => [...new Set(blocked)]), expected);
  });
}

test("an engine that does not arrive says so, and comes on a second try", async (t) => {
  let online = false;
  const page = await intercepting(t, board(), ENGINE, (route) =>
    online ? route.continue() : route.abort(),
  );
  await cell(page, "b2").click();
  await moves(page, 1);
  const [{ code, message }] = await events(page, "error");
  assert.equal(code, "engine-failed");
  assert.match(message, /^The engine did not load: .*parts\/engine-.* did not arrive/);
  online = true;
  await button(page, "Try again").click();
  assert.equal((await moves(page, 2))[1].by, "computer");
});

test("a request waits out a slow download, and can be aborted meanwhile", async (t) => {
  let held;
  const page = await intercepting(t, "", ENGINE, (route) => {
    held = route;
  });
  await page.clock.install();
  await page.waitForFunction(() => globalThis.Plyground);
  const aborted = await page.evaluate(async () => {
    await Plyground.init();
    const [engine, stop] = [new Plyground.Engine(), new AbortController()];
    const game = new Plyground.Game("konane:12x12");
    const first = engine.bestMove(game, { signal: stop.signal });
    globalThis.second = engine.bestMove(game, { depth: 3 });
    stop.abort();
    return first.catch(({ name }) => name);
  });
  assert.equal(aborted, "AbortError");
  await until(() => held, "the request for the engine");
  await page.clock.runFor(300_000);
  await held.continue();
  assert.equal(await page.evaluate(async () => (await second).depth), 3);
  assert.equal(page.workers().length, 1);
});

test("a slow download costs the computer none of its time", async (t) => {
  let held;
  const page = await intercepting(t, board('first="computer" clock="10s"'), ENGINE, (route) => {
    held = route;
  });
  await until(() => held, "the request for the engine");
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await held.continue();
  assert.equal((await moves(page, 1))[0].by, "computer");
});

test("a download that stalls says so, and a second request overtakes it", async (t) => {
  const held = [];
  const page = await newPage(t);
  await page.clock.install();
  await page.route(ENGINE, (route) => void held.push(route));
  site.routes.set("/stalled.html", { body: hostPage(board('first="computer"'), script) });
  await page.goto(`${site.url}stalled.html`, { waitUntil: "commit" });
  const notice = page.getByRole("alert").filter({ hasText: "Loading is taking a long time" });
  for (const count of [1, 2]) {
    await until(() => held.length === count, `request ${count} for the engine`);
    await notice.waitFor({ state: "detached" });
    await page.clock.fastForward(15_000);
    // Under the fake clock, two clicks in one place would count as a double click.
    await button(notice, "Try again").press("Enter");
  }
  await until(() => held.length === 3, "the last request");
  assert.equal(new Set(held.map((route) => route.request().url())).size, 3);
  await page.clock.fastForward(15_000);
  await notice.waitFor();
  await held[0].abort();
  await held[2].continue();
  assert.equal((await moves(page, 1))[0].by, "computer");
  assert.equal(await notice.count(), 0);
  assert.deepEqual(await events(page, "error", 0), []);
});

test("study panels that do not arrive say so, and come on a second try", async (t) => {
  let online = false;
  const page = await intercepting(
    t,
    board('mode="analyse" controls="all"'),
    /\/parts\/study-/,
    (route) => (online ? route.continue() : route.abort()),
  );
  await page.getByText("This part could not be loaded").first().waitFor();
  assert.match((await events(page, "error"))[0].message, /parts\/study-.* did not arrive/);
  online = true;
  await button(page, "Try again").click();
  await page.getByRole("radio", { name: "Review" }).waitFor();
});

test("the page's Embed dialog offers the single script and the staged one", async (t) => {
  const page = await open(t, "/?autostart");
  await button(page, "Embed").click();
  await page.getByRole("dialog").getByRole("textbox").first().waitFor();
  const snippets = await page
    .getByRole("dialog")
    .getByRole("textbox")
    .evaluateAll((all) => all.map(({ value }) => value));
  const sources = snippets.flatMap((snippet) => snippet.match(/<script src="(.*?)"/)?.[1] ?? []);
  const scripts = ["plyground.js", "plyground-staged.js", "plyground-diagram.js"];
  assert.deepEqual(
    sources,
    scripts.map((script) => site.url + script),
  );
});

test("under the staged script, game files wait for init(), and a game goes on across it", async (t) => {
  let online = false;
  const page = await intercepting(
    t,
    board('mode="two-players" moves="b2"'),
    /full-rules/,
    (route) => (online ? route.continue() : route.abort()),
  );
  await cell(page, "b2").waitFor();
  const early = await page.evaluate(async () => {
    globalThis.game = document.querySelector("ply-ground").game;
    const codeOf = (task) => Promise.try(task).catch(({ code }) => code);
    return [await codeOf(() => game.toRecord()), await codeOf(Plyground.init)];
  });
  assert.deepEqual(early, ["not-ready", "not-ready"]);
  online = true;
  const history = await page.evaluate(async () => {
    await Plyground.init();
    game.play("a1");
    return Plyground.Game.fromRecord(game.toRecord()).history;
  });
  assert.deepEqual(history, ["b2", "a1"]);
});
