// The static page in dist/, around the plyground.js that is already there.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../support/shell.mjs";
import { bundle } from "./bundle.mjs";

export async function buildPage() {
  cpSync(inRoot("www/index.html"), inRoot("dist/index.html"));
  cpSync(inRoot("www/public"), inRoot("dist"), { recursive: true });
  await bundle({ entryPoints: ["www/src/page/main.ts"], outfile: "dist/page.js" });

  // Any change to a cached file changes sw.js, so browsers fetch the new version whole.
  const files = ["index.html", "page.js", "plyground.js", ...readdirSync(inRoot("www/public"))];
  const hash = createHash("sha256");
  for (const name of files) hash.update(readFileSync(inRoot("dist", name)));
  await bundle({
    entryPoints: ["www/src/page/service-worker.ts"],
    outfile: "dist/sw.js",
    define: {
      BUILD_ID: JSON.stringify(hash.digest("hex").slice(0, 12)),
      PRECACHE: JSON.stringify(files),
    },
  });
}
