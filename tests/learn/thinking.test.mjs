import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, until } from "../support/browser.mjs";
import { choose, study } from "./support.mjs";

async function thinking(t, attributes, depth) {
  const page = await study(t, { mode: "analyse", ...attributes }, { locale: "en-GB" });
  await choose(page, "How it thinks");
  await page.getByLabel("Depth").selectOption(String(depth));
  return page;
}

/** The names of the nodes in the row called `name`. */
async function row(page, name) {
  const level = page.getByRole("group", { name, exact: true });
  await level.waitFor();
  return level.locator(".node").evaluateAll((nodes) => nodes.map((node) => node.ariaLabel));
}

test("the three searches' nodes are counted, 549,946 for plain minimax in tic-tac-toe", async (t) => {
  const page = await thinking(t, { variant: "tictactoe" }, 9);
  await page.getByRole("row", { name: "Plain minimax 549,946" }).waitFor();
  const texts = await page.getByRole("cell").allInnerTexts();
  const [minimax, alphaBeta, table] = texts.map((text) => Number(text.replace(/\D/g, "")));
  assert.ok(minimax > alphaBeta && alphaBeta > table && table > 0, String(texts));
});

test("the tree opens a level at a time, by keyboard, with values backing up and cuts marked", async (t) => {
  // Against a corner, only the centre draws.
  const page = await thinking(t, { position: "mnk:3x3x3 x../.../... o" }, 8);
  const replies = await row(page, "Now");
  assert.deepEqual(
    replies.filter((name) => !/loss/.test(name)),
    ["b2, draw, backs up"],
  );
  assert.equal(replies.length, 8);
  const corner = page.getByRole("button", { name: /^c1, loss/ });
  await corner.press("Enter");
  const answers = await row(page, "After c1");
  assert.equal(answers.length, 7);
  assert.match(
    answers.find((name) => /backs up/.test(name)),
    /loss/,
  );
  assert.match(answers.at(-1), /cut off/);
  assert.deepEqual(await axeViolations(page), []);
  await corner.press("Enter");
  await page.getByRole("group", { name: "After c1" }).waitFor({ state: "detached" });
});

test("the evaluation can be switched among the textbook ones", async (t) => {
  // Four stones each; a single jump leaves Dark one ahead, and a double two.
  const page = await thinking(t, { position: "konane:6x4 bw.w../....../.wb.../wb...b b" }, 1);
  const offered = await page.getByLabel("Evaluation").locator("option").allInnerTexts();
  assert.deepEqual(offered.sort(), ["Edge stones", "Mobility", "Plyground’s", "Stones"]);
  await page.getByLabel("Evaluation").selectOption("Stones");
  await until(async () => (await row(page, "Now")).includes("a4-e4, +2, backs up"));
  assert.ok((await row(page, "Now")).includes("a4-c4, +1"));
});
