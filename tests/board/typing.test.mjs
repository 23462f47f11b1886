import assert from "node:assert/strict";
import { test } from "node:test";
import { characterOf } from "../../www/src/board/characters.ts";
import { NO_INPUT } from "../../www/src/board/state.ts";
import { carryOver, endPause, enter, pauseLength, type } from "../../www/src/board/typing.ts";
import { empty, JUMPS, marks } from "./views.mjs";

const THINKING = { ...empty(3), moves: [] };
const PAUSE = Symbol("pause");

/** What comes of `steps`: text to type, in which a line break is Enter, pauses and new views. */
function outcomeOf(view, ...steps) {
  const log = [];
  const options = {
    onMove: (move) => log.push(move),
    onCell: (cell) => log.push(cell),
    announce: (text) => text.startsWith("picked") || log.push(text),
    t: (key, { move }) => `${key.replace("board.", "")} ${move}`,
  };
  const state = { ...NO_INPUT, view, cursor: 0, dropped: null, options };
  for (const step of steps) {
    if (typeof step === "string") {
      for (const key of step) key === "\n" ? enter(state) : type(state, key);
    } else if (step === PAUSE) {
      if (pauseLength(state) !== null) endPause(state);
    } else {
      state.view = step;
      carryOver(state);
    }
  }
  return log;
}

test("a square beyond the last file is refused, and its digit is no cell key", () => {
  assert.deepEqual(outcomeOf(empty(3), "d1"), ["illegal d1"]);
  assert.deepEqual(outcomeOf(empty(3), "z95"), ["illegal z9", "illegal z95"]);
  assert.deepEqual(outcomeOf(empty(15), "hp8"), ["illegal p8"]);
});

test("a digit straight after a typed square is no cell key", () => {
  const after = marks("...", "...", "x..");
  assert.deepEqual(outcomeOf(empty(3), "a1", after, "2\n"), ["a1", "illegal a12"]);
  assert.deepEqual(outcomeOf(empty(3), "a1", after, PAUSE, "2"), ["a1", "b3"]);
  assert.deepEqual(outcomeOf(empty(3), "a1 25"), ["a1", "b3", "b2"]);
});

test("a stray letter is forgotten after a pause, and a file is not", () => {
  assert.deepEqual(outcomeOf(empty(3), "x", PAUSE, "5"), ["b2"]);
  assert.deepEqual(outcomeOf(empty(3), "x", PAUSE, "\n"), ["a3"]);
  assert.deepEqual(outcomeOf(empty(3), "c", PAUSE, "1"), ["c1"]);
});

test("a square beyond the last rank is refused, and its start is not played", () => {
  for (const [side, square] of [
    [15, "h20"],
    [15, "h16"],
    [19, "h20"],
    [20, "h21"],
    [9, "e10"],
    [8, "a11"],
  ]) {
    assert.deepEqual(outcomeOf(empty(side), `${square}\n`), [`illegal ${square}`]);
  }
});

test("the second rank is played by Enter, or by the next square", () => {
  assert.deepEqual(outcomeOf(empty(15), "h2\ng2f2 e3"), ["h2", "g2", "f2", "e3"]);
});

test("a rank may have a leading zero", () => {
  assert.deepEqual(outcomeOf(empty(3), "b01"), ["b1"]);
  assert.deepEqual(outcomeOf(empty(15), "h08"), ["h8"]);
});

test("a square is finished across a change of position", () => {
  const answered = marks("...", ".o.", "...");
  assert.deepEqual(outcomeOf(THINKING, "c", answered, "1"), ["c1"]);
  assert.deepEqual(outcomeOf(empty(3), "c", THINKING, answered, "1"), ["c1"]);
});

test("a square finished out of turn is refused, and not kept for later", () => {
  assert.deepEqual(outcomeOf(THINKING, "c1", empty(3), "\n"), ["notNow c1"]);
  assert.deepEqual(outcomeOf({ ...empty(15), moves: [] }, "h1", empty(15), "g7"), ["g7"]);
});

test("the Enter after a typed move does nothing, and the next one acts", () => {
  const after = marks("...", ".x.", "...");
  assert.deepEqual(outcomeOf(empty(3), "b2", after, "\n"), ["b2"]);
  assert.deepEqual(outcomeOf(empty(3), "5", THINKING, after, "\n\n"), ["b2", "illegal b2"]);
  assert.deepEqual(outcomeOf(JUMPS, "a1-c1\n"), ["a1-c1"]);
  assert.deepEqual(outcomeOf({ ...empty(3), editing: true }, "a3\n"), [0]);
});

test("a key means its ASCII character, or else the one in its place on a US keyboard", () => {
  for (const [layout, code, key, meaning, shiftKey = false] of [
    ["Russian", "KeyH", "р", "h"],
    ["Russian, with Shift", "KeyH", "Р", "h", true],
    ["Russian", "Comma", "б", ","],
    ["Russian", "Period", "ю", "."],
    ["Russian", "Slash", ".", "."],
    ["Greek", "KeyQ", ";", "q"],
    ["Hebrew", "KeyQ", "/", "q"],
    ["Arabic", "KeyB", "لا", "b"],
    ["Arabic", "Digit8", "٨", "8"],
    ["Persian", "Numpad3", "۳", "3"],
    ["Hindi", "KeyD", "्", "d"],
    ["Thai", "Digit2", "/", "2"],
    ["Thai, with Shift", "Digit2", "๑", "1", true],
    ["Korean", "KeyH", "ㅗ", "h"],
    ["Japanese", "KeyH", "ｈ", "h"],
    ["Japanese", "Minus", "ー", "-"],
    ["an input method", "KeyH", "Process", "h"],
    ["an input method", "Digit8", "Process", "8"],
    ["Turkish", "KeyI", "ı", "i"],
    ["French", "KeyQ", "a", "a"],
    ["French", "KeyM", ",", ","],
    ["French", "Digit8", "_", "8"],
    ["French, with Shift", "Digit8", "8", "8", true],
    ["French", "Backquote", "²", "²"],
    ["Czech", "Digit2", "ě", "2"],
    ["Dvorak", "KeyJ", "h", "h"],
    ["Dvorak", "KeyW", ",", ","],
    ["Dvorak", "Comma", "w", "w"],
    ["US, with Shift", "Digit1", "!", "!", true],
    ["US, without Num Lock", "Numpad4", "ArrowLeft", "ArrowLeft"],
    ["a keyboard on the screen", "", "H", "h"],
  ]) {
    assert.equal(characterOf({ code, key, shiftKey }), meaning, `${layout}: ${key}`);
  }
});
