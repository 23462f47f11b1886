// The host's `opponent` in a match, and the engine's thinking time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readAttributes } from "../../www/src/play/attributes.ts";
import { reconfigure } from "../../www/src/play/reconfigure.ts";
import { freezeTime, memory, QUICK_WIN, visit } from "./support.mjs";

const settled = () => new Promise(setImmediate);

/** A function whose answers the test gives. `host.current` is what the host has set. */
function scripted() {
  const asked = [];
  const host = {
    asked,
    current: (game, { signal }) =>
      new Promise((resolve, reject) => asked.push({ game, signal, resolve, reject })),
    opponent: () => host.current,
    async answer(move) {
      await settled();
      asked.at(-1).resolve(move);
      await settled();
    },
  };
  return host;
}

function hosted(t, attributes, options) {
  const host = scripted();
  const tab = visit(t, { autostart: true, ...attributes }, { opponent: host.opponent, ...options });
  const codes = () => tab.events.flatMap(({ error }) => error?.code ?? []);
  return { ...tab, host, codes };
}

test("it plays a whole game on a copy, which earns no score and never reaches the engine", async (t) => {
  const { flow, host, player, codes } = hosted(t);
  for (const [ply, move] of QUICK_WIN.split(" ").entries()) {
    if (ply % 2 === 0) flow.play(move);
    else await host.answer(move);
    host.asked.at(-1)?.game.undo();
  }
  assert.deepEqual([flow.game.history.join(" "), flow.match.winner], [QUICK_WIN, "first"]);
  assert.deepEqual([flow.scores.variants, player.requests, codes()], [[], [], []]);
  assert.equal(flow.banter.remark, null);
});

test("a throw or a bad answer leaves the game, stops the clock, and can be tried again", async (t) => {
  freezeTime(t);
  const { flow, host, events } = hosted(t, { clock: "10s" });
  const { match } = flow;
  flow.play("b2");
  for (const [act, code, message] of [
    [({ reject }) => reject(new Error("boom")), "opponent-failed", /^opponent: boom$/],
    [({ reject }) => reject(undefined), "opponent-failed", /undefined/],
    [({ resolve }) => resolve("b2"), "opponent-illegal", /b2/],
    [({ resolve }) => resolve("z9"), "opponent-illegal", /z9/],
    [({ resolve }) => resolve(undefined), "opponent-illegal", /expected a move.*undefined/],
  ]) {
    await settled();
    t.mock.timers.tick(1000);
    act(host.asked.at(-1));
    await settled();
    t.mock.timers.tick(60_000);
    const { error } = events.at(-1);
    assert.deepEqual([error.code, match.fault, match.isStalled], [code, error, true]);
    assert.match(error.message, message);
    assert.deepEqual([flow.game.history, match.ending], [["b2"], null]);
    flow.resume();
  }
  assert.equal(match.clock.left("second"), 5000);
  await host.answer("A1");
  assert.deepEqual([flow.game.history, match.fault], [["b2", "a1"], null]);
});

test("a value that is no function is named", async (t) => {
  const { flow } = visit(t, { autostart: true }, { opponent: () => "greedy" });
  flow.play("b2");
  await settled();
  assert.equal(flow.match.fault.message, 'opponent: expected a function, not "greedy"');
});

test("whatever ends its turn aborts the signal; an answer after that is late, and giving up is not", async (t) => {
  const enders = {
    undo: (flow) => flow.match.undo(),
    newGame: (flow) => flow.newGame(),
    quit: (flow) => flow.quit(),
    pause: (flow) => flow.match.pause(true),
    analysis: (flow) => flow.learn("analyse"),
    removal: (flow) => flow.suspend(),
  };
  for (const [name, end] of Object.entries(enders)) {
    for (const answers of [true, false]) {
      const { flow, host, codes } = hosted(t);
      flow.play("b2");
      await settled();
      end(flow);
      const [{ signal, resolve, reject }] = host.asked;
      const { position } = flow.game;
      assert.ok(signal.aborted, name);
      if (answers) resolve("a1");
      else reject(signal.reason);
      await settled();
      assert.deepEqual(codes(), answers ? ["opponent-late"] : [], name);
      assert.deepEqual([flow.game.position, flow.match?.fault ?? null], [position, null], name);
    }
  }
});

