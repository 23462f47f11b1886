// The wasm build behind the line protocol of line.rs. The executable holds this text, and runs it
// as `node -e TEXT -- FOLDER/index.mjs`.

const { createInterface } = require("node:readline");
const { pathToFileURL } = require("node:url");

async function serve({ Engine, Game, init }) {
  await init();

  // V8 optimises wasm only after running it for a while. This engine stays open, to keep the thread.
  const warmUp = new Engine();
  for (const variant of ["konane", "gomoku"])
    await warmUp.analyse(new Game(variant), { timeMs: 500 });

  let engine = new Engine();
  for await (const line of createInterface({ input: process.stdin })) {
    const words = line.trim().split(/\s+/);
    const position = words.splice(0, words[3].includes(":") ? 4 : 3).join(" ");
    const [milliseconds] = words;
    const options = words.filter((word) => word.includes("=")).map((word) => word.split("="));
    const limits = Object.fromEntries(options.map(([name, value]) => [name, Number(value)]));
    if (Number(milliseconds) > 0) limits.timeMs = Number(milliseconds);
    if (words.includes("fresh")) {
      engine.close();
      engine = new Engine();
    }
    const game = new Game(position);
    console.log(game.outcome ? "none" : (await engine.bestMove(game, limits)).move);
  }
  warmUp.close();
}

import(pathToFileURL(process.argv[1])).then(serve);
