import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nativeProgram } from "../../tools/support/native.mjs";
import { inRoot } from "../../tools/support/shell.mjs";

export const program = nativeProgram();

/** For tests that use bot.sh. A child that is left running fails the test by its timeout. */
export const withShell = { skip: process.platform === "win32" && "needs sh", timeout: 240_000 };

/** So long that no honest player is ever late, and so short a margin that a hang costs little. */
export const TIMES = ["--ms=200000", "--margin-ms=10", "--start-ms=0"];

/** A player of bot.sh. Only those that never answer are short of time. */
export function shellBot(manner, name = manner) {
  const budget = ["hang", "deaf"].includes(manner) ? ",ms=1" : "";
  return `${name}=bot${budget}:sh "${inRoot("tests/match/bot.sh")}" ${manner}`;
}

/** A fresh folder, and ways to run `plyground match` in it. */
export function folderFor(t) {
  const cwd = mkdtempSync(join(tmpdir(), "plyground match "));
  t.after(() => rmSync(cwd, { recursive: true }));
  const path = (...names) => join(cwd, ...names);
  const read = (...names) => readFileSync(path(...names), "utf8");

  /** `ended` settles once the program is gone, and all that it started too. */
  function start(...args) {
    const child = spawn(program, ["match", ...args], {
      cwd,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    const heard = { out: "", err: "", bots: "" };
    for (const [index, name] of Object.keys(heard).entries()) {
      child.stdio[index + 1].setEncoding("utf8").on("data", (text) => {
        heard[name] += text;
      });
    }
    return { child, ended: once(child, "close").then(([status]) => ({ status, ...heard })) };
  }
  const run = (...args) => start(...args).ended;

  /** The JSON of a match that succeeds. */
  async function results(...args) {
    const { status, out, err } = await run(...args, "--json=-");
    assert.equal(status, 0, err);
    return JSON.parse(out);
  }
  return { path, read, start, run, results };
}
