import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, button, embed, moves, open, until } from "../support/browser.mjs";
import { choose, click, game, study } from "./support.mjs";

const PROJECTOR = { viewport: { width: 1600, height: 900 }, reducedMotion: "reduce" };

const node = (page, name) => page.getByRole("treeitem", { name });
const told = (page, text) => page.locator(".narration", { hasText: text }).waitFor();
const counted = (page, name) => page.getByRole("row", { name, exact: true }).waitFor();
const pick = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });
const lit = (page) => page.locator(".listing [aria-current]").innerText();

test("a lecture: stepping by keyboard, the counts, the camera, and a link to the very step", async (t) => {
  const page = await open(t, "/#variant=tictactoe", PROJECTOR);
  await choose(page, "How it thinks");
  await told(page, "MAX takes the highest value, which backs up from b2: 1.");
  await page.keyboard.press("PageUp");
  await told(page, "c1 gives ≤ 0, no better for MAX than 1.");
  await counted(page, "Plain minimax 82");
  await counted(page, "Theoretical best (no table) 26");
  await pick(page, "Order of moves", "Best first");
  await counted(page, "Alpha-beta 26");
  await pick(page, "Order of moves", "Reading order");
  await counted(page, "Alpha-beta 36");

  await button(page, "First step").click();
  await told(page, "MAX is to move, with α = −∞ and β = +∞.");
  await button(page, "Play the search").click();
  await node(page, /^b3, MAX, 1, α = −∞, β = \+∞/).waitFor();
  await button(page, "Pause the search").click();
  await page.getByRole("slider", { name: "Step" }).fill("26");
  await button(page, "Next step").press("PageDown");
  await told(page, "−1 ≤ α = −1, so MIN’s other replies cannot matter.");
  assert.equal(await lit(page), "if v ≤ α: break");
  assert.equal(await node(page, /cut off$/).count(), 7);
  await page.keyboard.press("ArrowLeft");
  await told(page, "a3 gives −1, the best for MIN so far.");
  assert.equal(await node(page, /cut off$/).count(), 0);
  assert.deepEqual(await game(page, "history"), []);

  const tree = page.getByRole("tree");
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"]) await tree.press(key);
  await told(page, "After a3 c3");
  await tree.press("Enter");
  await until(async () => /is a leaf/.test(await lit(page)));
  assert.deepEqual(await axeViolations(page), []);

  const root = () => node(page, /^Now/).boundingBox();
  const before = await root();
  await page.mouse.move(before.x - 100, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x - 20, before.y);
  await page.mouse.up();
  await until(async () => Math.abs((await root()).x - before.x - 80) < 1);
  await button(page, "Zoom in").click();
  await until(async () => (await root()).width > 1.3 * before.width);

  await pick(page, "Algorithm", "Alpha-beta with the table");
  await pick(page, "Order of moves", "Worst first");
  await pick(page, "Depth", "3");
  await page.getByRole("slider", { name: "Centre" }).first().fill("-4");
  await choose(page, "O");
  await counted(page, "Plain minimax 586");
  await page.getByRole("slider", { name: "Step" }).fill("99");
  const shown = await page.locator(".narration").innerText();
  await button(page, "Embed").click();
  const tag = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  assert.match(
    tag,
    /search="table" depth="3" order="worst" evaluation="lines,centre:-4" step="100"/,
  );
  const frame = await page.getByRole("dialog").getByRole("textbox").nth(1).inputValue();
  const host = await embed(t, `<div style="width: 1200px">${frame}</div>`, { script: null });
  const steps = await host.frameLocator("iframe").locator(".pseudocode").boundingBox();
  const window = await host.locator("iframe").boundingBox();
  assert.ok(steps.y + steps.height <= window.y + window.height, "the frame shows the pseudocode");
  await host.close();
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  const pupil = await open(t, link, PROJECTOR);
  await page.reload();
  for (const each of [pupil, page]) {
    await each.getByText("100 of").waitFor();
    assert.equal(await each.locator(".narration").innerText(), shown);
  }
  await page.getByRole("radio", { name: "O", exact: true, checked: true }).waitFor();

  await page.getByRole("radio", { name: "Kōnane" }).click();
  await node(page, /^d7-d5, MIN/).waitFor();
  const setting = (label) => page.getByLabel(label, { exact: true }).inputValue();
  assert.deepEqual(await Promise.all(["Algorithm", "Order of moves", "Depth"].map(setting)), [
    "Alpha-beta with the table",
    "Worst first",
    "2",
  ]);
});

test("an exercise on a phone: values typed, a cut marked, and mistakes found", async (t) => {
  // X wins at once at c3 or c1. After b1, O's first reply holds X to 1, which cuts off the second.
  const attributes = { position: "mnk:3x3x3 xo./oxo/x.. x", search: "alpha-beta", exercise: "" };
  const page = await study(t, attributes, {
    viewport: { width: 390, height: 800 },
    reducedMotion: "reduce",
  });
  await told(page, "Give each node the value");
  assert.doesNotMatch(await page.getByRole("tree").innerText(), /α|β/);
  assert.deepEqual(await axeViolations(page), []);
  const field = page.getByRole("textbox", { name: "Its value" });
  for (const answer of ["7", "win"]) {
    await field.fill(answer);
    await field.press("Enter");
  }
  await page.getByText("Values right: 1 of 2. Cuts found: 0 of 1. Wrong cuts: 0.").waitFor();
  await told(page, "That is not the value that it returns. Look again at which");
  await until(() => field.evaluate((it) => it.selectionStart === 0 && it.selectionEnd === 1));
  await page.getByText("they stop short of +∞ and −∞").waitFor();
  await node(page, /^c1, MAX/).click();
  await field.fill("<= 1");
  await button(page, "Check").click();
  await page.getByText("Every value and every cut is right.").waitFor();

  await button(page, "Exercise").click();
  await told(page, "backs up from c3: win");
  await button(page, "Exercise").click();
  await page.getByText("Every value and every cut is right.").waitFor();
});

