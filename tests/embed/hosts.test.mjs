// The two lines work on every kind of page that a site owner may paste them into.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/support/server.mjs";
import { inRoot } from "../../tools/support/shell.mjs";
import { button, cell, embed, events, hostPage, newPage, open, site } from "../support/browser.mjs";
import { board, playAMove } from "../support/embedding.mjs";

const cdn = await serve(inRoot("dist"));
after(cdn.close);

const fileUrl = (path) => pathToFileURL(inRoot(path)).href;
const workerUrls = (page) => [...new Set(page.workers().map((worker) => worker.url()))];

function assertBlobWorkers(page) {
  assert.match(workerUrls(page).join(" "), /^blob:\S+$/);
}

/** A page under the Content Security Policy `directives`, which lists what it blocks. */
function strictPage(t, directives, attributes) {
  const before = () => {
    globalThis.blocked = [];
    addEventListener("securitypolicyviolation", (e) => blocked.push(e.effectiveDirective), true);
  };
  const headers = { "content-security-policy": `default-src 'none'; ${directives}` };
  return embed(t, board(attributes), { script: `${cdn.url}plyground.js`, headers, before });
}

const SCRIPTS = `script-src ${cdn.origin} 'wasm-unsafe-eval'`;
const blocked = (page) => page.evaluate(() => [...new Set(blocked)]);

test("the script works from a second origin, and fetches nothing else", async (t) => {
  cdn.requests.length = 0;
  const page = await embed(t, board(), { script: `${cdn.url}plyground.js` });
  await playAMove(page);
  assertBlobWorkers(page);
  assert.deepEqual(cdn.requests, ["/plyground.js"]);
});

test("the script may be loaded twice", async (t) => {
  const again = `<script>first = Plyground</script><script src="${cdn.url}plyground.js"></script>`;
  const page = await embed(t, again + board());
  await playAMove(page);
  assert.ok(await page.evaluate(() => Plyground === first));
});

test("the script may come after the tag, on a page that is not in UTF-8", async (t) => {
  const body = `<!doctype html>${board()}<script src="/plyground.js"></script>`;
  site.routes.set("/old.html", { body, headers: { "content-type": "text/html; charset=latin1" } });
  await playAMove(await open(t, "/old.html"));
  assert.doesNotMatch(readFileSync(inRoot("dist/plyground.js"), "utf8"), /[^\p{ASCII}]/u);
});

test("the global Plyground is the API, and shares the element's Game", async (t) => {
  const page = await embed(t, board());
  await playAMove(page);
  const seen = await page.evaluate(async () => {
    const { game } = document.querySelector("ply-ground");
    const proof = await new Plyground.Engine().solve(game);
    return [Object.keys(Plyground), game instanceof Plyground.Game, proof];
  });
  assert.deepEqual(seen, [
    ["init", "Game", "Engine", "GameError", "GameTree", "minimax"],
    true,
    { result: "draw" },
  ]);
});

test("the plain HTML example works as a file", async (t) => {
  const page = await open(t, fileUrl("examples/html/index.html"));
  await cell(page, "b2").click();
  await page.getByText(/^computer: [a-c][1-3]$/).waitFor();
  assertBlobWorkers(page);
});

test("the static page works as a file", async (t) => {
  const page = await open(t, fileUrl("dist/index.html"));
  await button(page, "Start").click();
  await playAMove(page);
});

test("the static page works under a sub-path, and asks for nothing outside it", async (t) => {
  const host = await serve(inRoot("dist"), { base: "/club/games/" });
  t.after(host.close);
  const page = await open(t, host.url, { serviceWorkers: "allow" });
  await button(page, "Start").click();
  await playAMove(page);
  const outside = host.requests.filter((path) => !path.startsWith("/club/games/"));
  assert.deepEqual(outside, []);
});

const framed = (src) => `<iframe title="Game" sandbox="allow-scripts" width="600" height="700"
  src="${src}"></iframe>`;

