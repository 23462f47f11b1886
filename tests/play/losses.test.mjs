// Nothing that a player made goes away without a deliberate act, and then it can be undone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../www/src/engine/index.ts";
import { withParameter } from "../../www/src/engine/variant.ts";
import { encode } from "../../www/src/play/codec.ts";
import { freezeTime, memory, QUICK_WIN, visit } from "./support.mjs";

const BOARD = "mnk:3x3x3";
const LINK = { variant: "tictactoe", moves: "b2,a1", mode: "analyse" };

const moves = ({ flow }) => flow.game.history.join(" ");
const recent = ({ flow }) => flow.recent.map((saved) => saved.moves.join(" "));
const resize = ({ flow }, name, value) =>
  flow.choose({ variant: withParameter(flow.form.setup.variant, name, value) });

/** Two tabs that both show the game `a1 b1`. */
async function twoTabs(t, attributes = {}) {
  const storage = memory();
  const a = visit(t, attributes, { storage });
  await a.play("a1 b1");
  return [a, visit(t, attributes, { storage }), storage];
}

test("reloading a tab keeps the moves that another has made since", async (t) => {
  const [a, b] = await twoTabs(t);
  await b.play("a2 b2");
  assert.equal(moves(a.reload()), "a1 b1 a2 b2");
});

test("a game that ended in one tab is not played on, or scored again, in the other", async (t) => {
  const [a, b, storage] = await twoTabs(t);
  await b.play("a2 b2 a3");
  a.flow.play("c3");
  assert.equal(moves(a), QUICK_WIN);
  assert.equal(a.events.filter(({ type }) => type === "end").length, 0);
  assert.equal(a.reload().flow.match.ending.winner, "x");
  assert.equal(visit(t, {}, { storage }).flow.scores.of(BOARD).length, 1);
});

test("a tab follows a game that goes on elsewhere, and leaves the computer's move to it", async (t) => {
  const [a, b] = await twoTabs(t);
  const asked = a.player.requests.length;
  await b.play("a2");
  a.flow.sync.refresh();
  assert.deepEqual([moves(a), a.flow.match.paused], ["a1 b1 a2", "elsewhere"]);
  assert.equal(a.player.requests.length, asked);
  await b.play("b2");
  a.flow.sync.refresh();
  assert.ok(a.flow.match.awaitsHuman);
  assert.equal(b.flow.sync.refresh(), false, "following wrote nothing");
});

test("New game in a tab that is behind does not give up the other's game", async (t) => {
  const [a, b] = await twoTabs(t);
  await b.play("a2 b2");
  a.flow.start();
  assert.equal(moves(b.reload()), "a1 b1 a2 b2");
});

test("a level or timer chosen in another tab never reaches a running game", async (t) => {
  const storage = memory();
  let a = visit(t, {}, { storage });
  const b = visit(t, {}, { storage });
  a.flow.choose({ level: 1 });
  await a.play("a1 b1");
  b.flow.choose({ level: 8, clock: "5s" });
  a = a.reload().reload();
  assert.equal(a.flow.match.clock.control, null);
  await a.play("a2 b2 a3");
  assert.equal(a.flow.scores.of(BOARD)[0].level, 1);
});

test("two tabs each come back to a game of their own", async (t) => {
  const storage = memory();
  const [a, b] = [visit(t, {}, { storage }), visit(t, {}, { storage })];
  await a.play("a1 b1");
  await b.play("c3 b2");
  assert.deepEqual([moves(a.reload()), moves(b.reload())], ["a1 b1", "c3 b2"]);
});

test("a link's position does not come back under another game", async (t) => {
  let tab = visit(t, LINK, { storage: memory() });
  tab.flow.leaveStudy();
  tab.flow.pick("gomoku");
  await tab.play("h8 h9");
  tab = tab.reload();
  assert.equal(moves(tab), "h8 h9");
  tab.flow.newGame();
  assert.equal(tab.flow.game.position, new Game("gomoku").position);
  await tab.play("a1");
  tab = tab.reload();
  assert.deepEqual([moves(tab), tab.flow.stores.device.fault], ["a1", undefined]);
});

test("playing from a link keeps one's own game, and the link still opens what it names", async (t) => {
  const [, , storage] = await twoTabs(t);
  const link = visit(t, LINK, { storage });
  link.flow.playFrom(link.flow.game);
  await link.play("c3");
  assert.equal(moves(link.reload()), "b2 a1 c3");
  assert.equal(moves(visit(t, {}, { storage })), "a1 b1");
  const again = visit(t, LINK, { storage });
  assert.deepEqual([again.flow.screen.kind, moves(again)], ["study", "b2 a1"]);
});