test("an evaluation: the sliders change the tree, it plays on the board, and it meets a rival", async (t) => {
  // Four stones each; a single jump leaves Dark one ahead, and a double two.
  const position = "konane:6x4 bw.w../....../.wb.../wb...b b";
  const page = await study(
    t,
    { position, search: "minimax", depth: 1, evaluation: "stones" },
    PROJECTOR,
  );
  await node(page, "a4-e4, MIN, 2, backs up").waitFor();
  await page.getByRole("slider", { name: "Stones", exact: true }).first().fill("-3");
  await node(page, "a4-c4, MIN, −3, backs up").waitFor();
  await choose(page, "Dark");
  const [reply] = await moves(page, 1);
  assert.deepEqual([reply.move, reply.by], ["a4-c4", "computer"]);
  await click(page, "b2-d2");
  assert.deepEqual((await moves(page, 2))[1].by, "human");

  await pick(page, "Evaluation", "Mobility");
  await pick(page, "Depth", "4");
  await pick(page, "Rival’s depth", "1");
  await pick(page, "Games", "2000");
  await button(page, "Run the games").click();
  await until(async () => {
    const { y, height } = await page.getByText("95% interval").boundingBox();
    return y + height <= PROJECTOR.viewport.height;
  }, "the score to be in view");
  await button(page, "Stop").click();
  await pick(page, "Depth", "3");
  await page.getByText("95% interval").waitFor({ state: "detached" });
  await pick(page, "Games", "100");
  await button(page, "Run the games").click();
  const tally = await page.getByText("Yours is the stronger.").innerText();
  const [wins, draws, losses] = tally.match(/\d+/g).map(Number);
  assert.deepEqual([wins + losses, draws], [100, 0]);
  await page.getByText(`Yours scores ${wins}%`).waitFor();
});

test("slides change the search in place, and the game and the analysis stay", async (t) => {
  const page = await study(t, { mode: "two-players", autostart: "" }, PROJECTOR);
  const set = (values) =>
    page.locator("ply-ground").evaluate((it, values) => void Object.assign(it, values), values);
  await click(page, "b2");
  await set({ think: 5, depth: 1 });
  assert.deepEqual(await game(page, "history"), ["b2"]);
  await set({ mode: "analyse" });
  await click(page, "a3");
  await set({ search: "minimax", step: 3 });
  await counted(page, "Plain minimax 8");
  await page.getByText(/^3 of/).waitFor();
  await pick(page, "Order of moves", "Worst first");
  await set({ step: 4 });
  await page.getByText(/^4 of/).waitFor();
  await set({ depth: null, evaluation: "centre", step: 40 });
  await counted(page, "Plain minimax 50");
  await page.getByText(/^40 of/).waitFor();
  const setting = (label) => page.getByLabel(label, { exact: true }).inputValue();
  assert.deepEqual(await Promise.all(["Order of moves", "Evaluation"].map(setting)), [
    "Worst first",
    "Centre",
  ]);
  assert.deepEqual(await game(page, "history"), ["b2", "a3"]);
  await set({ mode: "two-players" });
  assert.deepEqual(await game(page, "history"), ["b2"]);

  await set({ mode: null, search: null, moves: "b2,a3" });
  await click(page, "c3");
  await moves(page, 4);
  const played = await game(page, "history");
  await set({ search: "table" });
  await page.getByText(/^40 of/).waitFor();
  await set({ search: null });
  await page.getByRole("tree").waitFor({ state: "detached" });
  assert.deepEqual(await game(page, "history"), played);
});

test("a link opens on the tree and its steps on any screen, and the next link on its own position", async (t) => {
  const page = await open(t, "/#variant=tictactoe&search=table&step=9", PROJECTOR);
  const inSight = (...parts) =>
    until(async () => {
      const boxes = await Promise.all(parts.map((part) => page.locator(part).boundingBox()));
      return boxes.every(({ y, height }) => y >= 0 && y + height <= page.viewportSize().height);
    }, `${parts} to be in sight`);
  const steps = [".viewport", ".narration", ".transport"];
  for (const [width, height, ...more] of [
    [390, 740],
    [800, 680],
    [1366, 768, ".pseudocode"],
    [1280, 720, ".pseudocode"],
  ]) {
    await page.setViewportSize({ width, height });
    await inSight(...steps, ...more);
  }
  await button(page, "Full screen").click();
  await page.locator(".explorer:fullscreen").waitFor();
  await inSight(...steps, ".pseudocode");
  await button(page, "Full screen").click();

  await click(page, "b2");
  await page.evaluate(() => location.assign("#variant=tictactoe&search=table&step=10"));
  await page.getByText(/^10 of/).waitFor();
  assert.deepEqual(await game(page, "history"), []);
});
