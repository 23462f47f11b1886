// `npm test`: sets up, builds, runs every check, and prints the totals.
//
//     npm test                        everything
//     npm test -- lint rust           some of the stages: lint, rust, wasm, build, js
//     npm test -- tests/api           the JavaScript tests in these files or folders, on the last build
//     npm test -- tests/api --test-name-pattern=undo

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { chromedriver, firefox, setUpEverything, wasmTools } from "./setup.mjs";
import { nativeProgram } from "./support/native.mjs";
import { inRoot, main, output, root } from "./support/shell.mjs";

const node = process.execPath;
const WASM_TARGET = "--target=wasm32-unknown-unknown";
const WASM_ONLY = ["--no-default-features", "--features", "wasm"];
const DENY_WARNINGS = ["--", "-D", "warnings"];

function testFiles(path) {
  if (!statSync(inRoot(path)).isDirectory()) return [path];
  const names = readdirSync(inRoot(path), { recursive: true });
  return names.filter((name) => name.endsWith(".test.mjs")).map((name) => join(path, name));
}

/** One file at a time: a browser, its workers and its server fill two cores. */
const nodeTest = (paths, flags = []) => [
  node,
  [
    `--import=${pathToFileURL(inRoot("tools/support/typescript.mjs"))}`,
    "--enable-source-maps",
    "--test",
    "--test-reporter=spec",
    "--test-concurrency=1",
    "--test-timeout=900000",
    ...flags,
    ...paths.flatMap(testFiles).sort(),
  ],
];

const nativeBench = () => output(nativeProgram(), ["bench"]).match(/(\d+) nodes.*$/)[1];

/** Runs tests/wasm.rs in the browser whose driver `settings` names. */
function wasmTest(settings, folders = []) {
  const { wasmPack, env } = wasmTools();
  const options = ["--test=wasm", ...WASM_ONLY];
  const fullEnv = {
    ...env,
    PATH: [...folders, env.PATH].join(delimiter),
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    CHROMEDRIVER: undefined,
    GECKODRIVER: undefined,
    NATIVE_BENCH_NODES: nativeBench(),
    WASM_BINDGEN_TEST_TIMEOUT: "300",
    ...settings,
  };
  // wasm-pack can download a ChromeDriver, but it first compiles every other test for wasm too.
  if (!settings) return [wasmPack, ["test", "--headless", "--chrome", ...options], fullEnv];
  return ["cargo", ["test", WASM_TARGET, ...options], fullEnv];
}

/** Each stage's checks. A check gives the program to run, its arguments and its environment. */
const STAGES = {
  build: { build: () => [node, ["tools/build.mjs"]] },
  lint: {
    rustfmt: () => ["cargo", ["fmt", "--all", "--check"]],
    clippy: () => ["cargo", ["clippy", "--workspace", "--all-targets", ...DENY_WARNINGS]],
    "clippy, wasm": () => [
      "cargo",
      ["clippy", WASM_TARGET, "--lib", "--test=wasm"].concat(WASM_ONLY, DENY_WARNINGS),
      wasmTools().env,
    ],
    Biome: () => [node, ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]],
    tsc: () => [node, ["node_modules/typescript/bin/tsc"]],
  },
  rust: { "cargo test": () => ["cargo", ["test", "--workspace", "--no-fail-fast"]] },
  wasm: {
    "wasm in Chromium": () => {
      const CHROMEDRIVER = chromedriver();
      return wasmTest(CHROMEDRIVER && { CHROMEDRIVER });
    },
    "wasm in Firefox": () => {
      const { binary, driver } = firefox();
      return wasmTest({ GECKODRIVER: driver }, [dirname(binary)]);
    },
  },
  js: { "node:test": () => nodeTest(["tests"]) },
};

/** Runs a check, showing its output as it comes and keeping it for the totals. */
async function check(program, args, env = process.env) {
  const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "pipe", "inherit"] });
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
    process.stdout.write(text);
  });
  const [status] = await once(child, "close");
  return { ok: status === 0, printed: stripVTControlCharacters(printed) };
}

/** Adds up the closing lines of cargo test, wasm-bindgen-test and node:test. */
function totals(printed) {
  const sum = (pattern) => [...printed.matchAll(pattern)].reduce((n, m) => n + +(m[1] ?? m[2]), 0);
  const passed = sum(/^test result: .* (\d+) passed|^ℹ pass (\d+)/gm);
  const failed = sum(/^test result: .* (\d+) failed|^ℹ (?:fail|cancelled) (\d+)/gm);
  const skipped = sum(/^test result: .* (\d+) ignored|^ℹ skipped (\d+)/gm);
  return passed + failed ? `${passed} passed, ${failed} failed, ${skipped} skipped` : "";
}

async function runStages(stages) {
  setUpEverything();
  const lines = [];
  for (const [name, command] of stages.flatMap((stage) => Object.entries(STAGES[stage]))) {
    console.log(`\n── ${name}`);
    const start = Date.now();
    const { ok, printed } = await check(...command());
    const seconds = `${Math.round((Date.now() - start) / 1000)} s`.padStart(6);
    lines.push(`${ok ? "ok    " : "FAILED"}  ${name.padEnd(17)}${seconds}  ${totals(printed)}`);
    if (!ok) process.exitCode = 1;
  }
  console.log(`\n── Totals\n${lines.map((line) => line.trimEnd()).join("\n")}`);
}

await main(import.meta.url, async (args) => {
  if (args.every((arg) => Object.hasOwn(STAGES, arg))) {
    return runStages(args.length ? args : Object.keys(STAGES));
  }
  const isFlag = (arg) => arg.startsWith("-");
  const paths = args.filter((arg) => !isFlag(arg));
  const { ok } = await check(...nodeTest(paths.length ? paths : ["tests"], args.filter(isFlag)));
  if (!ok) process.exitCode = 1;
});
