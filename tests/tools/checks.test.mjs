import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Checks } from "../../tools/support/checks.mjs";

const script = (name, source, needs) => ({
  name,
  needs,
  command: () => [process.execPath, ["--eval", source]],
});

async function run(list, lanes) {
  const checks = new Checks(() => {});
  await checks.run(list, lanes);
  return (await checks.results()).map(({ name, ok, printed }) => [name, ok, printed.trim()]);
}

test("a failure fails what needs it and nothing else, and keeps its output", async () => {
  const [missing, ...others] = await run([
    { name: "missing", command: () => ["no-such-program", []] },
    script("bad", "console.error('why'); process.exitCode = 3"),
    script("killed", "process.kill(process.pid, 'SIGKILL')"),
    script("after bad", "", ["bad"]),
    script("good", "console.log('fine')", ["not asked for"]),
  ]);
  assert.deepEqual(missing, ["missing", false, "spawn no-such-program ENOENT"]);
  assert.deepEqual(others, [
    ["bad", false, "why"],
    ["killed", false, ""],
    ["after bad", false, "Not run, because bad did not pass."],
    ["good", true, "fine"],
  ]);
});

test("checks run side by side, and after what they need", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "plyground-checks-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [first, second] = ["first", "second"].map((name) => JSON.stringify(join(folder, name)));
  const waiting = `const poll = setInterval(() => {
    if (!fs.existsSync(${first})) return;
    fs.writeFileSync(${second}, "last");
    clearInterval(poll);
  }, 10)`;
  const list = [
    script("waits", waiting),
    script("reads", `console.log(fs.readFileSync(${second}, "utf8"))`, ["waits"]),
    script("writes", `fs.writeFileSync(${first}, "")`),
  ];
  assert.deepEqual(await run(list, 3), [
    ["waits", true, ""],
    ["reads", true, "last"],
    ["writes", true, ""],
  ]);
});
