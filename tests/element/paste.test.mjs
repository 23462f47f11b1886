import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { studyInLink } from "../../www/src/study/link.ts";
import { history, played } from "../page/support.mjs";
import { button, open } from "../support/browser.mjs";

await init();

const LINK = "example.org/play/#variant=gomoku&moves=h8,i9";

test("a link is found among words, and without its scheme", () => {
  for (const text of [
    LINK,
    `Game #3, your move? https://${LINK}`,
    `Look (${LINK}), and tell me.`,
    `<a href="https://${LINK}">here</a>`,
    `See\n${LINK}.\nBye`,
    LINK.replace("#", "?bare&"),
    LINK.replace("#", "?variant=konane#"),
  ]) {
    assert.deepEqual(studyInLink(text)?.game.history, ["h8", "i9"], text);
  }
  assert.equal(studyInLink("https://example.org/?page=2#top"), null);
});

test("the static page takes a paste before any click, and a record outranks a link in it", async (t) => {
  const page = await open(t, "/", { permissions: ["clipboard-read", "clipboard-write"] });
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+v");
  };
  await button(page, "Start").waitFor();
  await paste(`Your move: ${LINK}`);
  await played(page, 2);
  await paste(`(;GM[4]SZ[15]C[Compare ${LINK} ];B[aa])`);
  await played(page, 1);
  assert.deepEqual(await history(page), ["a15"]);
});

test("text without a game is refused plainly, and the example beside it opens", async (t) => {
  const page = await open(t, "/", { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Start").waitFor();
  await page.evaluate(() => navigator.clipboard.writeText("hello"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.getByRole("alert").filter({ hasText: "holds no game, and no link" }).waitFor();
  const field = page.getByLabel("Paste a game");
  await field.fill(await field.getAttribute("placeholder"));
  await button(page, "Open").click();
  await played(page, 1);
  assert.deepEqual(await history(page), ["b2"]);
  assert.equal(await page.getByRole("gridcell").count(), 9);
});
