import { bytesOf, nameOf, placements, text } from "./arguments.ts";
import { GameError, type Message, shown } from "./error.ts";
import { ask, askJson } from "./load.ts";
import {
  type Ban,
  type Ending,
  type OpeningStep,
  type Phase,
  type Snapshot,
  whole,
} from "./snapshot.ts";
import type { Board, Destiny, Move, Outcome, RecordFormat, Seat, Side } from "./types.ts";

/** The wasm refuses a file long before this. Copying all of a huge one in would grow it for good. */
const MORE_THAN_ANY_RECORD = 3 << 20;

interface State {
  now: Snapshot;
  notices: readonly Message[];
}

/** Lets the functions below the class in, without adding to its supported members. */
let stateOf: (game: Game) => State;

/**
 * One game with its history. It is plain data, about which the wasm is only ever asked
 * questions, so it needs no freeing and outlives a failure of the engine.
 */
export class Game {
  readonly #state: State;

  static {
    stateOf = (game) => game.#state;
  }

  /** Takes a variant, such as `konane:8x8`, or a position, such as `mnk:3x3x3 x.o/.x./... o`. */
  constructor(variantOrPosition: string) {
    const start = text(variantOrPosition, "bad-variant", 'a variant such as "konane:8x8"');
    this.#state = { now: askJson((rules) => rules.new_game(start, [])), notices: [] };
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
    return gameOf(askJson((rules) => rules.read_record(bytes)));
  }

