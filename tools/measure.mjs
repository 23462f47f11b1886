// The figures in docs/, taken from the last build:  npm run measure [-- size start stop speed memory solve proofs]

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bindings } from "../www/pkg/glue.js";
import { launchChromium } from "./support/chromium.mjs";
import { nativeBest, nativeProgram } from "./support/native.mjs";
import { serve } from "./support/server.mjs";
import { inRoot, main } from "./support/shell.mjs";

const wasmBytes = readFileSync(inRoot("www/pkg/plyground_bg.wasm"));
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** Positions in the middle of a game, and about a second's worth of nodes for each. */
const SEARCHES = [
  { variant: "konane", moves: "d3-d5 e3-e5", nodes: 2_000_000 },
  { variant: "konane:18x18", moves: "", nodes: 1_000_000 },
  { variant: "gomoku", moves: "h8 i8 i5 g7 j6", nodes: 500_000 },
];

async function spread(runs, task) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(Math.round(await task()));
  times.sort((a, b) => a - b);
  return `median ${times[runs >> 1]} ms of ${runs} (${times[0]} to ${times.at(-1)})`;
}

async function inChromium(task) {
  const [site, browser] = [await serve(inRoot("dist")), await launchChromium()];
  try {
    await task(browser, site);
  } finally {
    site.close();
    await browser.close();
  }
}

function instance() {
  const wasm = bindings();
  const { memory } = wasm.initSync({ module: wasmBytes });
  return { wasm, memory };
}

function positionOf(wasm, { variant, moves }) {
  const after = (position, move) => JSON.parse(wasm.new_game(position, [move])).position;
  return moves.split(" ").filter(Boolean).reduce(after, variant);
}

function think(searcher, job) {
  searcher.start({ kind: "best-move", seed: 1, ...job });
  for (;;) {
    const answer = searcher.run(10);
    if (answer) return JSON.parse(answer);
  }
}

function size() {
  const gzipped = (path) => kB(gzipSync(readFileSync(inRoot(path))).length);
  console.log(`plyground.js: ${gzipped("dist/plyground.js")} gzipped`);
  console.log(`  of which wasm and worker: ${gzipped("www/pkg/inline.js")}`);
  console.log(`  the wasm unpacked: ${kB(wasmBytes.length)}`);
}

/** From navigation to the first frame with a board that takes a move, in a fresh profile. */
const start = () =>
  inChromium(async (browser, site) => {
    const time = await spread(9, async () => {
      const page = await browser.newPage({ serviceWorkers: "block" });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(() => {
        const grid = "[role=grid]:not([aria-disabled=true]) [role=gridcell]";
        const ready = () => document.querySelector("ply-ground")?.shadowRoot?.querySelector(grid);
        globalThis.playable = new Promise(function look(resolve) {
          requestAnimationFrame(() =>
            ready() ? setTimeout(() => resolve(performance.now())) : look(resolve),
          );
        });
      });
      await page.goto(`${site.url}?autostart`, { waitUntil: "commit" });
      return page.evaluate(() => playable).finally(() => page.close());
    });
    console.log(`navigation to a playable board, CPU slowed 4 times: ${time}`);
  });

/** From aborting a long think to the same worker's answer to an easy question. */
const stop = () =>
  inChromium(async (browser, site) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(site.url);
    async function once() {
      await Plyground.init();
      globalThis.engine ??= new Plyground.Engine();
      const [game, stopper] = [new Plyground.Game("konane:20x20"), new AbortController()];
      engine.bestMove(game, { timeMs: 60_000, signal: stopper.signal }).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, 500));
      const started = performance.now();
      stopper.abort();
      await engine.bestMove(game, { depth: 1 });
      return performance.now() - started;
    }
    console.log(`dropping a search on 20x20: ${await spread(15, () => page.evaluate(once))}`);
  });

/** The same seeded search in both builds, in turns; the best of five, making the tables included. */
function speed() {
  nativeProgram("release");
  const { wasm } = instance();
  for (const search of SEARCHES) {
    const [position, { nodes }] = [positionOf(wasm, search), search];
    const players = {
      native: () => nativeBest(position, { nodes, seed: 1 }, "release"),
      wasm() {
        const searcher = new wasm.Searcher();
        const answer = think(searcher, { position, nodes });
        searcher.free();
        return answer;
      },
    };
    const rates = { native: 0, wasm: 0 };
    for (const name of Array(5).fill(Object.keys(players)).flat()) {
      const started = performance.now();
      const { nodes: counted } = players[name]();
      rates[name] = Math.max(rates[name], Math.round(counted / (performance.now() - started)));
    }
    const share = Math.round((100 * rates.wasm) / rates.native);
    console.log(
      `${search.variant}: ${rates.native} nodes/ms native, ${rates.wasm} in wasm (${share}%)`,
    );
  }
}

/** All the memory of an instance whose one engine has thought for three seconds. */
function memory() {
  for (const search of [{ variant: "tictactoe", moves: "" }, ...SEARCHES]) {
    const { wasm, memory } = instance();
    think(new wasm.Searcher(), { position: positionOf(wasm, search), timeMs: 3000 });
    console.log(
      `${search.variant}: ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB of wasm memory`,
    );
  }
}

/** Each run has an instance of its own, so that none finds the network's windows already read. */
async function solve() {
  const time = await spread(9, () => {
    const [{ wasm }, started] = [instance(), performance.now()];
    think(new wasm.Searcher(), { kind: "solve", position: "konane:6x6" });
    return performance.now() - started;
  });
  console.log(`solving konane:6x6: ${time}`);
}

/** The plies played before a second's thought first proves a game of the engine against itself. */
function proofs() {
  const { wasm } = instance();
  const plies = Array.from({ length: 21 }, (_, game) => {
    const engines = [new wasm.Searcher(), new wasm.Searcher()];
    // A weak level varies the opening, and no proof is in reach for a long time after it.
    const limits = (ply) => (ply < 4 ? { level: 1 } : { timeMs: ply < 18 ? 100 : 1000 });
    for (let ply = 0, position = "konane"; ; ply++) {
      const job = { position, seed: 100 * game + ply, ...limits(ply) };
      const { move, proof } = think(engines[ply % 2], job);
      if (proof) {
        for (const engine of engines) engine.free();
        return ply;
      }
      position = JSON.parse(wasm.new_game(position, [move])).position;
    }
  }).sort((a, b) => a - b);
  console.log(`first proof on 8x8: median ply ${plies[plies.length >> 1]} of ${plies.join(" ")}`);
}

const FIGURES = { size, start, stop, speed, memory, solve, proofs };

await main(import.meta.url, async (names) => {
  for (const name of names.length ? names : Object.keys(FIGURES)) {
    if (!Object.hasOwn(FIGURES, name)) throw new Error(`choose among ${Object.keys(FIGURES)}`);
    await FIGURES[name]();
  }
});