test("it loses on time, which is told once, whether it waits or blocks the thread", async (t) => {
  freezeTime(t);
  for (const pass of [
    (ms) => t.mock.timers.tick(ms),
    (ms) => t.mock.timers.setTime(Date.now() + ms),
  ]) {
    const { flow, host, codes } = hosted(t, { clock: "1s" });
    flow.play("b2");
    await settled();
    pass(1000);
    await host.answer("a1");
    assert.deepEqual([flow.game.history, flow.match.ending?.reason], [["b2"], "time"]);
    assert.deepEqual([flow.match.winner, codes()], ["first", ["opponent-late"]]);
  }
});

test("a new function takes the turn over, and without one the engine does", async (t) => {
  const { flow, host, player, codes } = hosted(t);
  const swap = (next) => {
    host.current = next;
    flow.changeOpponent();
    return settled();
  };
  flow.play("b2");
  await settled();
  await swap(() => "c3");
  await host.answer("a1");
  assert.deepEqual([flow.game.history, host.asked[0].signal.aborted], [["b2", "c3"], true]);
  await swap(() => new Promise(() => {}));
  flow.play("a3");
  await swap(null);
  await player.answer("c1");
  assert.deepEqual([flow.game.history.at(-1), flow.match.unranked, codes()], ["c1", true, []]);
});

test("after a reload the engine never moves for it unasked", async (t) => {
  for (const comesBack of [true, false]) {
    const { flow, host, reload } = hosted(t, {}, { storage: memory() });
    flow.play("b2");
    await settled();
    const { current } = host;
    host.current = null;
    const next = reload();
    await settled();
    assert.deepEqual([next.flow.match.paused, next.player.requests], ["unattended", []]);
    if (comesBack) {
      host.current = current;
      next.flow.changeOpponent();
      await host.answer("a1");
    } else {
      next.flow.match.pause(false);
      await next.player.answer("a1");
    }
    assert.deepEqual([next.flow.game.history, next.flow.match.unranked], [["b2", "a1"], true]);
  }
});

test("it is asked for each action of an opening, and for both seats of a watched game", async (t) => {
  const club = hosted(t, { variant: "mnk:9x9x5:swap2", first: "computer" });
  for (const square of ["e5", "e6", "g7"]) await club.host.answer(square);
  for (const action of ["more", "a1", "a2"]) club.flow.play(action);
  await club.host.answer("black");
  assert.deepEqual(club.host.asked.at(-1).game.choices, ["black", "white"]);
  assert.deepEqual([club.flow.match.humanSide, club.flow.match.awaitsHuman], ["o", true]);

  // X forks with its third move, which would stop the engine's game.
  const { flow, host } = hosted(t, { mode: "watch" });
  for (const move of "a1 b1 b2 c3 a3 a2 c1".split(" ")) await host.answer(move);
  assert.equal(flow.match.ending.reason, "line");
});

test("a new thinking time holds for the game under way, and through a reload", (t) => {
  const asked = { variant: "gomoku", level: 8, autostart: true };
  const storage = memory();
  const { flow, player } = visit(t, asked, { storage });
  assert.ok(reconfigure(flow, readAttributes({ ...asked, think: 10 })));
  flow.play("h8");
  assert.equal(player.requests[0].limits.timeMs, 10_000);
  const { match } = visit(t, { ...asked, think: 10 }, { storage }).flow;
  assert.deepEqual([match.game.history, match.setup.think], [["h8"], 10]);
});

test("more thinking time is for the top level, and stays within the clock", (t) => {
  for (const [attributes, timeMs] of [
    [{ level: 8 }, undefined],
    [{ level: 8, think: 10 }, 10_000],
    [{ level: 7, think: 10 }, undefined],
    [{ level: 8, think: 10, clock: "60s" }, 10_000],
    [{ level: 8, think: 10, clock: "8s" }, 4000],
    [{ level: 8, clock: "60s" }, 1000],
  ]) {
    const asked = { variant: "gomoku", first: "computer", autostart: true, ...attributes };
    const { player, reload } = visit(t, asked, { storage: memory() });
    assert.ok(Math.abs((player.requests[0].limits.timeMs ?? 0) - (timeMs ?? 0)) < 500);
    assert.equal(reload().flow.match.setup.think, attributes.think);
  }
});
