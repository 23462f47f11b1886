import assert from "node:assert/strict";
import { test } from "node:test";
import { button, until } from "../support/browser.mjs";
import { headline, study } from "./support.mjs";

test("trips to the analysis and to the puzzles leave no node or listener behind", async (t) => {
  const page = await study(t, { variant: "tictactoe" });
  const devtools = await page.context().newCDPSession(page);
  const holdings = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const trips = async (count) => {
    for (let trip = 0; trip < count; trip++) {
      for (const [place, title] of [
        ["Analyse", "X to move"],
        ["Puzzles", "wins in"],
      ]) {
        // By the keyboard, since clicks so close together would pass for a double click.
        await button(page, place).press("Enter");
        await headline(page, title);
        await button(page, "Back to play").press("Enter");
      }
    }
    await button(page, "Analyse").waitFor();
  };
  await trips(2);
  const before = await holdings();
  await trips(4);
  let after;
  const isLevel = async () => {
    after = await holdings();
    return after.nodes <= before.nodes && after.jsEventListeners <= before.jsEventListeners;
  };
  await until(isLevel).catch(() => assert.deepEqual(after, before));
});

test("radio buttons are still one group after the element has been moved", async (t) => {
  const page = await study(t, { mode: "analyse", variant: "tictactoe" });
  await page.locator("ply-ground").evaluate((element) => document.body.append(element));
  await page.getByRole("radio", { name: "Analysis" }).press("ArrowRight");
  await page.getByRole("radio", { name: "Review", checked: true }).waitFor();
  await page.getByRole("radio", { name: "Analysis", checked: false }).waitFor();
});
