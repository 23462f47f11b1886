// The wasm build as a player for the arena:  node tools/wasm-player.mjs [folder of index.mjs]
//
// Reads   VARIANT ROWS SIDE [STEP] MS [level=L] [nodes=N] [depth=D] [seed=S] [fresh]
// Writes  the move, or "none" if the game is over.
//
// MS is 0 for no time limit; "fresh" asks for an engine that remembers nothing.

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inRoot } from "./support/shell.mjs";

const entry = resolve(process.argv[2] ?? inRoot("dist"), "index.mjs");
const { Engine, Game, init } = await import(pathToFileURL(entry));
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
