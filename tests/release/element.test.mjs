import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, embed, events, moves, until } from "../support/browser.mjs";
import { json } from "./data.mjs";
import {
  clocks,
  colourScheme,
  control,
  element,
  game,
  levelChoice,
  message,
  part,
  press,
  says,
  status,
} from "./support.mjs";

const X_WINS_AT_C3 = "mnk:3x3x3 xx./oo./... x";
const CLOCKS = { "90s": "1:30", 45: "0:45", "3+2": "3:00", "1.5m+2s": "1:30" };
const MESSAGES = json("messages.json");

const board = (t, attributes, options) =>
  embed(t, `<ply-ground ${attributes}></ply-ground>`, options);

/** Puts a new element in the place of the last, which is quicker than a new page. */
async function replace(page, attributes) {
  await element(page).evaluate((old, attributes) => {
    events.length = 0;
    old.outerHTML = `<ply-ground ${attributes}></ply-ground>`;
  }, attributes);
}

const assign = (page, properties) =>
  element(page).evaluate((it, properties) => void Object.assign(it, properties), properties);

const call = (page, method, ...args) =>
  element(page).evaluate((it, [method, args]) => it[method](...args), [method, args]);

/** Fields may be added to a detail, but none may change. */
const assertHas = (actual, expected) => assert.deepEqual(actual, { ...actual, ...expected });

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("the script defines the API, and needs no other file to play", async (t) => {
  const page = await board(t, "autostart");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.reload();
  const answer = await page.evaluate(async () => {
    const { init, Game, Engine, GameError } = Plyground;
    await init();
    const proof = await new Engine().solve(new Game("tictactoe"));
    return [proof, new GameError("bad-move", "") instanceof Error];
  });
  assert.deepEqual(answer, [{ result: "draw" }, true]);
  const others = requests.filter((url) => /^http/.test(url) && !/\.(html|ico)$/.test(url));
  assert.deepEqual(others, [new URL("/plyground.js", page.url()).href]);
});

test("attributes say which game is on show", async (t) => {
  const page = await board(t, "");
  for (const [attributes, expected] of [
    ["", { variant: "mnk:3x3x3", history: [] }],
    ['variant="Konane:6x6:traditional"', { variant: "konane:6x6:traditional" }],
    [`variant="gomoku" position="${X_WINS_AT_C3}"`, { position: X_WINS_AT_C3 }],
    ['variant="gomoku" moves="h8, i9 j10" at="1"', { history: ["h8"], future: ["i9", "j10"] }],
    ['side="o" first="human" autostart', { turn: "o", history: [] }],
  ]) {
    await replace(page, attributes);
    assertHas(await game(page), expected);
  }
  await replace(page, 'level="2"');
  assert.ok(await (await levelChoice(page, 2)).isChecked());
  for (const [clock, time] of Object.entries(CLOCKS)) {
    await replace(page, `clock="${clock}" autostart`);
    assert.equal((await clocks(page))[1], time);
  }
  for (const theme of ["dark", "light"]) {
    await assign(page, { theme });
    await until(async () => (await colourScheme(page)) === theme, `the ${theme} theme`);
  }
});

test("attributes say who moves", async (t) => {
  const page = await board(t, "");
  for (const attributes of [
    'first="computer" autostart',
    'mode="watch" controls="none"',
    'variant="konane:4x4" side="w" autostart="on"',
    'variant="konane:4x4" side="b" first="computer" autostart',
  ]) {
    await replace(page, attributes);
    assert.equal((await moves(page, 1))[0].by, "computer", attributes);
  }
  for (const mode of ["two-players", "analyse"]) {
    await replace(page, `mode="${mode}" autostart`);
    await cell(page, "b2").click();
    await cell(page, "a1").click();
    assert.deepEqual((await game(page)).history, ["b2", "a1"], mode);
  }
  await replace(page, `mode="puzzle" position="${X_WINS_AT_C3}"`);
  await status(page, "puzzle.solving", { side: await message(page, "side.x"), moves: 1 });
  await call(page, "play", "c3");
  await status(page, "puzzle.solved");
});

test("each attribute is a property, and five of them leave the game as it is", async (t) => {
  const page = await board(t, "");
  await assign(page, { variant: "konane", position: X_WINS_AT_C3, moves: "a1 b1", at: 0 });
  await assign(page, { mode: "two-players", side: "x", first: "human", clock: "off" });
  await assign(page, { autostart: true, storageKey: "club" });
  assertHas(await game(page), { start: X_WINS_AT_C3, future: ["a1", "b1"] });
  await call(page, "play", "c1");
  await assign(page, { level: 1, controls: "all", theme: "dark", banter: false });
  await assign(page, { workerUrl: "/worker.js" });
  await part(page, "games").waitFor();
  assert.deepEqual((await game(page)).history, ["c1"]);
  assert.deepEqual(await events(page, "error", 0), []);
});

