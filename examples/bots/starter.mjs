// A bot for `plyground match`. Copy it, and improve `choose`.
//
//     plyground match konane:6x6 starter.mjs random
//
// Standard output is for moves alone. Print all else with console.error, and see it with --debug.

import { createInterface } from "node:readline";

/** Returns one of the legal moves, within `request.timeMs` milliseconds. */
function choose(request) {
  const { board, legalMoves, phase, seed } = request;
  // In an opening, the moves may be choices such as "black". The seed is a random whole number.
  if (phase !== "playing") return legalMoves[seed % legalMoves.length];

  // A move is a square, "b2", or a jump, "d3-d5". Here, the nearer the centre the better.
  function worth(move) {
    const square = move.split("-").at(-1);
    const x = square.charCodeAt(0) - "a".charCodeAt(0);
    const y = board.height - Number(square.slice(1));
    // What stands there now is board.cells[y * board.width + x].
    return -Math.abs(x - (board.width - 1) / 2) - Math.abs(y - (board.height - 1) / 2);
  }

  const most = Math.max(...legalMoves.map(worth));
  const best = legalMoves.filter((move) => worth(move) === most);
  return best[seed % best.length];
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(choose(JSON.parse(line)));
}
