// A table with no DOM, whose engines answer only when a test tells them what to say.

import { init } from "../../www/src/engine/index.ts";
import { readAttributes } from "../../www/src/play/attributes.ts";
import { Store } from "../../www/src/play/store.ts";
import { Table } from "../../www/src/play/table.ts";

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

export function seat(t, attributes = {}, { storage, ...options } = {}) {
  const player = new ScriptedEngine();
  const analyst = new ScriptedEngine();
  const venue = {
    player: () => player,
    engine: analyst,
    wantsForecasts: false,
    stopsEarly: true,
    settle: async () => {},
    ...options,
  };
  const events = [];
  const store = new Store(storage ? "plyground" : null, () => storage);
  const table = new Table(readAttributes(attributes), store, venue, (event) => events.push(event));
  t.after(() => table.match?.suspend());
  table.resume();

  /** Plays the moves in turn, each by whoever is to move. */
  async function play(moves) {
    if (!table.match) table.start();
    for (const move of moves.split(" ")) {
      if (table.match.awaitsHuman) table.play(move);
      else await player.answer(move);
    }
  }

  return { table, player, analyst, events, play };
}

/** The human, as X, wins down the a file. */
export const QUICK_WIN = "a1 b1 a2 b2 a3";

export const freezeTime = (t) => t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
