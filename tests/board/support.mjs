import { build } from "esbuild";
import { inRoot } from "../../tools/support/shell.mjs";
import { cell, embed, site, until } from "../support/browser.mjs";

const entryPoints = [inRoot("tests/board/stage.mjs")];
const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
site.routes.set("/stage.js", { body: outputFiles[0].text });

/** Every test of the board runs under the strictest policy that a host could have. */
const headers = {
  "content-security-policy": "default-src 'self'; require-trusted-types-for 'script'",
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A page with one board for each of `views`, drawn. */
export async function stage(t, views, options) {
  const all = [views].flat();
  const body = `${"<div></div>".repeat(all.length)}<script src="/stage.js"></script>`;
  const page = await embed(t, body, { script: null, headers, ...options });
  await page.evaluate((all) => all.map((view, index) => boards[index].set(view)), all);
  await until(() => page.evaluate(() => log.frames > 0), "the first frame");
  await rest(page);
  return page;
}

/** Waits until the animations are over, and their last frame is drawn. */
export const rest = (page) =>
  page.evaluate(async () => {
    await board.settled();
    do await new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
    while (log.waiting.size > 0);
  });

export async function show(page, view) {
  await page.evaluate((view) => board.set(view), view);
  await rest(page);
}

export const played = (page) => page.evaluate(() => log.played);
export const nameOf = (page, square) => cell(page, square).getAttribute("aria-label");

function boardOf(rows) {
  const cells = [...rows.join("")].map((letter) => (letter === "." ? null : letter));
  return { width: rows[0].length, height: rows.length, cells };
}

/** A board of k in a row on which every empty cell may be played. */
export function marks(...rows) {
  const board = boardOf(rows);
  const { width, height } = board;
  const name = (to) => String.fromCharCode(97 + (to % width)) + (height - Math.floor(to / width));
  const moves = [...board.cells.keys()]
    .filter((to) => !board.cells[to])
    .map((to) => ({ name: name(to), from: null, to, captures: [] }));
  return { look: Math.max(width, height) > 8 ? "wood" : "pen", board, turn: "x", moves };
}

export const empty = (side) => marks(...Array(side).fill(".".repeat(side)));

/** Kōnane, where a4 can jump once or twice, and a1 once. */
export const JUMPS = {
  look: "lava",
  board: boardOf(["bw.w..", "......", "......", "bw...."]),
  turn: "b",
  moves: [
    { name: "a4-c4", from: 0, to: 2, captures: [1] },
    { name: "a4-e4", from: 0, to: 4, captures: [1, 3] },
    { name: "a1-c1", from: 18, to: 20, captures: [19] },
  ],
};

export const AFTER_DOUBLE_JUMP = {
  ...JUMPS,
  board: boardOf(["....b.", "......", "......", "bw...."]),
  turn: "w",
  moves: [],
  last: JUMPS.moves[1],
};

export async function middleOf(page, square) {
  const { x, y, width, height } = await cell(page, square).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The canvas's `[red, green, blue]` under a cell, `aside` cells right of and below its middle. */
export const colourAt = (page, square, aside = 0) =>
  cell(page, square).evaluate((element, aside) => {
    const canvas = document.querySelector("canvas");
    const [whole, box] = [canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    const scale = canvas.width / whole.width;
    const x = (box.x + box.width * (0.5 + aside) - whole.x) * scale;
    const y = (box.y + box.height * (0.5 + aside) - whole.y) * scale;
    return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
  }, aside);

/** Drags a finger between two points, as the browser's own input. */
export async function swipe(page, [fromX, fromY], [toX, toY]) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: fromX, y: fromY });
  for (let step = 1; step <= 8; step++) {
    const part = step / 8;
    await touch("touchMove", { x: fromX + (toX - fromX) * part, y: fromY + (toY - fromY) * part });
  }
  await touch("touchEnd");
}
