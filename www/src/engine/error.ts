export type ErrorCode =
  | "bad-variant"
  | "bad-position"
  | "bad-move"
  | "illegal-move"
  | "game-over"
  | "bad-limits"
  | "bad-record"
  | "not-ready"
  | "no-wasm"
  | "engine-closed"
  | "engine-failed";

/** Every refusal of the API. The message names the cause; `code` is for programs. */
export class GameError extends Error {
  override readonly name = "GameError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
