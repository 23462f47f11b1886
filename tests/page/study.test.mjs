import assert from "node:assert/strict";
import { test } from "node:test";
import { button, embed, open } from "../support/browser.mjs";
import { click, history, played, says, set } from "./support.mjs";

test("a detour through analysis leaves the game as it was, but unranked", async (t) => {
  const page = await open(t, "/?autostart&mode=two-players");
  await click(page, "a1 b1");
  await button(page, "Analyse").click();
  await click(page, "c3");
  await played(page, 3);
  await button(page, "Back to play").click();
  assert.deepEqual(await history(page), ["a1", "b1"]);
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem("plyground:game")));
  assert.equal(saved.game.unranked, true);
});

test("the mode attribute turns to analysis and back without losing the game", async (t) => {
  const page = await embed(t, "<ply-ground autostart></ply-ground>");
  await click(page, "b2");
  await played(page, 2);
  const before = await history(page);
  await set(page, { mode: "analyse" });
  await button(page, "Play from here").waitFor();
  assert.deepEqual(await history(page), before);
  await set(page, { mode: "play" });
  await says(page, "status", "Your move");
  assert.deepEqual(await history(page), before);
});

test("following a link does not lose the game in progress", async (t) => {
  const page = await open(t, "/?autostart&mode=two-players");
  await click(page, "a1");
  await page.evaluate(() => location.assign("#variant=gomoku&moves=h8,h9,g7&at=2"));
  await button(page, "Play from here").waitFor();
  assert.deepEqual(await history(page), ["h8", "h9"]);
  await page.goBack();
  await button(page, "Quit").waitFor();
  assert.deepEqual(await history(page), ["a1"]);
});

test("a damaged link that is followed within the page leads to the games too", async (t) => {
  const page = await open(t, "/");
  await button(page, "Start").waitFor();
  const follow = (hash) =>
    page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.assign(hash);
        }),
      hash,
    );
  const wayOut = page.getByRole("link", { name: "Go to the games" });
  await follow("#variant=konane&mode=puzzle&puzzle=fours");
  await says(page, "error", '"fours" is not one of');
  assert.equal(await wayOut.isVisible(), true);
  await follow("#variant=tictactoe&moves=b2");
  await button(page, "Play from here").waitFor();
  assert.equal(await wayOut.isVisible(), false);
});

test("a damaged link says why, and leads to the games", async (t) => {
  const page = await open(t, "/#variant=gomoku&moves=h8,i9,j");
  await says(page, "error", '"j" is not a move');
  await page.getByRole("link", { name: "Go to the games" }).click();
  await button(page, "Start").waitFor();
  assert.equal(await page.getByText("This link is damaged").isVisible(), false);
});
