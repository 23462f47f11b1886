// The engine plays both sides. After `npm run build`:  node examples/node/self-play.mjs [variant]

import { Engine, Game, init } from "plyground";

await init();
const game = new Game(process.argv[2] ?? "konane:6x6");
const engine = new Engine();

while (!game.outcome) {
  const { move, proof } = await engine.bestMove(game, { timeMs: 100 });
  console.log(game.turn, move, proof ? `(a proved ${proof.result})` : "");
  game.play(move);
}

console.log(`\n${game}\n`);
console.log(game.outcome.winner ? `${game.outcome.winner} wins` : "A draw");
