export type ErrorCode =
  | "bad-variant"
  | "bad-position"
  | "bad-move"
  | "illegal-move"
  | "game-over"
  | "bad-limit"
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

/**
 * A sentence from Rust: its English `text`, and what it takes to say it in another language.
 * @internal
 */
export interface Message {
  readonly key: string;
  readonly text: string;
  readonly args: Readonly<Record<string, string | Message>>;
}

/** @internal */
export interface Refusal {
  code: ErrorCode;
  message: Message;
}

const messages = new WeakMap<object, Message>();

/** @internal */
export function errorOf({ code, message }: Refusal): GameError {
  const error = new GameError(code, message.text);
  messages.set(error, message);
  return error;
}

/**
 * The message behind an error, if it came from Rust.
 * @internal
 */
export const messageOf = (error: unknown): Message | undefined => messages.get(error as object);

/**
 * Bad input as the wasm reports it, or undefined if `thrown` is a fault instead.
 * @internal
 */
export function refusal(thrown: unknown): Refusal | undefined {
  if (!Array.isArray(thrown)) return undefined;
  const [code, message] = thrown;
  return { code, message: JSON.parse(message) };
}

/**
 * Names a value of the wrong type in a message, briefly.
 * @internal
 */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? "an object" : String(value);
}
