/** All of the element's text, in English, and its translation by the `messages` property. */

import { boardMessages } from "../../board/index.ts";
import { type Message, messageOf } from "../../engine/error.ts";
import { familyMessages } from "../../families/index.ts";
import type { Translator } from "../../families/translate.ts";
import { BadAttribute } from "../../play/attributes.ts";
import { OpponentError } from "../../play/reply.ts";
import { banterLines } from "./banter.ts";
import { openingMessages } from "./opening.ts";
import { playMessages } from "./play.ts";
import { searchMessages } from "./search.ts";
import { studyMessages } from "./study.ts";

/** Text by key. `{name}` marks a place that the element fills in. */
export type Messages = Readonly<Record<string, string>>;

export const ENGLISH = {
  ...boardMessages,
  ...familyMessages,
  ...playMessages,
  ...openingMessages,
  ...studyMessages,
  ...searchMessages,
  ...banterLines,
};

export interface Translate extends Translator<typeof ENGLISH> {
  /** Words a message from Rust: by its key where that has a text, and else as Rust put it. */
  message(message: Message): string;
  /** Says what went wrong, translated if it was Rust that refused. */
  error(error: unknown): string;
}

const fill = (text: unknown, values: Readonly<Record<string, string | number>>) =>
  String(text).replace(/\{(\w+)\}/g, (place, name: string) => String(values[name] ?? place));

export function translator(messages: () => Messages): Translate {
  const t = (key: keyof typeof ENGLISH, values = {}) =>
    fill(messages()[key] ?? ENGLISH[key], values);

  function message({ key, text, args }: Message): string {
    const translation = messages()[key];
    if (translation === undefined) return text;
    const worded = Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "string" ? value : message(value),
    ]);
    return fill(translation, Object.fromEntries(worded));
  }

  function error(thrown: unknown): string {
    if (thrown instanceof BadAttribute) return `${thrown.attribute}: ${error(thrown.cause)}`;
    if (thrown instanceof OpponentError && thrown.fault !== "late") {
      return t(`opponent.${thrown.fault}`, { cause: error(thrown.reason) });
    }
    const told = messageOf(thrown);
    return told ? message(told) : (thrown as Error).message;
  }

  return Object.assign(t, { message, error });
}
