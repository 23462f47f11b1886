// Builds dist/ when a package manager is about to pack the package. Each says so in its own way:
//
// - `prepack` runs for `npm pack` and `npm publish`, and when pnpm installs from git.
// - When npm installs from git, only `prepare` runs. It also runs after an `npm install` in a
//   checkout, pnpm's included, which needs no build.

import { realpathSync } from "node:fs";
import { build } from "./build.mjs";
import { main, root } from "./support/shell.mjs";

await main(import.meta.url, async () => {
  const { INIT_CWD = root, npm_command, npm_lifecycle_event, PLYGROUND_PREBUILT } = process.env;
  const inCheckout = realpathSync(INIT_CWD) === realpathSync(root);
  const fromGit = !inCheckout && !["pack", "publish"].includes(npm_command);
  if ((npm_lifecycle_event === "prepack" || fromGit) && !PLYGROUND_PREBUILT) await build();
});