  get #now(): Snapshot {
    return this.#state.now;
  }

  get variant(): string {
    return this.#now.variant;
  }

  /** The position before the first move. */
  get start(): string {
    return this.#now.start;
  }

  get position(): string {
    return this.#now.position;
  }

  get turn(): Side {
    return this.#now.turn;
  }

  /** The player who acts now. */
  get seat(): Seat {
    return this.#now.seats.at(-1) as Seat;
  }

  /** The choices of a tournament opening that are due, such as `black`; none when a square is. */
  get choices(): string[] {
    return [...this.#now.choices];
  }

  /** In Renju with Black to move, the squares where it may not play. */
  get forbidden(): string[] {
    return bansOf(this).map(({ square }) => square);
  }

  get board(): Board {
    const [, picture = ""] = this.position.split(" ");
    const rows = picture.split("/");
    const cells = [...rows.join("")].map((cell) => (cell === "." ? null : (cell as Side)));
    return { width: cells.length / rows.length, height: rows.length, cells };
  }

  /** The names of the moves played. */
  get history(): string[] {
    return this.#now.line.slice(0, this.#now.plies);
  }

  /** The names of the moves that `redo` would play, the next first. */
  get future(): string[] {
    return this.#now.line.slice(this.#now.plies);
  }

  get lastMove(): Move | null {
    const move = this.#now.lastMove;
    return move && { ...move, captures: [...move.captures] };
  }

  /** Null while the game goes on. */
  get outcome(): Outcome | null {
    const { ending } = this.#now;
    return ending && { winner: ending.winner, line: [...ending.line] };
  }

  get destiny(): Destiny | null {
    const fate = fateOf(this);
    return fate?.kind === "fork" ? { kind: "fork", winner: fate.winner } : fate;
  }

  /** What `fromRecord` has to say about the file, such as rules that it names and we don't play. */
  get notices(): string[] {
    return this.#state.notices.map(({ text }) => text);
  }

  /** The colour of the player in `seat`; in a tournament opening, null until one is taken. */
  sideOf(seat: Seat): Side | null {
    if (seat === "first" || seat === "second") return this.#now.sides[seat];
    throw new GameError("bad-position", `expected a seat, "first" or "second", not ${shown(seat)}`);
  }

  /** The squares that `side` holds, in reading order. */
  pieces(side: Side): string[] {
    text(side, "bad-position", 'a side, such as "x" or "b"');
    return askJson((rules) => rules.pieces(this.position, side));
  }

  /** None once the game is over, or while a choice is due. */
  legalMoves(): Move[] {
    return askJson((rules) => rules.legal_moves(this.position));
  }

  /** Plays a move or a choice and forgets those undone, or throws a `GameError` and changes nothing. */
  play(move: string | Move): Move {
    const name = nameOf(move);
    this.#state.now = askJson((rules) => rules.play(...whole(this.#now), name));
    return this.lastMove as Move;
  }

  /** Takes back a move and returns it; null at the start. */
  undo(): Move | null {
    const move = this.lastMove;
    if (move) seek(this, this.#now.plies - 1);
    return move;
  }

  /** Plays the last move undone again and returns it; null if there is none. */
  redo(): Move | null {
    const { plies, line } = this.#now;
    if (plies === line.length) return null;
    seek(this, plies + 1);
    return this.lastMove;
  }

  /** An independent copy, with the same history and future. */
  clone(): Game {
    return gameOf(this.#state);
  }

  toRecord(format: RecordFormat = "text"): string {
    text(format, "bad-record", 'a format: "text", "sgf" or "psq"');
    return ask((rules) => rules.write_record(...whole(this.#now), format));
  }

  /** The board in ASCII. */
  toString(): string {
    return ask((rules) => rules.ascii(this.position));
  }
}

function gameOf(state: State): Game {
  const game = new Game(state.now.start);
  Object.assign(stateOf(game), state);
  return game;
}

type Fate = { kind: "fork"; winner: Side; cells: number[] } | { kind: "dead-draw" } | null;

const fateOf = (game: Game): Fate => askJson((rules) => rules.fate(game.position));

/**
 * The game of `moves` from `start`, with the first `at` of them played. Throws a GameError.
 * @internal
 */
export function replay(start: string, moves: readonly string[], at = moves.length): Game {
  const names = moves.map(nameOf);
  const game = new Game(start);
  stateOf(game).now = askJson((rules) => rules.new_game(start, names));
  seek(game, at);
  return game;
}

/**
 * Undoes or redoes until `plies` moves are played, or there are no more.
 * @internal
 */
export function seek(game: Game, plies: number): void {
  const state = stateOf(game);
  const within = Math.max(0, Math.min(plies, state.now.line.length));
  if (within !== state.now.plies)
    state.now = askJson((rules) => rules.seek(...whole(state.now), within));
}

/**
 * As `play`, but nothing is lost: a move that is new here opens a variation, also after the last
 * move of the main line.
 * @internal
 */
export function explore(game: Game, move: string | Move): Move {
  const [state, name] = [stateOf(game), nameOf(move)];
  state.now = askJson((rules) => rules.explore(...whole(state.now), name));
  return game.lastMove as Move;
}

/** @internal */
export const isOnMainLine = (game: Game): boolean => stateOf(game).now.isOnMainLine;

/**
 * Goes back to the main line, at the position where the present line leaves it.
 * @internal
 */
export function rejoinMainLine(game: Game): void {
  const state = stateOf(game);
  state.now = askJson((rules) => rules.rejoin_main_line(...whole(state.now)));
}

/** @internal */
export const endingOf = (game: Game): Ending | null => structuredClone(stateOf(game).now.ending);

/** @internal */
export const phaseOf = (game: Game): Phase => stateOf(game).now.phase;

/** @internal */
export const noticesOf = (game: Game): readonly Message[] => stateOf(game).notices;

/**
 * The winning cells of a fork, if one is on the board.
 * @internal
 */
export function forkCells(game: Game): number[] {
  const fate = fateOf(game);
  return fate?.kind === "fork" ? fate.cells : [];
}

/** @internal */
export const bansOf = (game: Game): Ban[] => askJson((rules) => rules.forbidden_points(game.position));

/**
 * Null unless a tournament opening is under way.
 * @internal
 */
export const openingOf = (game: Game): OpeningStep | null => stateOf(game).now.opening;

/**
 * In Renju, the name of the opening that the first three stones made, such as `Kagetsu (D4)`.
 * @internal
 */
export const openingNameOf = (game: Game): string | null => stateOf(game).now.openingName;

/**
 * Who took each action of the history, and then who acts now.
 * @internal
 */
export const seatsOf = (game: Game): readonly Seat[] => stateOf(game).now.seats;

/**
 * The last move that changed the board, as a choice or an offer does not.
 * @internal
 */
export const lastStoneOf = (game: Game): Move | null => stateOf(game).now.lastStone;
