// `node --import` this file, and tests can import the TypeScript sources directly.

import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";

// Node runs the hook below on a thread of its own, where it loads this file again.
if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { transform } = await import("esbuild");
  const { code } = await transform(await readFile(new URL(url), "utf8"), {
    loader: "ts",
    target: "es2022",
    sourcefile: fileURLToPath(url),
    sourcemap: "inline",
    tsconfigRaw: await readFile(new URL("../../tsconfig.json", import.meta.url), "utf8"),
  });
  return { format: "module", source: code, shortCircuit: true };
}
