// What other people's code uses in dist/: the script, the worker, and the npm entries.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { inRoot } from "../support/shell.mjs";
import { bundle, bundleToText } from "./bundle.mjs";
import { buildManifest } from "./manifest.mjs";
import { buildTypes } from "./types.mjs";

/** A classic script is read in its page's encoding, and esbuild escapes no regular expression. */
const toAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

export async function buildPackage() {
  rmSync(inRoot("dist"), { recursive: true, force: true });
  mkdirSync(inRoot("dist"));
  const script = await bundleToText({ entryPoints: ["www/src/entries/script.ts"] });
  writeFileSync(inRoot("dist/plyground.js"), toAscii(script));
  await bundle({ entryPoints: ["www/src/engine/worker.ts"], outfile: "dist/worker.js" });
  // Splitting gives the two entries one copy of the engine, and so one `Game` and one `init`.
  await bundle({
    entryPoints: { index: "www/src/engine/index.ts", element: "www/src/entries/element.ts" },
    format: "esm",
    minify: false,
    splitting: true,
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    chunkNames: "engine",
  });
  for (const name of ["index", "element"]) {
    writeFileSync(inRoot(`dist/${name}.cjs`), `module.exports = require("./${name}.mjs");\n`);
  }
  buildTypes();
  buildManifest();
}
