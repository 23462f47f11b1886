import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { output } from "../../tools/support/shell.mjs";

const skip = process.platform === "win32" && "it needs links and modes";

test("the set-up looks past entries of PATH that are of no use, as a shell does", { skip }, (t) => {
  const base = mkdtempSync(join(tmpdir(), "plyground-path-"));
  t.after(() => rmSync(base, { recursive: true }));
  const at = (...parts) => join(base, ...parts);
  // Root can read a folder of any mode, but nobody can read a link to itself.
  symlinkSync(at("loop"), at("loop"));
  writeFileSync(at("file"), "");
  mkdirSync(at("folder", "chromedriver"), { recursive: true });
  for (const [name, mode] of Object.entries({ text: 0o644, good: 0o755 })) {
    mkdirSync(at(name));
    writeFileSync(at(name, "chromedriver"), "", { mode });
  }

  const entries = ["loop", "x".repeat(300), "file", "absent", "folder", "text", "good"];
  const env = { PATH: entries.map((name) => at(name)).join(delimiter) };
  const script = 'import("./tools/setup.mjs").then((setup) => console.log(setup.chromedriver()))';
  assert.equal(output(process.execPath, ["--eval", script], { env }), at("good", "chromedriver"));
});
