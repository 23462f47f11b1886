import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../tools/support/shell.mjs";
import { messageOf } from "../../www/src/engine/error.ts";
import { Game, init } from "../../www/src/engine/index.ts";
import { describeVariant } from "../../www/src/engine/variant.ts";
import { ENTRIES } from "../../www/src/families/index.ts";
import { ENGLISH, translator } from "../../www/src/kit/messages/index.ts";
import { readAttributes } from "../../www/src/play/attributes.ts";

await init();

function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

test("a wrong key or a missing placeholder does not compile", () => {
  const command = ["node_modules/typescript/bin/tsc", "--project", "tests/play/data"];
  const { stdout, status } = spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});

test("an error from Rust is worded by its key and arguments, or else in English", () => {
  const error = thrownBy(() => new Game("tictactoe").play("z9"));
  const { key, args } = messageOf(error);
  const name = Object.keys(args).find((name) => args[name] === "z9");
  const t = translator(() => ({ [key]: `«{${name}}» geht nicht` }));
  assert.equal(translator(() => ENGLISH).error(error), error.message);
  assert.equal(t.error(error), "«z9» geht nicht");
  assert.equal(t.error(thrownBy(() => readAttributes({ moves: "z9" }))), "moves: «z9» geht nicht");
});

test("a message that is an argument of another is translated too", () => {
  const cause = { key: "inner", text: "taken", args: {} };
  const message = { key: "outer", text: "line 3: taken", args: { line: "3", cause } };
  const t = translator(() => ({ outer: "Zeile {line}: {cause}", inner: "besetzt" }));
  assert.equal(t.message(message), "Zeile 3: besetzt");
});

test("every evaluation that Rust offers has a name", () => {
  const offered = ENTRIES.flatMap(({ variant }) => describeVariant(variant).evaluations);
  assert.deepEqual(
    offered.filter((name) => !ENGLISH[`evaluation.${name}`]),
    [],
  );
});
