// From a first visit to a rematch, on the smallest screens and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  axeViolations,
  button,
  cell,
  embed,
  moves,
  open,
  site,
  until,
} from "../support/browser.mjs";
import {
  choose,
  click,
  game,
  history,
  PHONE,
  part,
  pick,
  played,
  playPerfectly,
  says,
} from "./support.mjs";

const SIZES = [
  { width: 568, height: 320 },
  { width: 1366, height: 650 },
  { width: 360, height: 640 },
];

/** The names of the controls under `selector` that are not wholly in the window. */
const outOfSight = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    if (all.length === 0) return ["there are none"];
    return all.flatMap((it) => {
      const { left, right, bottom } = it.getBoundingClientRect();
      const fits = left >= 0 && right <= innerWidth && bottom + scrollY <= innerHeight;
      return fits ? [] : (it.ariaLabel ?? it.textContent.trim());
    });
  });

/** As in a language that needs 40% more room. */
function lengthenWords(element) {
  const longer = (word) => word + word.toLowerCase().slice(0, Math.round(0.4 * word.length));
  const texts = Object.entries(element.messages).filter(([, text]) => !text.includes("{"));
  element.messages = Object.fromEntries(
    texts.map(([key, text]) => [key, text.replace(/\p{L}+/gu, longer)]),
  );
}

const isDisabled = async (page) =>
  (await page.getByRole("grid").getAttribute("aria-disabled")) === "true";

const focused = (page) => page.locator("ply-ground :focus").getAttribute("aria-label");

test("the choices need no scrolling, even in long words, and nor do the ways on after a loss", async (t) => {
  const page = await open(t, "/", { ...PHONE, reducedMotion: "reduce" });
  await button(page, "Start").waitFor();
  await page.locator("ply-ground").evaluate(lengthenWords);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    // Each game of the picker, and then each kind of opponent.
    for (const radio of await page.locator(":is(.games, .kinds) input").all()) {
      const name = await radio.evaluate((it) => it.click() ?? it.ariaLabel);
      const hidden = await outOfSight(page, ".board, [type=radio], .doors button");
      assert.deepEqual(hidden, [], `${name} at ${size.width}×${size.height}`);
    }
  }
  // A fork has the longest sentence and the most buttons.
  await page.goto(`${site.url}?autostart&side=o&moves=a3,b3,b2,c1,a1`);
  await button(page, "Easier opponent").waitFor();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    assert.deepEqual(await outOfSight(page, ":is(.next, .further) button"), [], `${size.width}`);
  }
  await button(page, "Try Gomoku").tap();
  await button(page, "Start").waitFor();
  assert.equal((await game(page)).variant, "mnk:15x15x5");
});

test("a small phone shows the banter and a puzzle's tools, and scrolls back to a new board", async (t) => {
  const page = await open(t, "/?autostart&side=x&moves=a3,b2,b3,c3", {
    ...PHONE,
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
  });
  const isWhole = (selector) =>
    until(() => page.locator(selector).evaluate((it) => it.getBoundingClientRect().top > -1));
  const scrollAway = async () => {
    await page.evaluate(() => scrollTo(0, 200));
    assert.ok((await page.locator(".stage").boundingBox()).y < 0);
  };
  await button(page, "Who wins from here?").tap();
  await part(page, "banter").waitFor();
  assert.deepEqual(await outOfSight(page, ".actions, .banter"), []);
  await click(page, "c1");
  await button(page, "Rematch").waitFor();
  assert.deepEqual(await outOfSight(page, ".banter p"), []);
  assert.deepEqual(await axeViolations(page), []);
  await scrollAway();
  await button(page, "Rematch").tap();
  await isWhole(".players");
  await button(page, "Quit").tap();
  await isWhole(".games");

  await button(page, "Puzzles").tap();
  await says(page, "status", "wins in 2");
  assert.deepEqual(await outOfSight(page, ".actions"), []);
  await scrollAway();
  await button(page, "Solution").tap();
  await isWhole(".stage");
});

test("a small phone shows the field for a score's name with the ways on", async (t) => {
  const page = await open(t, "/?autostart", { ...PHONE, viewport: { width: 360, height: 640 } });
  await playPerfectly(page);
  await page.getByRole("textbox", { name: "Your name" }).waitFor();
  assert.deepEqual(await outOfSight(page, ":is(.next, .further, .earned) :is(button, input)"), []);
});

test("by keyboard: choose once, lose, play an easier one, and later start on the board", async (t) => {
  const page = await open(t, "/", { reducedMotion: "reduce" });
  await cell(page, "b2").press("Enter");
  await page.getByRole("status").filter({ hasText: "then press Start" }).waitFor();
  assert.deepEqual([await isDisabled(page), await focused(page)], [true, "Computer"]);
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "Level 8, Impossible");
  await button(page, "Start").press("Enter");
  // A corner is answered in the centre, and the second stone is blocked with a threat.
  for (const [turn, key] of [..."124"].entries()) {
    await played(page, 2 * turn);
    await page.keyboard.press(key);
  }
  await says(page, "status", "O made 3 in a row");
  await button(page, "Easier opponent").press("Enter");
  await says(page, "status", "Your move");

  await page.goBack();
  await page.reload();
  assert.ok(await page.getByRole("radio", { name: "Level 3" }).isChecked());
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole("radio", { name: "Level 3" }).press("5");
  assert.equal((await moves(page, 2))[0].move, "b2");
  const both = await history(page);
  await page.goBack();
  await button(page, "Back to the last game").waitFor();
  await page.goForward();
  await says(page, "status", "Your move");
  assert.deepEqual(await history(page), both);

  await page.goBack();
  await choose(page, "First move", "Computer");
  await cell(page, "a1").click({ force: true });
  assert.equal((await moves(page, 3))[2].by, "computer");
});

test("two people start without the bar, and their rematch is begun by the other", async (t) => {
  const page = await open(t, "/");
  await pick(page, "Two players");
  await button(page, "Start").click();
  await click(page, "a1 b1");
  assert.equal(await part(page, "chances").count(), 0);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Winning chances" }).check();
  await page.keyboard.press("Escape");
  await button(page, "Who wins from here?").waitFor();
  await click(page, "a2 b2 a3");
  await button(page, "Rematch").click();
  await says(page, "status", "O to move");
});

test("neither the element nor the page in a frame adds to a host's history", async (t) => {
  const page = await embed(t, '<ply-ground></ply-ground><iframe title="Game" src="/"></iframe>');
  const entries = () => page.evaluate(() => [history.length, history.state]);
  const before = await entries();
  for (const scope of [page, page.frameLocator("iframe")]) {
    await button(scope, "Start").press("Enter");
    await button(scope, "Quit").press("Enter");
    await button(scope, "Start").waitFor();
  }
  assert.deepEqual(await entries(), before);
});
