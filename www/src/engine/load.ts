// The one compiled module, and the instance of it that answers questions about the rules.

import { type Bindings, bindings } from "../../pkg/glue.js";
import { packedWasm } from "../../pkg/inline.js";
import { errorOf, GameError, refusal } from "./error.ts";
import { unlzma } from "./unlzma.ts";

let loading: Promise<WebAssembly.Module> | undefined;
let loaded: { module: WebAssembly.Module; rules?: Bindings } | undefined;

/** Gets the engine ready. Await it before making a `Game`; calling it again is free. */
export async function init(): Promise<void> {
  await compiledModule();
}

/** @internal */
export function compiledModule(): Promise<WebAssembly.Module> {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw new GameError("no-wasm", whyNot(cause), { cause });
  });
  return loading;
}

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(unpack(packedWasm));
  const rules = bindings();
  await rules.default({ module_or_path: module });
  loaded = { module, rules };
  return module;
}

/** The wasm is packed before base64, whose digits would hide its patterns from the server's gzip. */
function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return unlzma(bytes);
}

function whyNot(cause: unknown): string {
  if (/security policy|CSP|unsafe-eval|disallowed by embedder/i.test(String(cause))) {
    return "This page's Content Security Policy forbids WebAssembly: add 'wasm-unsafe-eval' to its script-src directive";
  }
  return `The game needs WebAssembly with SIMD, as in Chrome 111, Firefox 121 or Safari 16.4 (${cause})`;
}

/**
 * Asks the wasm a question. The rules keep no state there, so after a trap, which leaves an
 * instance unusable, the next question simply goes to a new one.
 * @internal
 */
export function ask<Answer>(question: (rules: Bindings) => Answer): Answer {
  if (!loaded) throw new GameError("not-ready", "Plyground is not loaded yet: await init() first");
  try {
    if (!loaded.rules) {
      loaded.rules = bindings();
      loaded.rules.initSync({ module: loaded.module });
    }
    return question(loaded.rules);
  } catch (cause) {
    const refused = refusal(cause);
    if (refused) throw errorOf(refused);
    loaded.rules = undefined;
    throw new GameError("engine-failed", `The engine failed (${cause})`, { cause });
  }
}

/**
 * The same, for a question that is answered in JSON.
 * @internal
 */
export const askJson = <Answer>(question: (rules: Bindings) => string): Answer =>
  JSON.parse(ask(question));
