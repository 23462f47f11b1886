// A whole game of each family, by mouse, in each browser engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, webkit } from "../../tools/setup.mjs";
import { hostPage, newPage, site, until } from "../support/browser.mjs";
import { firefoxSession, webkitSession } from "../support/webdriver.mjs";

const LOG = `<script>
  log = { moves: [], replies: 0 };
  addEventListener("move", ({ detail }) => log.moves.push(detail));
  addEventListener("gameover", () => { log.over = true });
  Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => { log.replies += data.type === "done" });
    }
  };
</script>`;

/** Runs in the page: the human's next move, "over", or null while there is nothing to do. */
function nextMove() {
  const { game } = document.querySelector("ply-ground");
  if (log.over) return "over";
  return game && log.moves.length % 2 === 0 ? (game.legalMoves()[0]?.name ?? null) : null;
}

/** Runs in the page: the middle of the cell named `square`, if it takes input. */
function middleOf(square) {
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((e) => [
      e,
      ...(e.shadowRoot ? inside(e.shadowRoot) : []),
    ]);
  const cell = inside(document).find((e) => e.matches(`[role=gridcell][aria-label^="${square},"]`));
  if (!cell || cell.closest("[aria-disabled=true]")) return null;
  cell.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = cell.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function playWholeGame(browser, variant) {
  const element = `<ply-ground variant="${variant}" level="8" autostart></ply-ground>`;
  site.routes.set("/game.html", { body: hostPage(LOG + element) });
  await browser.goto(`${site.url}game.html`);
  for (let played = 1; ; played += 2) {
    const move = await until(() => browser.evaluate(nextMove), "the human's turn");
    if (move === "over") break;
    for (const square of move.split("-")) {
      await browser.click(await until(() => browser.evaluate(middleOf, square), square));
    }
    await until(() => browser.evaluate((n) => log.moves.length >= n, played), move);
  }
  const { moves, replies } = await browser.evaluate(() => log);
  assert.ok(moves.length >= 4);
  assert.ok(replies >= moves.filter(({ by }) => by === "computer").length, "a worker searched");
}

async function chromiumSession(t) {
  const page = await newPage(t);
  return {
    goto: (url) => page.goto(url),
    evaluate: (task, argument) => page.evaluate(task, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
  };
}

const SESSIONS = {
  Chromium: chromiumSession,
  Firefox: (t) => firefoxSession(t, firefox()),
  WebKit: (t) => webkit() && webkitSession(t, webkit()),
};

for (const [name, start] of Object.entries(SESSIONS)) {
  test(`whole games in ${name}`, async (t) => {
    const browser = await start(t);
    if (!browser) return t.skip("install webkit2gtk-driver and xvfb");
    await playWholeGame(browser, "tictactoe");
    await playWholeGame(browser, "konane:4x4");
  });
}
