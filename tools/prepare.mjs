// npm runs this before it packs the package, and when it installs it from git: both need dist/.
// It also runs it after `npm install` in a checkout, which does not.

import { realpathSync } from "node:fs";
import { build } from "./build.mjs";
import { main, root } from "./support/shell.mjs";

await main(import.meta.url, async () => {
  const { INIT_CWD = root, npm_command, PLYGROUND_PREBUILT } = process.env;
  const inCheckout = realpathSync(INIT_CWD) === realpathSync(root);
  const packing = ["pack", "publish"].includes(npm_command) || !inCheckout;
  if (packing && !PLYGROUND_PREBUILT) await build();
});
