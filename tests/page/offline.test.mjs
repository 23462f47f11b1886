import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "../../tools/support/server.mjs";
import { inRoot } from "../../tools/support/shell.mjs";
import { moves, open, until } from "../support/browser.mjs";
import { click } from "./support.mjs";

const built = (name) => readFileSync(inRoot("dist", name), "utf8");

async function install(t) {
  const site = await serve(inRoot("dist"), { base: "/games/" });
  t.after(site.close);
  const page = await open(t, site.url, { serviceWorkers: "allow" });
  await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  return { site, page };
}

test("once visited, the page plays with its server gone", async (t) => {
  const { site, page } = await install(t);
  site.close();
  await page.goto(`${site.url}?autostart`);
  await click(page, "b2");
  await moves(page, 2);
});

test("the manifest is valid, and its icons exist", async (t) => {
  const { page } = await install(t);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, display } = JSON.parse(data);
  assert.equal(display, "standalone");
  for (const { src } of icons)
    assert.ok(await page.evaluate(async (src) => (await fetch(src)).ok, src));
});

test("a new version is taken whole or not at all", async (t) => {
  const { site, page } = await install(t);
  const deploy = (name, body) => site.routes.set(`/games/${name}`, { body });
  const versions = async () => {
    await page.reload();
    return page.evaluate(() => [document.title === "new", "isNew" in globalThis]);
  };
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
    });
  const worker = built("sw.js").replace(/\b[0-9a-f]{12}\b/, "next");
  deploy("index.html", built("index.html").replace(/<title>.*</, "<title>new<"));
  deploy("page.js", `globalThis.isNew = true;${built("page.js")}`);

  deploy("sw.js", worker.replace("page.css", "not-uploaded-yet.css"));
  await update();
  assert.deepEqual(await versions(), [false, false]);

  deploy("sw.js", worker);
  await until(async () => {
    await update();
    const [title, script] = await versions();
    assert.equal(title, script);
    return title;
  });
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("under Trusted Types the page still installs itself", async (t) => {
  const site = await serve(inRoot("dist"));
  t.after(site.close);
  const headers = { "content-security-policy": "require-trusted-types-for 'script'" };
  site.routes.set("/index.html", { body: built("index.html"), headers });
  const page = await open(t, site.url, { serviceWorkers: "allow" });
  await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
});