test("Play from here keeps the unfinished game", async (t) => {
  const [a, , storage] = await twoTabs(t);
  a.flow.learn("analyse");
  a.flow.study.play("c3");
  a.flow.playFrom(a.flow.game);
  assert.equal(moves(visit(t, {}, { storage })), "a1 b1");
  a.flow.reopen(a.flow.wayBack);
  assert.equal(moves(a), "a1 b1");
});

for (const attributes of [{}, LINK]) {
  for (const act of ["newGame", "quit"]) {
    test(`after Play from here, ${act} leads to an empty board: ${JSON.stringify(attributes)}`, async (t) => {
      const tab = visit(t, attributes, { storage: memory() });
      tab.flow.learn("analyse");
      tab.flow.study.play("c3");
      tab.flow.playFrom(tab.flow.game);
      for (const { flow } of [tab.reload(), tab]) {
        flow[act]();
        assert.equal(flow.game.position, new Game(BOARD).position);
      }
    });
  }
}

for (const act of ["newGame", "quit"]) {
  test(`${act} can be undone, also when pressed twice, and the game is still ranked`, async (t) => {
    const tab = visit(t, { level: 2 });
    await tab.play("a1 b1");
    tab.flow[act]();
    tab.flow[act]();
    tab.flow.reopen(tab.flow.wayBack);
    assert.deepEqual([moves(tab), tab.flow.wayBack], ["a1 b1", undefined]);
    await tab.play("a2 b2 a3");
    assert.equal(tab.flow.scores.of(BOARD).length, 1);
  });
}

for (const act of ["newGame", "quit"]) {
  test(`${act} after a finished game has a way back, which scores nothing twice`, async (t) => {
    const tab = visit(t);
    await tab.play(QUICK_WIN);
    tab.flow[act]();
    tab.flow.reopen(tab.flow.wayBack);
    assert.deepEqual([moves(tab), tab.flow.match.ending.winner], [QUICK_WIN, "x"]);
    assert.deepEqual([tab.flow.wayBack, tab.flow.scores.of(BOARD).length], [undefined, 1]);
  });
}

test("the way back is offered until the first move, and then among the recent games", async (t) => {
  const tab = visit(t, {}, { storage: memory() });
  tab.flow.start();
  tab.flow.newGame();
  assert.equal(tab.flow.wayBack, undefined, "an empty board is no loss");
  await tab.play("a1 b1");
  tab.flow.newGame();
  await tab.play("c3");
  assert.equal(tab.flow.wayBack, undefined);
  assert.deepEqual(recent(tab.reload()), ["a1 b1"]);
});

test("a game is not written over while the shelf cannot take it", async (t) => {
  const storage = memory({ "plyground:shelf": '{"version":2}' });
  await visit(t, { variant: "gomoku" }, { storage }).play("h8");
  await visit(t, {}, { storage }).play("b2");
  assert.equal(moves(visit(t, { variant: "gomoku" }, { storage })), "h8");
});

test("a damaged game on the shelf is refused, and the game on show stays", async (t) => {
  const storage = memory();
  const tab = visit(t, {}, { storage });
  await tab.play("a1 b1");
  tab.flow.newGame();
  storage.setItem("plyground:shelf", storage.getItem("plyground:shelf").replace('"b1"', '"a1"'));
  const { match } = tab.flow;
  assert.throws(() => tab.flow.reopen(tab.flow.wayBack), { code: "illegal-move" });
  assert.equal(tab.flow.match, match);
});

test("a reload in Review keeps the finished game, and the end card under it", async (t) => {
  let tab = visit(t, {}, { storage: memory() });
  await tab.play(QUICK_WIN);
  tab.flow.learn("review");
  tab.flow.study.go(3);
  tab = tab.reload();
  assert.deepEqual([tab.flow.study.tab, tab.flow.game.future], ["review", ["b2", "a3"]]);
  tab.flow.leaveStudy();
  assert.equal(tab.flow.match.ending.winner, "x");
  assert.equal(tab.events.filter(({ type }) => type === "end").length, 0);
  assert.equal(tab.flow.scores.of(BOARD).length, 1);
});

test("an edited position outlasts a reload, and Back to play", (t) => {
  const draft = { variant: BOARD, cells: "xxxooo...", turn: "x" };
  let tab = visit(t, {}, { storage: memory() });
  tab.flow.learn("analyse");
  tab.flow.study.showTab("edit");
  tab.flow.study.edit(draft);
  tab = tab.reload();
  assert.deepEqual([tab.flow.study.tab, tab.flow.study.draft], ["edit", draft]);
  tab.flow.leaveStudy();
  tab.flow.reopen(tab.flow.recent[0].id);
  assert.deepEqual(tab.flow.study.draft, draft);
});

test("moves tried after an unfinished game are kept, but are no part of it", async (t) => {
  let tab = visit(t, {}, { storage: memory() });
  await tab.play("a1 b1");
  tab.flow.learn("analyse");
  tab.flow.study.play("c3");
  tab = tab.reload();
  assert.equal(moves(tab), "a1 b1 c3");
  tab.flow.study.showTab("review");
  assert.deepEqual([moves(tab), tab.flow.game.future], ["a1 b1", []]);
});