test("worker-url names the worker that thinks", async (t) => {
  const headers = { "content-security-policy": "worker-src 'self'" };
  const page = await board(t, 'worker-url="/worker.js" first="computer" autostart', { headers });
  await moves(page, 1);
  assert.ok(page.workers().some((worker) => worker.url().endsWith("/worker.js")));
});

test("methods play, take back and start again, and wait for the engine to load", async (t) => {
  const early = `<script>
    const board = document.createElement("ply-ground");
    document.body.append(board);
    window.gameAtFirst = board.game;
    board.newGame();
    board.play("a3");
  </script>`;
  const page = await embed(t, early);
  const [mine, reply] = await moves(page, 2);
  assert.equal(await page.evaluate(() => gameAtFirst), null);
  assertHas(mine, { move: "a3", position: "mnk:3x3x3 x../.../... o", by: "human" });
  assertHas(reply, { move: "b2", position: "mnk:3x3x3 x../.o./... x", by: "computer" });

  const refused = await element(page).evaluate((it) => {
    it.game.play("c1");
    try {
      it.play("b2");
    } catch (error) {
      return [it.game instanceof Plyground.Game, error instanceof Plyground.GameError, error.code];
    }
  });
  assert.deepEqual(refused, [true, true, "illegal-move"]);
  await call(page, "undo");
  assertHas(await game(page), { history: [], future: ["a3", "b2"] });
  assert.equal((await moves(page, 2)).length, 2, "Undo fires no move");
  await call(page, "newGame");
  assertHas(await game(page), { history: [], future: [] });
});

test("gameover gives each reason, and reaches the document", async (t) => {
  const page = await board(t, "");
  await page.evaluate(() => {
    window.heard = new Set();
    for (const type of ["move", "gameover"]) document.addEventListener(type, () => heard.add(type));
  });
  const pair = (position) => `mode="two-players" position="${position}"`;
  for (const [attributes, move, winner, reason, line = []] of [
    [pair(X_WINS_AT_C3), "c3", "x", "line", [0, 1, 2]],
    [pair("mnk:3x3x3 oxo/oxx/xo. x"), null, null, "dead-draw"],
    [`${pair("mnk:3x3x3 oxo/oxx/xo. x")} controls="none"`, "c1", null, "full-board"],
    [pair("konane:4x4 bw../..../..../...w b"), "a4-c4", "b", "no-moves"],
    ['position="mnk:3x3x3 x.x/.o./o.x o"', null, "x", "fork"],
    ['clock="0.1s"', null, "o", "time"],
  ]) {
    await replace(page, `${attributes} autostart`);
    await game(page);
    if (move) await call(page, "play", move);
    const [detail] = await events(page, "gameover");
    assertHas(detail, { winner, reason, line, position: (await game(page)).position });
  }
  assert.deepEqual(await page.evaluate(() => [...heard]), ["move", "gameover"]);
});

test("a bad attribute is shown and reported, and the old value brings the game back", async (t) => {
  const page = await board(t, 'variant="gomoku" mode="two-players" autostart');
  await cell(page, "h8").click();
  await page.evaluate(() => document.addEventListener("error", () => (window.heard = true)));
  await assign(page, { variant: "no such game" });
  const [detail] = await events(page, "error");
  assertHas(detail, { code: "bad-variant", attribute: "variant" });
  await says(page, "error", detail.message);
  assert.ok(await page.evaluate(() => window.heard));
  await assign(page, { variant: "gomoku" });
  assert.deepEqual((await game(page)).history, ["h8"]);

  await assign(page, { level: 0 });
  assertHas((await events(page, "error", 2))[1], { code: "bad-attribute", attribute: "level" });
});

test("each word of controls shows its panel", async (t) => {
  const page = await board(t, 'moves="b2 a1" autostart controls="none"');
  await part(page, "board").waitFor();
  const parts = ["games", "players", "status", "actions", "chances", "moves"];
  const buttons = ["help", "scores", "share", "settings", "embed"];
  const shown = [
    ...parts.map((word) => [word, part(page, word)]),
    ...(await Promise.all(buttons.map(async (word) => [word, await control(page, word)]))),
    ["learn", await control(page, "analyse")],
  ];
  for (const [word, locator] of shown) {
    await assign(page, { controls: "none" });
    await locator.waitFor({ state: "hidden" });
    await assign(page, { controls: word === "status" ? word : `status ${word}` });
    await locator.waitFor();
  }
  await replace(page, 'controls="setup"');
  await part(page, "setup").waitFor();
});

test("the host's style sheet reaches every part, and its title is shown", async (t) => {
  const [{ cssParts }] = json("custom-elements.json").modules[0].declarations;
  const rules = cssParts.map(({ name }) => `ply-ground::part(${name}) { --part: ${name} }`);
  const page = await embed(
    t,
    `<style>${rules.join("")}</style>
    <ply-ground controls="all"><b slot="title">Our club</b></ply-ground>`,
  );
  const unseen = new Set(cssParts.map(({ name }) => name));
  async function see(...names) {
    for (const name of names) {
      const read = (it) => getComputedStyle(it).getPropertyValue("--part");
      assert.equal(await part(page, name).first().evaluate(read), name);
      unseen.delete(name);
    }
  }
  await see("frame", "header", "games", "board", "panel", "status", "setup", "button");
  await page.getByText("Our club").waitFor();
  await call(page, "newGame");
  await see("banter");
  await assign(page, { banter: "off" });
  await part(page, "banter").waitFor({ state: "hidden" });
  await call(page, "play", "b2");
  await see("players", "actions", "chances", "moves");
  await press(page, "help");
  await see("dialog");
  await assign(page, { level: 0 });
  await see("error");
  assert.deepEqual([...unseen], []);
});

