// The rules' wasm, which answers on the caller's thread. The engine's comes later: see queue.ts.

import type { Bindings } from "../../pkg/rules/glue.js";
import { errorOf, GameError, refusal } from "./error.ts";
import { firstRules, importFullRules } from "./first-rules.ts";
import { whyNoWasm } from "./no-wasm.ts";

type Source = typeof firstRules;

let loaded: { source: Source; module: WebAssembly.Module; rules?: Bindings } | undefined;
let isAwaitedByPage = false;

/** Gets the rules ready. Await it before making a `Game`; calling it again is free. */
export async function init(): Promise<void> {
  await Promise.all([initFirstRules(), initFullRules()]);
}

/**
 * Gets ready enough of the rules to play.
 * @internal
 */
export const initFirstRules = once(() => load(firstRules));

/**
 * For a page that has nothing else to show: the first rules are then compiled without a pause, in
 * which the browser would paint an empty frame.
 * @internal
 */
export function hurryFirstRules(): void {
  isAwaitedByPage = true;
}

/** A game is plain data, so it goes on unchanged when the full rules take over. */
const initFullRules = once(async () => {
  const source = await importFullRules?.().catch((cause: Error) => {
    throw new GameError("not-ready", `The rules did not load: ${cause.message}`, { cause });
  });
  await initFirstRules();
  if (source) await load(source);
});

/** Runs `task` on the first call, and again only after it has failed. */
function once(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  return () => {
    running ??= task().catch((error) => {
      running = undefined;
      throw error;
    });
    return running;
  };
}

async function load(source: Source): Promise<void> {
  try {
    const bytes = await source.unpack();
    const rules = source.bindings();
    let module = isAwaitedByPage && source === firstRules ? compileNow(bytes, rules) : undefined;
    if (!module) {
      module = await WebAssembly.compile(bytes);
      await rules.default({ module_or_path: module });
    }
    loaded = { source, module, rules };
  } catch (cause) {
    throw new GameError("no-wasm", whyNoWasm(cause), { cause });
  }
}

/** Undefined where that is refused, as Chromium before 115 does on a page's thread. */
function compileNow(bytes: BufferSource, rules: Bindings): WebAssembly.Module | undefined {
  try {
    const module = new WebAssembly.Module(bytes);
    rules.initSync({ module });
    return module;
  } catch {
    return undefined;
  }
}

const notReady = () =>
  new GameError("not-ready", "Plyground is not loaded yet: await init() first");

/**
 * Asks the wasm a question. The rules keep no state there, so after a trap, which leaves an
 * instance unusable, the next question simply goes to a new one.
 * @internal
 */
export function ask<Answer>(question: (rules: Bindings) => Answer): Answer {
  if (!loaded) throw notReady();
  try {
    if (!loaded.rules) {
      loaded.rules = loaded.source.bindings();
      loaded.rules.initSync({ module: loaded.module });
    }
    return question(loaded.rules);
  } catch (cause) {
    const refused = refusal(cause);
    if (refused) throw errorOf(refused);
    // A staged script's first rules lack the function.
    if (cause instanceof TypeError && importFullRules && loaded.source === firstRules)
      throw notReady();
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

/**
 * What another thread needs to make rules of its own.
 * @internal
 */
export const loadedRules = () => loaded;
