// Fills www/pkg/: wasm-pack's output, and from it the two modules that www/src/engine/ imports.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { compress } from "lzma1";
import { wasmTools } from "../setup.mjs";
import { inRoot, run } from "../support/shell.mjs";
import { bundleToText } from "./bundle.mjs";

const pkg = (name = "") => inRoot("www/pkg", name);

export async function buildWasm() {
  const prebuilt = process.env.PLYGROUND_WASM;
  if (!prebuilt) compile();
  else if (inRoot(prebuilt) !== pkg()) cpSync(inRoot(prebuilt), pkg(), { recursive: true });
  await writeGlue(readFileSync(pkg("plyground_bg.wasm")));
  await writeInline();
}

function compile() {
  const { wasmPack, env, mode } = wasmTools();
  const flags = ["--release", "--target=web", "--no-pack", `--mode=${mode}`, `--out-dir=${pkg()}`];
  const features = ["--no-default-features", "--features=wasm"];
  run(wasmPack, ["--quiet", "build", ...flags, "--", ...features], { env });
  const packed = compress(readFileSync(pkg("plyground_bg.wasm")), 9);
  writeFileSync(pkg("plyground_bg.wasm.lzma"), packed);
}

function writeModule(name, code, types) {
  writeFileSync(pkg(`${name}.js`), code);
  writeFileSync(pkg(`${name}.d.ts`), types);
}

/** wasm-bindgen's glue holds one instance for ever. Wrapped in a function, it can make many. */
async function writeGlue(wasm) {
  const glue = await bundleToText({
    entryPoints: [pkg("plyground.js")],
    globalName: "glue",
    // The glue is always handed a module, so its code for fetching one can go.
    define: Object.fromEntries(
      ["import.meta.url", "Request", "Response", "fetch"].map((name) => [name, "undefined"]),
    ),
  });
  const hash = createHash("sha256").update(wasm).digest("hex").slice(0, 8);
  writeModule(
    "glue",
    `export const build = "${hash}";
export function bindings() { ${glue}; return glue; }`,
    `export const build: string;
export type Bindings = typeof import("./plyground.js");
export function bindings(): Bindings;`,
  );
}

/** With the wasm and the worker as strings, there is no file for a user to copy or configure. */
async function writeInline() {
  const worker = await bundleToText({ entryPoints: ["www/src/engine/worker.ts"] });
  writeModule(
    "inline",
    `export const workerSource = ${JSON.stringify(worker)};
export const packedWasm = "${readFileSync(pkg("plyground_bg.wasm.lzma"), "base64")}";`,
    `export const packedWasm: string;
export const workerSource: string;`,
  );
}