test("the element works in a sandboxed frame, though storage is forbidden there", async (t) => {
  site.routes.set("/inner.html", { body: hostPage(board('storage-key="game"')) });
  const page = await embed(t, framed("/inner.html"), { script: null, serviceWorkers: "allow" });
  await playAMove(page.frames()[1]);
  assertBlobWorkers(page);
});

test("a site without scripts embeds the static page in a sandboxed frame", async (t) => {
  const src = `${cdn.url}index.html?variant=tictactoe&autostart&bare`;
  const page = await embed(t, framed(src), { script: null, serviceWorkers: "allow" });
  await playAMove(page.frames()[1]);
});

test("a strict CSP that allows blob workers blocks nothing", async (t) => {
  const page = await strictPage(t, `${SCRIPTS}; worker-src blob:`);
  await playAMove(page);
  assertBlobWorkers(page);
  assert.deepEqual(await blocked(page), []);
});

test("a strict CSP with worker-url blocks nothing", async (t) => {
  const page = await strictPage(t, `${SCRIPTS}; worker-src 'self'`, 'worker-url="/worker.js"');
  await playAMove(page);
  assert.deepEqual(workerUrls(page), [`${site.url}worker.js`]);
  assert.deepEqual(await blocked(page), []);
});

test("a strict CSP that allows no worker plays on the page's thread", async (t) => {
  const page = await strictPage(t, `${SCRIPTS}; worker-src 'none'`);
  await playAMove(page);
  assert.deepEqual(await blocked(page), ["worker-src"]);
});

test("a worker-url that is missing, foreign or out of date gives way to a blob worker", async (t) => {
  const worker = readFileSync(inRoot("dist/worker.js"), "utf8");
  const { build } = await import("../../www/pkg/engine/glue.js");
  site.routes.set("/stale.js", { body: worker.replace(build, "00000000") });
  for (const url of ["/missing.js", `${cdn.url}worker.js`, "/stale.js"]) {
    const page = await embed(t, board(`worker-url="${url}"`));
    await playAMove(page);
    assert.ok(
      workerUrls(page).some((url) => url.startsWith("blob:")),
      url,
    );
  }
});

const TRUSTED = `${SCRIPTS}; worker-src blob:; require-trusted-types-for 'script'`;

test("Trusted Types block nothing when our two policies are allowed", async (t) => {
  const page = await strictPage(t, `${TRUSTED}; trusted-types lit-html plyground`);
  await playAMove(page);
  assertBlobWorkers(page);
  assert.deepEqual(await blocked(page), []);
});

test("Trusted Types that refuse the worker's policy play on the page's thread", async (t) => {
  const page = await strictPage(t, `${TRUSTED}; trusted-types lit-html`);
  await playAMove(page);
  assert.deepEqual(workerUrls(page), []);
});

test("where wasm is forbidden, the element names the missing directive", async (t) => {
  const page = await strictPage(t, `script-src ${cdn.origin}`);
  await page.getByText(/add 'wasm-unsafe-eval' to its script-src/).waitFor();
  await events(page, "error");
});

test("the npm entries work in a browser without a bundler", async (t) => {
  const page = await newPage(t);
  const body = hostPage(`<script type="module" src="/element.mjs"></script>${board()}`, null);
  site.routes.set("/module.html", { body });
  await page.goto(`${site.url}module.html`);
  await playAMove(page);
});

test("under Trusted Types, the host may make its own lit-html policy, before ours or after", async (t) => {
  const claim = () => void trustedTypes.createPolicy("lit-html", {});
  const headers = {
    "content-security-policy": `require-trusted-types-for 'script'; trusted-types lit-html plyground`,
  };
  await playAMove(await embed(t, board(), { headers, before: claim }));
  const page = await embed(t, board(), { headers });
  await playAMove(page);
  await page.evaluate(claim);
});
