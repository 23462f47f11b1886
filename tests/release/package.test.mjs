import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { inRoot } from "../../tools/support/shell.mjs";

// Inside a package, its own name resolves through its `exports`, as it does for its users.
const require = createRequire(import.meta.url);

test("the types accept strict programs that use all of them", () => {
  const args = [inRoot("node_modules/typescript/bin/tsc"), "-p", inRoot("tests/release/types")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
});

test("both entries can be imported and required, and give one API", async () => {
  const imported = await import("plyground");
  await import("plyground/element");
  require("plyground/element");
  for (const name of ["init", "Game", "Engine", "GameError"]) {
    assert.equal(typeof imported[name], "function", name);
    assert.equal(require("plyground")[name], imported[name], name);
  }
});

test("the files that the manual names are in dist/", () => {
  const files = `plyground.js worker.js index.html page.js sw.js manifest.webmanifest icon.svg
    icon-192.png icon-512.png index.mjs element.mjs custom-elements.json`;
  const missing = files.split(/\s+/).filter((name) => !existsSync(inRoot("dist", name)));
  assert.deepEqual(missing, []);
});

test("the manifest of custom elements still lists all that it did", () => {
  const elementOf = ({ modules }) =>
    modules.flatMap((module) => module.declarations).find((it) => it.tagName === "ply-ground");
  const now = elementOf(require(inRoot(require("plyground/package.json").customElements)));
  const released = elementOf(require("./data/custom-elements.json"));
  for (const kind of ["attributes", "members", "events", "slots", "cssParts", "cssProperties"]) {
    const names = now[kind].map(({ name }) => name);
    const lost = released[kind].filter(({ name }) => !names.includes(name));
    assert.deepEqual(lost, [], kind);
  }
});
