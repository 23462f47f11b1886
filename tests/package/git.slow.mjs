// Installs the last commit from its git URL. Each install is a release build from nothing, so
// `npm test` leaves this file out:  npm test -- tests/package/git.slow.mjs

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot, output } from "../../tools/support/shell.mjs";

const repository = pathToFileURL(inRoot()).href;
const cwd = mkdtempSync(join(tmpdir(), "plyground-git-"));
after(() => rmSync(cwd, { recursive: true }));

test("npm install from git gives a package that plays", () => {
  writeFileSync(join(cwd, "package.json"), "{}");
  output("npm", ["install", `git+${repository}`], { cwd });
  copyFileSync(inRoot("examples/node/self-play.mjs"), join(cwd, "self-play.mjs"));
  assert.match(output(process.execPath, ["self-play.mjs"], { cwd }), /[bw] wins$/);
});

test("pnpm add from git gives a package that plays", () => {
  const app = join(cwd, "with-pnpm");
  const key = `plyground@git+${repository}#${output("git", ["rev-parse", "HEAD"])}`;
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), "{}");
  writeFileSync(join(app, "pnpm-workspace.yaml"), `allowBuilds:\n  "${key}": true\n`);
  output("npm", ["exec", "--yes", "pnpm@12", "--", "add", `git+${repository}`], { cwd: app });
  copyFileSync(inRoot("examples/node/self-play.mjs"), join(app, "self-play.mjs"));
  assert.match(output(process.execPath, ["self-play.mjs"], { cwd: app }), /[bw] wins$/);
});

test("cargo install --git gives a program that plays", () => {
  output("cargo", ["install", "--git", repository, "--root", cwd, "plyground"], { cwd });
  assert.match(output(join(cwd, "bin/plyground"), ["best", "mnk:3x3x3 xx./oo./... x"]), /^c3\b/);
});
