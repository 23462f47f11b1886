import type { Board, Destiny, Move, Outcome, RecordFormat, Side } from "./types.ts";

export declare class Game {
  constructor(variantOrPosition: string);
  static fromPieces(
    variant: string,
    pieces: Partial<Record<Side, readonly string[]>>,
    turn: Side,
  ): Game;
  static fromRecord(record: string | Uint8Array | ArrayBuffer): Game;
  get variant(): string;
  get start(): string;
  get position(): string;
  get turn(): Side;
  get board(): Board;
  get history(): string[];
  get outcome(): Outcome | null;
  get destiny(): Destiny | null;
  get notices(): string[];
  pieces(side: Side): string[];
  legalMoves(): Move[];
  play(move: string | Move): Move;
  undo(): Move | null;
  redo(): Move | null;
  clone(): Game;
  toRecord(format?: RecordFormat): string;
  toString(): string;
}
