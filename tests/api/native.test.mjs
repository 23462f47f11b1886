// The shipped wasm, after wasm-opt, against the native build.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, init } from "../../dist/index.mjs";
import { nativeBest } from "../../tools/support/native.mjs";

await init();

const GAMES = {
  konane: "d3-d5",
  "konane:14x14": "",
  gomoku: "h8 i8 i5 g7 j6",
  "mnk:7x6x4:exact": "a1 d3",
};

for (const [variant, moves] of Object.entries(GAMES)) {
  test(`a seed gives ${variant} the same move and node count as the native build`, async () => {
    const game = new Game(variant);
    for (const move of moves.split(" ").filter(Boolean)) game.play(move);
    for (const limits of [
      { seed: 5, nodes: 60_000 },
      { seed: 2 ** 40, level: 3 },
    ]) {
      const engine = new Engine();
      const { move, nodes } = await engine.bestMove(game, limits);
      engine.close();
      assert.deepEqual({ move, nodes }, nativeBest(game.position, limits));
    }
  });
}
