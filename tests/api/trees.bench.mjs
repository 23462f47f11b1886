// How reading and writing grow with a file, in the last build's wasm: `node tests/api/trees.bench.mjs`.
// With a FILE, how long that takes to open and to step through. Times are the process's own, so a busy
// machine adds little. Each file is read in a process of its own, as the first after `init()`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GameTree, init } from "../../dist/index.mjs";

const SIZES = [1 << 17, 1 << 19, 1 << 21];

function timed(task) {
  const before = process.cpuUsage();
  const value = task();
  const { user, system } = process.cpuUsage(before);
  return [value, (user + system) / 1000];
}

/** As many of `item(0)`, `item(1)`… as fit in `size` bytes, between a head and a tail. */
function filled(size, head, item, tail = "") {
  let text = head;
  for (let n = 0; text.length + item(n).length + tail.length <= size; n++) text += item(n);
  return text + tail;
}

/** The `n`th of many different lines of 12 moves, each on a row of its own. */
const lineOf = (n) =>
  Array.from({ length: 12 }, (_, ply) => [(Math.floor(n / 15 ** (ply % 4)) + ply * ply) % 15, ply]);
const letter = (index) => String.fromCharCode(97 + index);
const asSgf = (n) => lineOf(n).map(([x, y]) => `;${"BW"[y % 2]}[${letter(x)}${letter(y)}]`);
const asText = (n) => lineOf(n).map(([x, y]) => `${letter(x)}${y + 1} `);
const asPsq = (n) => lineOf(n).map(([x, y]) => `${x + 1},${y + 1},1000000000\n`);

const SHAPES = {
  "SGF variations": (size) => filled(size, "(;GM[4]", (n) => `(${asSgf(n).join("")})`, ")"),
  "text variations": (size) => filled(size, "gomoku o15", (n) => `\n(${asText(n).join("")})`),
  ".psq games": (size) => filled(size, "", (n) => `Piskvorky 15x15, 0:0, 0\n${asPsq(n).join("")}`),
  "one comment": (size) => filled(size, "gomoku h8 {", () => "a (b [c \\} ", "}"),
  "lines of prose": (size) => filled(size, "gomoku h8\n", () => "ab\n"),
};

function nodesOf(trees) {
  const nodes = trees.map((tree) => tree.root);
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

async function measure(bytes, stepping) {
  await init();
  const before = process.resourceUsage().maxRSS;
  const [trees, reading] = timed(() => GameTree.read(bytes));
  const megabytes = ((process.resourceUsage().maxRSS - before) / 1024).toFixed(0);
  const [, writing] = timed(() => trees.map((tree) => tree.write("sgf")));
  const nodes = nodesOf(trees);
  const moves = nodes.length - trees.length;
  console.log(`${moves} moves: read ${ms(reading)} and ${megabytes} MB, write ${ms(writing)}`);
  if (!stepping) return;
  const [tree] = trees;
  const steps = nodesOf([tree]).map((node) => timed(() => tree.game(node).position)[1]);
  steps.sort((a, b) => a - b);
  console.log(
    `a step to each node: median ${ms(steps[steps.length >> 1])}, most ${ms(steps.at(-1))}`,
  );
}

const [subject, size] = process.argv.slice(2);
if (size) await measure(Buffer.from(SHAPES[subject](Number(size))), false);
else if (subject) await measure(readFileSync(subject), true);
else {
  for (const shape of Object.keys(SHAPES)) {
    for (const size of SIZES) {
      const figures = execFileSync(process.execPath, [fileURLToPath(import.meta.url), shape, size]);
      process.stdout.write(`${shape}, ${size >> 10} kB, ${figures}`);
    }
  }
}
