import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/support/shell.mjs";
import { faultsIn } from "./check.mjs";

function sources(tree) {
  const paths = readdirSync(inRoot(tree), { recursive: true })
    .filter((name) => /\.(rs|[cm]?[jt]s)$/.test(name))
    .map((name) => `${tree}/${name.replaceAll("\\", "/")}`);
  assert.ok(paths.length > 0);
  return new Map(paths.map((path) => [path, readFileSync(inRoot(path), "utf8")]));
}

for (const tree of ["src", "www/src", "tools"]) {
  test(`the imports of ${tree} follow the layout, and make no circle`, () => {
    assert.deepEqual(faultsIn(sources(tree)), []);
  });
}