test("each custom property has its effect", async (t) => {
  const colours = ["accent", "on-accent", "background", "surface", "text", "muted"];
  const styles = {
    ...Object.fromEntries(colours.map((name, i) => [name, `rgb(1, 2, ${10 + i})`])),
    font: "HostText",
    "display-font": "HostDisplay",
    radius: "17px",
  };
  const inks = { x: "255,0,255", o: "0,255,0", paper: "0,255,255" };
  const declarations = [
    ...Object.entries(styles).map(([name, value]) => `--ply-${name}: ${value}`),
    ...Object.entries(inks).map(([name, value]) => `--ply-${name}: rgb(${value})`),
    "--ply-board-max-height: 210px",
  ];
  const page = await board(t, `theme="light" moves="b2 a1" style="${declarations.join(";")}"`);
  await part(page, "setup").waitFor();
  assert.ok(Math.abs((await page.getByRole("grid").boundingBox()).height - 190) <= 20);

  const used = await page.locator("ply-ground *").evaluateAll((all) =>
    all.flatMap((it) => {
      const { color, backgroundColor, fontFamily, borderRadius } = getComputedStyle(it);
      return [color, backgroundColor, fontFamily, borderRadius];
    }),
  );
  const unused = Object.keys(styles).filter((name) => !used.includes(styles[name]));
  assert.deepEqual(unused, []);

  // Ink and paper have a grain, so a colour that is near will do.
  const paints = (canvases, colour) =>
    canvases.some((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const near = (at) => colour.every((value, i) => Math.abs(data[at + i] - value) < 60);
      return data.some((_, at) => at % 4 === 0 && near(at));
    });
  for (const [name, ink] of Object.entries(inks)) {
    const canvases = part(page, "board").locator("canvas");
    await until(() => canvases.evaluateAll(paints, ink.split(",").map(Number)), `--ply-${name}`);
  }
});

test("every message key is there at once, with its placeholders", async (t) => {
  const page = await embed(t, "");
  const now = await page.evaluate(() => ({ ...document.createElement("ply-ground").messages }));
  const lost = Object.entries(MESSAGES).flatMap(([key, text]) =>
    typeof now[key] === "string"
      ? placeholders(text).flatMap((name) => (now[key].includes(name) ? [] : `${key} ${name}`))
      : key,
  );
  assert.deepEqual(lost, []);
});

test("a host's messages are shown, with their placeholders filled in", async (t) => {
  const marked = (key, text) => `<${[key, ...placeholders(text)].join(" ")}>`;
  const messages = Object.fromEntries(Object.entries(MESSAGES).map((it) => [it[0], marked(...it)]));
  const page = await board(t, "");
  /** Waits for each text, as content or as a label, and finds no placeholder left on show. */
  async function shows(...texts) {
    const read = () =>
      element(page).evaluate(({ shadowRoot }) => {
        const labels = [...shadowRoot.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
        return [shadowRoot.textContent, ...labels].join();
      });
    for (const text of texts) await until(async () => (await read()).includes(text), text);
    assert.deepEqual((await read()).match(/<[\w.-]+ [^>]*\{\w+\}/g), null);
  }
  async function show(attributes) {
    await replace(page, attributes);
    await assign(page, { messages });
  }

  await show("");
  await shows("<start>", "<game.tictactoe>", "<board.name 3 3>", "<level.named 8 <level.8>>");
  await press(page, "start");
  await shows("<status.yours>", "<undo>", "<hint>", "<banter.start>", "<board.empty>");
  await press(page, "help");
  await shows("<help.mnk.2 3>");

  await show(`mode="two-players" position="${X_WINS_AT_C3}" autostart`);
  await shows("<status.turn <side.x>>");
  await call(page, "play", "c3");
  await shows("<end.wins <side.x>>", "<end.line 3 <side.x>>", "<say.place <side.x> c3>");

  await show('mode="two-players" position="konane:4x4 bw../..../..../...w b" autostart');
  await call(page, "play", "a4-c4");
  await shows("<say.jump b4 a4 <side.b> c4>", "<end.no-moves <side.w>>");

  await show(`mode="analyse" position="${X_WINS_AT_C3}"`);
  await shows("<tab.values>", "<value.winIn 1>", "<step.back>");

  await assign(page, { messages: { "tab.values": "Werte" } });
  await shows("Werte");
  assert.notEqual(await message(page, "step.back"), "<step.back>", "the rest are English again");
});