test("moves entered on an empty board are the game that Review goes over", (t) => {
  const tab = visit(t, { mode: "analyse" });
  for (const move of ["a1", "b1"]) tab.flow.study.play(move);
  tab.flow.study.showTab("review");
  assert.equal(moves(tab), "a1 b1");
});

test("a study that two tabs change is kept both ways", (t) => {
  const storage = memory();
  const a = visit(t, {}, { storage });
  a.flow.learn("analyse");
  a.flow.study.play("a1");
  const b = visit(t, {}, { storage });
  b.flow.reopen(a.flow.study.id);
  b.flow.study.play("b1");
  a.flow.study.play("c1");
  assert.deepEqual(recent(visit(t, {}, { storage })), ["a1 c1", "a1 b1"]);
});

test("Clear can be undone, after a reload too, beside scores made since", async (t) => {
  freezeTime(t);
  let tab = visit(t, {}, { storage: memory() });
  await tab.play(QUICK_WIN);
  tab.flow.scores.clear(BOARD);
  tab = tab.reload();
  t.mock.timers.tick(1);
  tab.flow.newGame();
  await tab.play(QUICK_WIN);
  assert.equal(tab.flow.scores.of(BOARD).length, 1);
  tab.flow.scores.restore(BOARD);
  assert.deepEqual([tab.flow.scores.of(BOARD).length, tab.flow.scores.clearedFrom(BOARD)], [2, 0]);
});

test("an import leaves a listed score's name, and caps the others'", async (t) => {
  const { flow, play } = visit(t);
  await play(QUICK_WIN);
  flow.sign("Mine");
  const [own] = flow.scores.of(BOARD);
  const file = [
    { ...own, name: "Theirs" },
    { ...own, name: "🎲".repeat(99), at: own.at + 1 },
  ];
  assert.equal(flow.scores.import(encode("scores", { [BOARD]: file })), 1);
  const names = flow.scores.of(BOARD).map(({ name }) => name);
  assert.deepEqual(names, ["Mine", "🎲".repeat(40)]);
});

test("resizing gomoku leaves the choices of both gomoku and k in a row", (t) => {
  let tab = visit(t, {}, { storage: memory() });
  tab.flow.pick("mnk");
  tab.flow.choose({ level: 2 });
  tab.flow.pick("gomoku");
  resize(tab, "width", "13");
  tab = tab.reload();
  assert.deepEqual([tab.flow.game.variant, tab.flow.form.entry], ["mnk:13x15x5", null]);
  tab.flow.pick("mnk");
  assert.deepEqual([tab.flow.game.variant, tab.flow.form.setup.level], ["mnk:6x6x4", 2]);
  tab.flow.pick("gomoku");
  assert.equal(tab.flow.game.variant, "mnk:15x15x5");
});

test("shrinking a board to 3×3 leaves tic-tac-toe's choices, and hides no rule", (t) => {
  const tab = visit(t, {}, { storage: memory() });
  tab.flow.choose({ level: 3 });
  tab.flow.pick("mnk");
  resize(tab, "rule", "exact");
  resize(tab, "width", "3");
  resize(tab, "height", "3");
  assert.equal(tab.flow.game.variant, BOARD);
  tab.flow.pick("tictactoe");
  assert.equal(tab.flow.form.setup.level, 3);
});

test("a hidden rule that an older page stored for tic-tac-toe is dropped", (t) => {
  const setup = { ...visit(t).flow.form.setup, variant: "mnk:3x3x3:exact", level: 2 };
  const settings = encode("settings", { game: "tictactoe", setups: { tictactoe: setup } });
  const { flow } = visit(t, {}, { storage: memory({ "plyground:settings": settings }) });
  assert.deepEqual([flow.game.variant, flow.form.setup.level], [BOARD, 2]);
});

test("two tabs keep each other's choices for different games", (t) => {
  const storage = memory();
  const [a, b] = [visit(t, {}, { storage }), visit(t, {}, { storage })];
  a.flow.choose({ level: 2 });
  b.flow.pick("gomoku");
  const { flow } = visit(t, {}, { storage });
  flow.pick("tictactoe");
  assert.equal(flow.form.setup.level, 2);
});

test("a clock is handed back and forth, even if no time passes between", async (t) => {
  freezeTime(t);
  const [a, b] = await twoTabs(t, { clock: "1+0" });
  for (const [taker, giver] of [
    [b, a],
    [a, b],
    [b, a],
  ]) {
    taker.flow.match.pause(false);
    giver.flow.sync.refresh();
    assert.deepEqual(
      [giver.flow.match.paused, giver.flow.match.clock.running],
      ["elsewhere", null],
    );
  }
});
