// Runs checks side by side, and reports on each in one piece.

import { spawn } from "node:child_process";
import { cpus } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { root } from "./shell.mjs";

/**
 * @typedef {object} Check
 * @property {string} name
 * @property {() => [program: string, args: string[], env?: object]} command
 * @property {string[]} [needs] Earlier checks that must have passed, if they are run at all.
 */

const seconds = (since) => (performance.now() - since) / 1000;

async function execute(program, args, env = process.env) {
  const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      printed += text;
    });
  }
  const status = await new Promise((resolve, reject) =>
    child.on("close", resolve).on("error", reject),
  );
  return { ok: status === 0, printed: stripVTControlCharacters(printed) };
}

/** The seconds that the machine's cores have worked so far, on anything. */
const busySeconds = () =>
  cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0) / 1000;

export class Checks {
  /** By name, in the order of their start: a promise of `{ name, ran, ok, printed, seconds }`. */
  #results = new Map();
  #start = performance.now();
  #log;

  constructor(log = console.log) {
    this.#log = log;
  }

  /** Runs `checks` in their order, `lanes` at a time. Gives the time taken, and the cores' work. */
  async run(checks, lanes = checks.length) {
    const [queue, start, busy] = [[...checks], performance.now(), busySeconds()];
    const lane = async () => {
      for (let check = queue.shift(); check; check = queue.shift()) {
        this.#results.set(check.name, this.#check(check));
        await this.#results.get(check.name);
      }
    };
    await Promise.all(Array.from({ length: lanes }, lane));
    return { seconds: seconds(start), busy: busySeconds() - busy };
  }

  results() {
    return Promise.all(this.#results.values());
  }

  async #check({ name, command, needs = [] }) {
    const needed = await Promise.all(needs.map((need) => this.#results.get(need)));
    const unmet = needed.find((result) => result && !result.ok);
    const start = performance.now();
    const result = { name, ran: !unmet, ok: false, printed: "" };
    try {
      if (unmet) throw new Error(`Not run, because ${unmet.name} did not pass.`);
      Object.assign(result, await execute(...command()));
    } catch (error) {
      result.printed = error.message;
    }
    result.seconds = seconds(start);
    const times = `${result.seconds.toFixed(0)} s, ended at ${seconds(this.#start).toFixed(0)} s`;
    this.#log(
      `\n── ${name}: ${result.ok ? "ok" : "FAILED"} (${times})\n${result.printed}`.trimEnd(),
    );
    return result;
  }
}

/** Adds up the closing lines of cargo test, wasm-bindgen-test and node:test. */
export function totals(printed) {
  const sum = (pattern) => [...printed.matchAll(pattern)].reduce((n, m) => n + +(m[1] ?? m[2]), 0);
  const passed = sum(/^test result: .* (\d+) passed|^ℹ pass (\d+)/gm);
  const failed = sum(/^test result: .* (\d+) failed|^ℹ (?:fail|cancelled) (\d+)/gm);
  const skipped = sum(/^test result: .* (\d+) ignored|^ℹ skipped (\d+)/gm);
  return passed + failed ? `${passed} passed, ${failed} failed, ${skipped} skipped` : "";
}
