// `npm start`: sets up, builds, and serves dist/ on the port in PORT, or 8080, or any free one.

import { build } from "./build.mjs";
import { serve } from "./support/server.mjs";
import { inRoot, main } from "./support/shell.mjs";

await main(import.meta.url, async () => {
  await build();
  const site = await serve(inRoot("dist"), { port: Number(process.env.PORT ?? 8080) }).catch(
    (error) => {
      if (process.env.PORT || error.code !== "EADDRINUSE") throw error;
      return serve(inRoot("dist"));
    },
  );
  console.log(`\nPlay at ${site.url} (Ctrl+C stops the server)`);
});
