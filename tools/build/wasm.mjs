// Fills a folder of www/pkg/ for each wasm module: wasm-pack's output, and from it the modules that
// www/src/engine/ imports.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import { wasmTools } from "../setup.mjs";
import { inRoot, run } from "../support/shell.mjs";
import { bundleToText } from "./bundle.mjs";

const pkg = (...parts) => inRoot("www/pkg", ...parts);

/** A board waits for the rules, so they are built small and the browser itself unpacks them. */
const SMALL = {
  profile: "--profile=small",
  // In place of .cargo/config.toml, whose limit on inlining would override a small build's.
  settings: { RUSTFLAGS: "-Ctarget-feature=+simd128" },
  pack: (wasm) => gzipSync(wasm, { level: 9 }),
};
const FAST = { profile: "--release", pack: (wasm) => compress(wasm, 9) };

/** By the name of its feature in www/wasm/. */
const MODULES = { "basic-rules": SMALL, rules: SMALL, engine: FAST };

export async function buildWasm() {
  const prebuilt = process.env.PLYGROUND_WASM;
  if (prebuilt && inRoot(prebuilt) !== pkg()) cpSync(inRoot(prebuilt), pkg(), { recursive: true });
  for (const name of Object.keys(MODULES)) {
    if (!prebuilt) compile(name);
    await writeGlue(name);
    // With the wasm and the worker as strings, there is no file for a user to copy or configure.
    writeString(`${name}/packed`, "packedWasm", readFileSync(pkg(name, "packed.bin"), "base64"));
  }
  const worker = await bundleToText({ entryPoints: ["www/src/engine/worker.ts"] });
  writeString("engine/worker-source", "workerSource", worker);
}

const wasmOf = (name) => readFileSync(pkg(name, "plyground_bg.wasm"));

function compile(name) {
  const { wasmPack, env, mode } = wasmTools();
  const { profile, settings, pack } = MODULES[name];
  const out = ["--target=web", "--no-pack", "--out-name=plyground", `--out-dir=${pkg(name)}`];
  const args = ["build", profile, `--mode=${mode}`, ...out, "www/wasm", "--", `--features=${name}`];
  run(wasmPack, ["--quiet", ...args], { env: { ...env, ...settings } });
  writeFileSync(pkg(name, "packed.bin"), pack(wasmOf(name)));
}

function writeModule(path, code, types) {
  writeFileSync(pkg(`${path}.js`), code);
  writeFileSync(pkg(`${path}.d.ts`), types);
}

const writeString = (path, name, text) =>
  writeModule(
    path,
    `export const ${name} = ${JSON.stringify(text)};`,
    `export const ${name}: string;`,
  );

/** wasm-bindgen's glue holds one instance for ever. Wrapped in a function, it can make many. */
async function writeGlue(name) {
  const glue = await bundleToText({
    entryPoints: [pkg(name, "plyground.js")],
    globalName: "glue",
    // The glue is always handed a module, so its code for fetching one can go.
    define: Object.fromEntries(
      ["import.meta.url", "Request", "Response", "fetch"].map((name) => [name, "undefined"]),
    ),
  });
  const hash = createHash("sha256").update(wasmOf(name)).digest("hex").slice(0, 8);
  writeModule(
    `${name}/glue`,
    `export const build = "${hash}";
export function bindings() { ${glue}; return glue; }`,
    `export const build: string;
export type Bindings = typeof import("./plyground.js");
export function bindings(): Bindings;`,
  );
}
