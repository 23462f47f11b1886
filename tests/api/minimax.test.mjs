import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init, minimax } from "../../dist/index.mjs";

await init();

const stones = (game) => {
  const own = game.pieces(game.turn).length;
  return own - (game.board.cells.filter(Boolean).length - own);
};

/** What a student would hand in. */
function negamax(game, depth, evaluate) {
  if (game.outcome) return game.outcome.winner ? Number.NEGATIVE_INFINITY : 0;
  if (depth === 0) return evaluate(game);
  const after = (move) => {
    const next = game.clone();
    next.play(move);
    return next;
  };
  return Math.max(...game.legalMoves().map((move) => -negamax(after(move), depth - 1, evaluate)));
}

test("a name, a mix and the same sum as a function find the same", () => {
  const game = new Game("konane:6x6");
  const byName = minimax(game, { depth: 4, evaluate: "stones" });
  assert.deepEqual(minimax(game, { depth: 4, evaluate: stones }), byName);
  assert.deepEqual(
    minimax(game, { depth: 4, evaluate: (game) => -3 * stones(game) }),
    minimax(game, { depth: 4, evaluate: "stones:-3" }),
  );
  const classic = minimax(new Game("tictactoe"), { depth: 2, algorithm: "minimax" });
  assert.deepEqual(classic, { move: "b2", value: 1, nodes: 1 + 9 + 72 });
});

test("fractions are kept, and both algorithms agree with a student's negamax", () => {
  const evaluate = ({ board }) =>
    Math.sin(board.cells.reduce((sum, it, at) => sum + (it ? at : 0), 0));
  const game = new Game("konane:6x6");
  for (const depth of [1, 2, 3]) {
    const plain = minimax(game, { depth, evaluate, algorithm: "minimax" });
    const pruned = minimax(game, { depth, evaluate, algorithm: "alpha-beta" });
    assert.equal(plain.value, negamax(game, depth, evaluate));
    assert.deepEqual({ ...pruned, nodes: plain.nodes }, plain);
    assert.ok(depth < 3 || pruned.nodes < plain.nodes);
  }
});

test("a win is worth more than any evaluation, which is never asked about a finished game", () => {
  const evaluate = (game) => (game.outcome ? assert.fail("it is over") : -1e300);
  const found = minimax(new Game("mnk:3x3x3 .../oo./xx. x"), { depth: 1, evaluate });
  assert.deepEqual(found, { move: "c1", value: Number.POSITIVE_INFINITY, nodes: 6 });
  const lost = minimax(new Game("mnk:3x3x3 oo./ox./..x x"), { depth: Number.POSITIVE_INFINITY });
  assert.equal(lost.value, Number.NEGATIVE_INFINITY);
  const hopeless = minimax(new Game("tictactoe"), {
    depth: 1,
    evaluate: () => Number.POSITIVE_INFINITY,
  });
  assert.deepEqual(hopeless, { move: "a3", value: Number.NEGATIVE_INFINITY, nodes: 10 });
});

test("the function gets a game of its own, with the history, and may spoil it or the caller's", () => {
  const game = new Game("tictactoe");
  game.play("b2");
  const seen = [];
  const evaluate = (leaf) => {
    seen.push(leaf.history.join(" "));
    while (leaf.undo());
    leaf.play("a1");
    game.undo();
    return 0;
  };
  minimax(game, { depth: 2, evaluate, algorithm: "minimax" });
  assert.deepEqual([seen[0], seen[1], seen.at(-1)], ["b2 a3 b3", "b2 a3 c3", "b2 c1 b1"]);
  assert.equal(new Set(seen).size, 8 * 7);
});

test("the function may search too", () => {
  const game = new Game("konane:6x6");
  const evaluate = (leaf) => minimax(leaf, { depth: 2, evaluate: stones }).value;
  assert.equal(minimax(game, { depth: 2, evaluate }).value, negamax(game, 4, stones));
});

test("what the function throws comes out as it is, at once, and nothing is broken", () => {
  const game = new Game("tictactoe");
  for (const thrown of [new TypeError("oops"), ["bad-move", "{}"], undefined]) {
    let calls = 0;
    const evaluate = () => {
      calls++;
      throw thrown;
    };
    assert.throws(
      () => minimax(game, { depth: 3, evaluate }),
      (error) => error === thrown,
    );
    assert.equal(calls, 1);
  }
  const endless = () => minimax(game, { depth: 1, evaluate: endless }).value;
  assert.throws(endless, /call stack/);
  assert.equal(minimax(game, { depth: 2 }).move, "b2");
});

test("bad arguments and bad answers are refused by name", () => {
  const game = new Game("tictactoe");
  for (const [options, message] of [
    [undefined, /such as { depth: 4 }/],
    [{}, /depth must be given/],
    [{ depth: 0 }, /depth must be a whole number/],
    [{ depth: 1, algorithm: "mcts" }, /algorithm must be "minimax" or "alpha-beta"/],
    [{ depth: 1, evaluation: "lines" }, /"evaluation" is not a limit; these are: depth, evaluate/],
    [{ depth: 1, evaluate: 3 }, /evaluate must be a name or a function/],
    [{ depth: 1, evaluate: "stones" }, /"stones" is not an evaluation of mnk:3x3x3; try lines/],
    [{ depth: 2, evaluate: () => Number.NaN }, /must return a number, not NaN \(after a3 b3\)/],
    [{ depth: 1, evaluate: () => "3" }, /must return a number, not "3"/],
    [{ depth: 1, evaluate: () => {} }, /must return a number, not undefined/],
    [{ depth: 1, evaluate: async () => 3 }, /must return a number, not a promise/],
  ]) {
    assert.throws(() => minimax(game, options), { code: "bad-limit", message });
  }
  for (const [given, code] of [
    ["tictactoe", "bad-position"],
    [new Game("gomoku:swap2"), "bad-position"],
    [new Game("mnk:3x3x3 xxx/oo./... o"), "game-over"],
  ]) {
    assert.throws(() => minimax(given, { depth: 1 }), { code });
  }
});
