import { type ErrorCode, GameError, shown } from "./error.ts";
import { ask, askJson } from "./load.ts";
import type { Board, Destiny, Move, Outcome, RecordFormat, Side } from "./types.ts";

/** The wasm refuses a file long before this. Copying all of a huge one in would grow it for good. */
const MORE_THAN_ANY_RECORD = 3 << 20;

/** A position, and what the rules say of it. It is never changed, and never handed out. */
interface Snapshot {
  variant: string;
  position: string;
  turn: Side;
  outcome: Outcome | null;
}

/** A move, and the position that it leads to. */
interface Step extends Snapshot {
  move: Move;
}

/**
 * One game with its history. It is plain data, about which the wasm is only ever asked
 * questions, so it needs no freeing and outlives a failure of the engine.
 */
export class Game {
  #start: Snapshot;
  /** The moves played, then those undone. */
  #steps: Step[] = [];
  #played = 0;
  #notices: readonly string[] = [];

  /** Takes a variant, such as `konane:8x8`, or a position, such as `mnk:3x3x3 x.o/.x./... o`. */
  constructor(variantOrPosition: string) {
    const source = text(variantOrPosition, "bad-variant", 'a variant such as "konane:8x8"');
    this.#start = askJson((rules) => rules.describe(source));
  }

  /** A game that starts with just these pieces, given by their squares, and `turn` to move. */
  static fromPieces(
    variant: string,
    pieces: Partial<Record<Side, readonly string[]>>,
    turn: Side,
  ): Game {
    text(variant, "bad-variant", 'a variant such as "konane:8x8"');
    text(turn, "bad-position", 'the side to move, such as "x" or "b"');
    const placed = placements(pieces);
    return new Game(ask((rules) => rules.position_of(variant, placed, turn)));
  }

  /** Reads a game as text, SGF or .psq, and stands at its last move. See also `notices`. */
  static fromRecord(record: string | ArrayBuffer | ArrayBufferView): Game {
    const bytes = bytesOf(record).subarray(0, MORE_THAN_ANY_RECORD);
    const { start, moves, notices } = askJson<{
      start: string;
      moves: string[];
      notices: string[];
    }>((rules) => rules.read_record(bytes));
    const game = new Game(start);
    for (const move of moves) game.play(move);
    game.#notices = notices;
    return game;
  }

  get #now(): Snapshot {
    return this.#steps[this.#played - 1] ?? this.#start;
  }

  get variant(): string {
    return this.#start.variant;
  }

  /** The position before the first move. */
  get start(): string {
    return this.#start.position;
  }

  get position(): string {
    return this.#now.position;
  }

  get turn(): Side {
    return this.#now.turn;
  }

  get board(): Board {
    const [, picture = ""] = this.position.split(" ");
    const rows = picture.split("/");
    const cells = [...rows.join("")].map((cell) => (cell === "." ? null : (cell as Side)));
    return { width: cells.length / rows.length, height: rows.length, cells };
  }

  /** The names of the moves played. */
  get history(): string[] {
    return this.#steps.slice(0, this.#played).map(({ move }) => move.name);
  }

  /** The names of the moves that `redo` would play, the next first. */
  get future(): string[] {
    return this.#steps.slice(this.#played).map(({ move }) => move.name);
  }

  get lastMove(): Move | null {
    const move = this.#steps[this.#played - 1]?.move;
    return move ? { ...move, captures: [...move.captures] } : null;
  }

  /** Null while the game goes on. */
  get outcome(): Outcome | null {
    const { outcome } = this.#now;
    return outcome && { winner: outcome.winner, line: [...outcome.line] };
  }

  get destiny(): Destiny | null {
    return askJson((rules) => rules.destiny(this.position));
  }

  /** What `fromRecord` has to say about the file, such as rules that it names and we don't play. */
  get notices(): string[] {
    return [...this.#notices];
  }

  /** The squares that `side` holds, in reading order. */
  pieces(side: Side): string[] {
    text(side, "bad-position", 'a side, such as "x" or "b"');
    return askJson((rules) => rules.pieces(this.position, side));
  }

  /** None once the game is over. */
  legalMoves(): Move[] {
    return askJson((rules) => rules.legal_moves(this.position));
  }

  /** Plays a move and forgets those undone, or throws a `GameError` and changes nothing. */
  play(move: string | Move): Move {
    const given = typeof move === "object" && move?.name ? move.name : move;
    const name = text(given, "bad-move", 'a move such as "b2" or "d3-d5"');
    const step = askJson<Step>((rules) => rules.play(this.position, name));
    this.#steps.splice(this.#played++, Number.POSITIVE_INFINITY, step);
    return this.lastMove as Move;
  }

  /** Takes back a move and returns it; null at the start. */
  undo(): Move | null {
    const move = this.lastMove;
    if (move) this.#played--;
    return move;
  }

  /** Plays the last move undone again and returns it; null if there is none. */
  redo(): Move | null {
    if (this.#played === this.#steps.length) return null;
    this.#played++;
    return this.lastMove;
  }

  /** An independent copy, with the same history and future. */
  clone(): Game {
    const copy = new Game(this.start);
    copy.#steps = [...this.#steps];
    copy.#played = this.#played;
    copy.#notices = this.#notices;
    return copy;
  }

  toRecord(format: RecordFormat = "text"): string {
    text(format, "bad-record", 'a format: "text", "sgf" or "psq"');
    return ask((rules) => rules.write_record(this.start, this.history.join(" "), format));
  }

  /** The board in ASCII. */
  toString(): string {
    return ask((rules) => rules.ascii(this.position));
  }
}

/** The wasm's bindings trust their types, and callers in JavaScript have none. */
function text(value: unknown, code: ErrorCode, wanted: string): string {
  if (typeof value === "string") return value;
  throw new GameError(code, `expected ${wanted}, not ${shown(value)}`);
}

/** Flattens `{ b: ["a6", "c4"] }` to `["b", "a6", "b", "c4"]`. */
function placements(pieces: unknown): string[] {
  const expected = (value: unknown) =>
    new GameError("bad-position", `expected pieces such as { x: ["a1"] }, not ${shown(value)}`);
  if (typeof pieces !== "object" || !pieces || Array.isArray(pieces)) throw expected(pieces);
  return Object.entries(pieces).flatMap(([side, squares = []]) => {
    if (!Array.isArray(squares)) throw expected(squares);
    return [...squares].flatMap((at) => [side, text(at, "bad-position", 'a square such as "a1"')]);
  });
}

function bytesOf(record: unknown): Uint8Array {
  if (ArrayBuffer.isView(record)) {
    return new Uint8Array(record.buffer, record.byteOffset, record.byteLength);
  }
  if (record instanceof ArrayBuffer) return new Uint8Array(record);
  return new TextEncoder().encode(text(record, "bad-record", "a record as text or bytes"));
}
