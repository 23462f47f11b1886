// `npm run build`: compiles the Rust to www/pkg/, then bundles everything into dist/.
//
// To bundle only the TypeScript, name the folder of an earlier wasm build:
//
//     PLYGROUND_WASM=www/pkg npm run build

import { nodeModules } from "./setup.mjs";
import { main } from "./support/shell.mjs";

export async function build() {
  nodeModules();
  // These need the npm packages, which a fresh clone has only now.
  const { buildWasm } = await import("./build/wasm.mjs");
  const { buildPackage } = await import("./build/package.mjs");
  const { buildPage } = await import("./build/page.mjs");
  await buildWasm();
  await buildPackage();
  await buildPage();
}

await main(import.meta.url, build);
