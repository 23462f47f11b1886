import { GameError, shown } from "./error.ts";
import { Game } from "./game.ts";
import { checkLimits, MINIMAX_OPTIONS } from "./limits.ts";
import { ask } from "./load.ts";
import { describeVariant } from "./variant.ts";

export interface MinimaxOptions {
  /** The plies to look ahead, from 1. `Infinity` searches to the end of the game. */
  depth: number;
  /**
   * A textbook evaluation's name, a mix such as `mobility:3,corners:-2`, or a function that gives
   * the worth of a game that is not over, to its side to move.
   */
  evaluate?: string | ((game: Game) => number);
  /** `alpha-beta` is the default. Both find the same move and value. */
  algorithm?: "minimax" | "alpha-beta";
}

export interface MinimaxResult {
  /** The first of the best moves, in reading order. */
  readonly move: string;
  /** For the side to move. A won game is worth `Infinity`, a drawn one 0 and a lost one `-Infinity`. */
  readonly value: number;
  /** The positions visited, the root among them. */
  readonly nodes: number;
}

/** No game lasts longer. */
const MOST_PLIES = 1000;

/** The textbook search, on the caller's thread. What `evaluate` throws, it throws too. */
export function minimax(game: Game, options: MinimaxOptions): MinimaxResult {
  if (!(game instanceof Game)) {
    throw new GameError("bad-position", `expected a Game, not ${shown(game)}`);
  }
  checkLimits(options, MINIMAX_OPTIONS, "depth: 4");
  const { depth, algorithm, evaluate = describeVariant(game.variant).features[0] } = options;
  if (depth === undefined)
    throw new GameError("bad-limit", "depth must be given, as in { depth: 4 }");

  // An exception must not pass through the wasm, so it waits here while the search winds down.
  let thrown: unknown;
  const gameAfter = walker(game.clone());
  const guarded = (own: (game: Game) => number) => (path: string) => {
    try {
      return checked(own(gameAfter(path.split(" "))), path);
    } catch (error) {
      thrown = error;
      return undefined;
    }
  };
  const evaluation = typeof evaluate === "function" ? guarded(evaluate) : evaluate;
  const found = ask((rules) =>
    rules.minimax(game.position, Math.min(depth, MOST_PLIES), evaluation, algorithm !== "minimax"),
  );
  if (!found) throw thrown;
  const [move, value, nodes] = found;
  return { move, value, nodes };
}

function checked(worth: unknown, path: string): number {
  if (typeof worth === "number" && !Number.isNaN(worth)) return worth;
  const given = worth instanceof Promise ? "a promise" : shown(worth);
  throw new GameError("bad-limit", `evaluate must return a number, not ${given} (after ${path})`);
}

/** Gives a fresh game for each line from `root`, and replays only what the last line did not share. */
function walker(root: Game): (moves: string[]) => Game {
  const line: { move: string; game: Game }[] = [];
  return (moves) => {
    let game = root;
    for (const [ply, move] of moves.entries()) {
      const known = line[ply];
      game = known?.move === move ? known.game : game.clone();
      if (game === known?.game) continue;
      game.play(move);
      line.splice(ply, line.length, { move, game });
    }
    return game.clone();
  };
}
