import { build } from "esbuild";
import { inRoot } from "../../tools/support/shell.mjs";
import { cell, embed, site, until } from "../support/browser.mjs";

export * from "./views.mjs";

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

export async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, to)), { steps: 4 });
  await page.mouse.up();
}

/** Styles the stage's first container. */
export const restyle = (page, css) =>
  page.locator("main > div").evaluate((div, css) => Object.assign(div.style, css), css);

/** Presses the key at `code`, which types `key` in the user's layout, as the browser's own input. */
export async function pressAt(page, code, key) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) {
    await browser.send("Input.dispatchKeyEvent", { type, code, key });
  }
}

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
