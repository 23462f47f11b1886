// The page with no DOM, whose engines answer only when a test tells them what to say.

import { init } from "../../www/src/engine/index.ts";
import { readAttributes } from "../../www/src/play/attributes.ts";
import { Flow } from "../../www/src/play/flow.ts";
import { Store } from "../../www/src/play/store.ts";

await init();

const EVEN = { win: 0.25, draw: 0.5, loss: 0.25 };

class ScriptedEngine {
  requests = [];

  bestMove(game, limits) {
    return new Promise((resolve, reject) => {
      this.requests.push({ position: game.position, limits, resolve, reject });
    });
  }

  /** Answers the latest request, even if it has been aborted, as a slow worker might. */
  answer(move, proof = null) {
    this.requests.at(-1).resolve({ move, proof, chances: EVEN });
    return new Promise(setImmediate);
  }
}

/** A stand-in for localStorage. */
export function memory(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

/**
 * A tab, opened on `storage`. To reload one, pass its `session` again. Other options replace the
 * services of its matches.
 */
export function visit(t, attributes = {}, { storage, session, ...options } = {}) {
  const player = new ScriptedEngine();
  const analyst = new ScriptedEngine();
  const services = {
    player: () => player,
    analyst: () => analyst,
    wantsForecasts: () => false,
    stopsEarly: () => true,
    settle: async () => {},
    ...options,
  };
  const events = [];
  const key = storage ? "plyground" : null;
  const own = session ?? memory();
  const stores = { device: new Store(key, () => storage), tab: new Store(key, () => own) };
  const flow = new Flow(readAttributes(attributes), stores, services, (event) =>
    events.push(event),
  );
  t.after(() => flow.match?.suspend());
  flow.begin(session !== undefined);

  /** Plays the moves in turn, each by whoever is to move. */
  async function play(moves) {
    if (!flow.match) flow.start();
    for (const move of moves.split(" ")) {
      if (flow.match.awaitsHuman) flow.play(move);
      else await player.answer(move);
    }
  }

  /** Closes the page as a browser does, and gives the one that takes its place. */
  function reload() {
    flow.suspend();
    return visit(t, attributes, { storage, session: own, ...options });
  }

  return { flow, player, analyst, events, play, reload };
}

/** The human, as X, wins down the a file. */
export const QUICK_WIN = "a1 b1 a2 b2 a3";

export const freezeTime = (t) => t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
