// The rules' wasm, which answers on the caller's thread. The engine's comes later: see queue.ts.

import { type Bindings, bindings } from "../../pkg/rules/glue.js";
import { packedWasm } from "../../pkg/rules/packed.js";
import { fromBase64 } from "./base64.ts";
import { errorOf, GameError, refusal } from "./error.ts";

let loading: Promise<void> | undefined;
let loaded: { module: WebAssembly.Module; rules?: Bindings } | undefined;

/** Gets the rules ready. Await it before making a `Game`; calling it again is free. */
export function init(): Promise<void> {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw new GameError("no-wasm", whyNot(cause), { cause });
  });
  return loading;
}

async function load(): Promise<void> {
  const module = await WebAssembly.compile(await gunzip(fromBase64(packedWasm)));
  const rules = bindings();
  await rules.default({ module_or_path: module });
  loaded = { module, rules };
}

/** Gzip ends with the unpacked length. */
async function gunzip(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const { readable, writable } = new DecompressionStream("gzip");
  const reader = readable.getReader();
  void writable.getWriter().write(packed);
  for (let at = 0; at < bytes.length; ) {
    const chunk = (await reader.read()).value as Uint8Array;
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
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
