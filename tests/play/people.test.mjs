// Two people at one device, and what the page calls the players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playersOf } from "../../www/src/element/library/row.ts";
import { statusOf } from "../../www/src/element/status.ts";
import { ENGLISH, translator } from "../../www/src/kit/messages/index.ts";
import { decode, encode } from "../../www/src/play/codec.ts";
import { device } from "./library-support.mjs";
import { memory, QUICK_WIN, visit } from "./support.mjs";

const status = (flow, messages) =>
  statusOf(
    translator(() => ({ ...ENGLISH, ...messages })),
    flow.screen,
  ).slice(0, 2);

function anaAndBen(t, attributes, options) {
  const tab = visit(t, { mode: "two-players", ...attributes }, options);
  tab.flow.changePerson(0, { name: "Ana" });
  tab.flow.changePerson(1, { name: "Ben" });
  return tab;
}

test("people go by their names, and one who has none by the colour", async (t) => {
  const { flow, play } = anaAndBen(t);
  await play("a1");
  assert.equal(status(flow)[0], "Ben to move");
  flow.changePerson(1, { name: "" });
  assert.equal(status(flow)[0], "O to move");
  await play("b1 a2 b2 a3");
  assert.deepEqual(status(flow), ["Ana wins", "Ana made 3 in a row."]);
});

test("the first person keeps X when O starts, and takes the chosen colour in Renju", (t) => {
  for (const variant of ["tictactoe", "renju"]) {
    const { flow } = anaAndBen(t, { variant });
    flow.choose({ side: "o" });
    flow.start();
    assert.equal(status(flow)[0], "Ben to move", variant);
    assert.equal(flow.game.turn, variant === "renju" ? "x" : "o");
  }
});

test("a name stays with its person when an opening swaps the colours", async (t) => {
  const { flow, play } = anaAndBen(t, { variant: "mnk:15x15x5:exact:swap2" });
  await play("h8 h9 k11 black");
  assert.equal(status(flow)[0], "Ana to move");
  assert.equal(
    statusOf(
      translator(() => ENGLISH),
      flow.screen,
    )[2],
    "Ben took Black.",
  );
  await play("a1 a15 b1 c15 c1 e15 d1 g15 e1");
  assert.equal(status(flow)[0], "Ana wins");
  flow.learn("review");
  assert.deepEqual(flow.study.tree.info, { black: "Ben", white: "Ana" });
});

test("in Kōnane the first person chooses a hand, and plays the stone in it", (t) => {
  const { flow } = anaAndBen(t, { variant: "konane" });
  for (const [stone, colour, starter] of [
    ["w", "Light", "Ben"],
    ["b", "Dark", "Ana"],
  ]) {
    flow.start();
    assert.equal(status(flow)[0], "Ana, choose a hand");
    flow.pickHand(flow.hands.stones.indexOf(stone));
    assert.equal(status(flow)[0], `Ana plays ${colour}`);
    flow.takeStone();
    assert.equal(status(flow)[0], `${starter} to move`);
  }
});

test("a rematch lets the other person start, in every game", (t) => {
  for (const variant of ["tictactoe", "renju", "konane", "mnk:15x15x5:exact:swap2"]) {
    const { flow } = anaAndBen(t, { variant, autostart: true });
    for (const name of ["Ana", "Ben", "Ana"]) {
      assert.equal(status(flow)[0], `${name} to move`, variant);
      flow.rematch();
    }
  }
});

test("a game keeps its own people, and the next has those who were named last", async (t) => {
  const tab = anaAndBen(t, {}, { storage: memory() });
  await tab.play("a1");
  const { id } = tab.flow.match;
  tab.flow.quit();
  tab.flow.changePerson(1, { name: "Cy", picture: "dog" });
  const { flow, play } = tab.reload();
  await play("b2");
  assert.equal(status(flow)[0], "Cy to move");
  flow.reopen(id);
  assert.deepEqual(flow.people[1], { name: "Ben", picture: "bear" });
});

test("the library finds a game by a name that was given after its last move", async (t) => {
  const tab = device(t).open({ controls: "all", mode: "two-players" });
  await tab.play(QUICK_WIN);
  assert.deepEqual(await tab.lines({ text: "zoe" }), []);
  tab.flow.changePerson(1, { name: "Zoë" });
  const [{ game }] = await tab.list({ text: "zoe" });
  assert.deepEqual(playersOf(null, game), ["", "Zoë"]);
});

test("taking the other's picture gives them one's own", (t) => {
  const { flow } = anaAndBen(t);
  flow.changePerson(1, { picture: "cat" });
  assert.deepEqual(flow.people, [
    { name: "Ana", picture: "bear" },
    { name: "Ben", picture: "cat" },
  ]);
});

test("stored people who are malformed are refused", () => {
  const ana = { name: "Ana", picture: "cat" };
  for (const people of [null, "ab", [ana], [ana, { ...ana, name: 1 }], [ana, { name: "" }]]) {
    assert.throws(() => decode("settings", encode("settings", { people })), { fault: "corrupt" });
  }
});

test("the computer wins under its character's name, unless the host has words for that", async (t) => {
  const { flow, play } = visit(t, { level: "4", first: "computer" }, { stopsEarly: () => false });
  await play(QUICK_WIN);
  assert.equal(status(flow)[0], "Rusty wins");
  assert.equal(status(flow, { computer: "HAL" })[0], "HAL wins");
  assert.equal(status(flow, { "end.lost": "Verloren" })[0], "Verloren");
});
