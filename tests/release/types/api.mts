// Uses every type of `plyground`, in each way that the release allowed. It is compiled, never run.

import {
  type Analysis,
  type Board,
  type Chances,
  type Destiny,
  Engine,
  type EngineOptions,
  type ErrorCode,
  Game,
  GameError,
  init,
  type Limits,
  type Move,
  type Outcome,
  type Proof,
  type RecordFormat,
  type Side,
} from "plyground";

// A program may build these values itself, so none can gain a required field.

const side: Side = "x";
const board: Board = { width: 2, height: 1, cells: [side, null] as const };
const move: Move = { name: "b2", from: null, to: 4, captures: [] as const };
const outcome: Outcome = { winner: null, line: [0, 1, 2] as const };
const destinies: Destiny[] = [{ kind: "fork", winner: side }, { kind: "dead-draw" }];
const proofs: Proof[] = [{ result: "draw" }, { result: "win", plies: 1 }];
const chances: Chances = { win: 1, draw: 0, loss: 0 };
const analysis: Analysis = { move: "b2", proof: null, chances, line: [], depth: 1, nodes: 1 };
const options: EngineOptions[] = [{}, { workerUrl: "/worker.js" }];
const bounds = { level: 1, timeMs: 1, depth: 1, nodes: 1, seed: 1, signal: AbortSignal.abort() };
const limits: Limits = { ...bounds, onProgress: (soFar) => soFar.move };

export const built = { board, move, outcome, destinies, proofs, analysis, options };

// It may list every member of a union, so none can gain or lose one.

export const sides: Record<Side, 0> = { x: 0, o: 0, b: 0, w: 0 };
export const formats: Record<RecordFormat, 0> = { text: 0, sgf: 0, psq: 0 };
export const results: Record<Proof["result"], 0> = { win: 0, draw: 0, loss: 0 };
export const codes: Record<ErrorCode, 0> = {
  "bad-variant": 0,
  "bad-position": 0,
  "bad-move": 0,
  "illegal-move": 0,
  "game-over": 0,
  "bad-limit": 0,
  "bad-record": 0,
  "not-ready": 0,
  "no-wasm": 0,
  "engine-closed": 0,
  "engine-failed": 0,
};

export function winnerOf(destiny: Destiny): Side | null {
  switch (destiny.kind) {
    case "fork":
      return destiny.winner;
    case "dead-draw":
      return null;
    default:
      return destiny satisfies never;
  }
}

// It may read every field, so none can widen or turn optional.

export function read(board: Board, move: Move, outcome: Outcome, proof: Proof, found: Analysis) {
  const { win, draw, loss } = found.chances;
  [board.width, board.height, move.to, found.depth, found.nodes] satisfies number[];
  [win, draw, loss] satisfies number[];
  [move.name, found.move] satisfies string[];
  [move.captures, outcome.line] satisfies (readonly number[])[];
  board.cells satisfies readonly (Side | null)[];
  move.from satisfies number | null;
  outcome.winner satisfies Side | null;
  proof.plies satisfies number | undefined;
  found.proof satisfies Proof | null;
  found.line satisfies readonly string[];
}

export function useGame(): Game[] {
  const game = new Game("tictactoe");
  [game.variant, game.start, game.position, game.toString()] satisfies string[];
  [game.toRecord(), game.toRecord("sgf")] satisfies string[];
  [game.history, game.future, game.notices, game.pieces(side)] satisfies string[][];
  [game.play("b2"), game.play(move), ...game.legalMoves()] satisfies Move[];
  [game.lastMove, game.undo(), game.redo()] satisfies (Move | null)[];
  game.legalMoves().sort();
  game.turn satisfies Side;
  game.board satisfies Board;
  game.outcome satisfies Outcome | null;
  game.destiny satisfies Destiny | null;
  const bytes = new Uint8Array();
  return [
    game.clone(),
    Game.fromPieces("konane", { b: ["a1"] as const }, "b"),
    ...["b2", bytes, bytes.buffer, new DataView(bytes.buffer)].map((file) => Game.fromRecord(file)),
  ];
}

export class NamedGame extends Game {
  constructor(readonly title: string) {
    super("gomoku");
  }
}

export async function useEngine(game: Game): Promise<void> {
  await (init() satisfies Promise<void>);
  const engine = options[1] ? new Engine(options[1]) : new Engine();
  const ofAll: Limits<Analysis[]> = { ...bounds, onProgress: (soFar) => soFar.length };
  const ofProof: Limits<{ nodes: number }> = { ...bounds, onProgress: (soFar) => soFar.nodes };
  [engine.bestMove(game), engine.bestMove(game, limits)] satisfies Promise<Analysis>[];
  [engine.analyse(game), engine.analyse(game, ofAll)] satisfies Promise<Analysis[]>[];
  [engine.solve(game), engine.solve(game, ofProof)] satisfies Promise<Proof | null>[];
  engine.close();
}

export function useErrors(thrown: unknown): Error[] {
  if (thrown instanceof GameError) {
    thrown.code satisfies ErrorCode;
    thrown.name satisfies "GameError";
  }
  const literal: GameError = { name: "GameError", code: "bad-move", message: "" };
  return [literal, new GameError("bad-move", ""), new GameError("no-wasm", "", { cause: thrown })];
}

// Were the types to decay to `any`, all of the above would compile.

// @ts-expect-error
new Game("tictactoe").play(4);
// @ts-expect-error
new Engine().bestMove("tictactoe");
