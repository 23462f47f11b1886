import assert from "node:assert/strict";
import { test } from "node:test";
import { topicsOf } from "../../www/src/study/lesson.ts";

const points = [0.5, 0.3, 0.6, 0.3, 0.3, 0.05, 1];
const mistake = (index, blunder = false) => ({ index, side: "xo"[index % 2], blunder });
const turn = (index, cause) => ({ index, side: "xo"[index % 2], cause });
const topics = (mistakes, turningPoint, win) =>
  topicsOf({ points, mistakes, turningPoint }, win).map(({ index }) => index);
const ON_TIME = { winner: "o", reason: "time" };

test("the lesson of a loss on time is the loser's gravest mistake, never the winner's", () => {
  const mistakes = [mistake(0), mistake(2), mistake(4, true), mistake(5, true)];
  assert.equal(topics(mistakes, turn(5, "thrown-away"))[0], 5);
  assert.deepEqual(topics(mistakes, turn(5, "thrown-away"), ON_TIME), [4, 2, 0]);
  assert.deepEqual(topics([mistake(5, true)], turn(5, "thrown-away"), ON_TIME), []);
});

test("a move that was no mistake explains a fork, but not a fallen flag", () => {
  assert.deepEqual(topics([], turn(2, "decline"), { winner: "o", reason: "fork" }), [2]);
  assert.deepEqual(topics([], turn(2, "decline"), ON_TIME), []);
});
