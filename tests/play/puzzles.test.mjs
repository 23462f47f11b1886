// The puzzles' rating, streak and comebacks, and the reading of a set.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../www/src/engine/index.ts";
import { entryNamed } from "../../www/src/families/index.ts";
import { translator } from "../../www/src/kit/messages/index.ts";
import { puzzleMessages } from "../../www/src/kit/messages/puzzle.ts";
import { PuzzleProgress, today, todaysSeed } from "../../www/src/play/puzzle-progress.ts";
import { readSet } from "../../www/src/study/puzzle/set.ts";
import { following } from "../../www/src/study/puzzle/supply.ts";
import { kindNear } from "../../www/src/study/puzzle/themes.ts";
import { freezeTime, memory, visit } from "./support.mjs";

const HOUR = 3_600_000;
const GAME = entryNamed("tictactoe");
const FORK = "mnk:3x3x3 ..o/ox./x.. x";
const CORNER = "mnk:3x3x3 x../.../... o";

const recordOf = (t, storage = memory()) =>
  new PuzzleProgress(visit(t, {}, { storage }).flow.progress);

const attempt = (position, puzzle) => ({
  game: new Game(position),
  puzzle: { seed: 1, difficulty: 2, goal: 2, ...puzzle },
});

const todays = (puzzle) => attempt(FORK, { seed: todaysSeed(), day: today(), ...puzzle });

function inZone(t, zone) {
  const before = process.env.TZ;
  process.env.TZ = zone;
  t.after(() => (before ? Object.assign(process.env, { TZ: before }) : delete process.env.TZ));
  freezeTime(t);
  return (time) => t.mock.timers.setTime(Date.parse(time));
}

test("only the first try at a puzzle is rated, in whichever tab, and a given one never", (t) => {
  freezeTime(t);
  const storage = memory();
  const [record, other] = [recordOf(t, storage), recordOf(t, storage)];
  record.note(attempt(FORK), false);
  const fallen = record.rating(GAME);
  assert.equal(record.change(attempt(FORK)), fallen.rating - 1100);
  assert.ok(fallen.rating < 1000);
  t.mock.timers.tick(1000);
  other.note(attempt(FORK), true);
  other.note(attempt(CORNER, { seed: null }), true);
  assert.deepEqual(record.rating(GAME), fallen);
  other.note(attempt(CORNER), true);
  assert.ok(record.rating(GAME).rating > fallen.rating);
  assert.equal(record.rating(entryNamed("gomoku")).tries, 0);
});

test("a missed puzzle comes back until it is solved twice running, and is not rated again", (t) => {
  freezeTime(t);
  const record = recordOf(t);
  const dueAfter = (hours) => {
    t.mock.timers.tick(hours * HOUR);
    return record.due("mnk:3x3x3").map(({ position, theme, round }) => [position, theme, round]);
  };
  const again = (round, solved) => record.note(attempt(CORNER, { seed: null, round }), solved);
  record.note(attempt(FORK), true);
  record.note(attempt(CORNER, { theme: "defence" }), false);
  const rating = record.rating(GAME);
  assert.deepEqual(dueAfter(11), []);
  assert.deepEqual(dueAfter(1), [[CORNER, "defence", 1]]);
  const next = following({ seed: 1, difficulty: 2 }, new Game(FORK), record);
  assert.deepEqual([next.source.start, next.theme, next.round], [CORNER, "defence", 1]);
  again(1, false);
  t.mock.timers.tick(1000);
  again(1, true);
  assert.deepEqual(dueAfter(12), [[CORNER, "defence", 2]]);
  again(2, true);
  assert.deepEqual(dueAfter(95), []);
  assert.deepEqual(dueAfter(1), [[CORNER, "defence", 3]]);
  again(3, true);
  assert.deepEqual(dueAfter(10_000), []);
  assert.deepEqual(record.rating(GAME), rating);
});

test("a streak counts the player's own days, wherever UTC's midnight falls", (t) => {
  const at = inZone(t, "Pacific/Honolulu");
  const record = recordOf(t);
  // The first two are two days apart in UTC, and the last two are one puzzle.
  for (const time of ["03T13:00", "04T15:00", "05T09:00"]) {
    at(`2031-03-${time}-10:00`);
    record.note(todays(), true);
    record.note(todays(), true);
  }
  assert.equal(record.streak, 3);
  at("2031-03-06T23:59-10:00");
  assert.equal(record.streak, 3);
  const late = todays();
  at("2031-03-07T00:01-10:00");
  assert.equal(record.streak, 0);
  record.note(late, true);
  assert.equal(record.streak, 4);
  record.note(todays({ shown: true }), true);
  record.note(attempt(CORNER), true);
  assert.equal(record.streak, 4);
});

test("a day's puzzle whose solution was seen counts in no tab, but another of that day does", (t) => {
  freezeTime(t);
  const storage = memory();
  recordOf(t, storage).note(todays({ shown: true, hints: 1 }), false);
  const record = recordOf(t, storage);
  record.note(todays(), true);
  assert.deepEqual([record.streak, record.resultOf(todays())], [0, undefined]);
  record.note({ ...todays(), game: new Game(CORNER) }, true);
  assert.equal(record.streak, 1);
});

test("a streak outlasts a day of 23 hours, and a flight to yesterday", (t) => {
  const at = inZone(t, "Europe/Berlin");
  const record = recordOf(t);
  for (const time of ["29T23:30+01:00", "30T00:30+01:00", "31T00:30+02:00"]) {
    at(`2031-03-${time}`);
    record.note(todays(), true);
  }
  assert.equal(record.streak, 3);
  process.env.TZ = "America/Los_Angeles";
  assert.equal(record.streak, 3);
});

test("a day's result is the first, and setting the puzzle afresh does not hide a miss", (t) => {
  freezeTime(t);
  const record = recordOf(t);
  record.note(todays({ mistakes: 1 }), false);
  assert.equal(record.resultOf(todays()), undefined);
  record.note(todays(), true);
  t.mock.timers.tick(1000);
  record.note(todays({ mistakes: 4, hints: 2 }), true);
  assert.deepEqual(record.resultOf(todays()), { mistakes: 1, hints: 0 });
});

test("the rating chooses a kind of puzzle that the board can hold", () => {
  const near = (variant, rating) => Object.values(kindNear(variant, rating, () => 0));
  assert.deepEqual(near("gomoku", 500), ["win", 1]);
  assert.deepEqual(near("gomoku", 2400), ["fours", 4]);
  assert.deepEqual(near("konane:8x8", 2400), ["win", 4]);
  assert.deepEqual(near("tictactoe", 2400), ["win", 3]);
});

const words = translator(() => ({})).with(puzzleMessages);
const read = (text, encoding) => readSet(words, new Uint8Array(Buffer.from(text, encoding)));

test("a list gives its positions, and names each line that is left out", () => {
  const lines = [
    "\ufeff# Week 1",
    `${FORK}  # <b>Fork</b> #1`,
    "",
    "mnk:3x3x3 ..o/ox/x.. x",
    `Defence\t${CORNER}`,
    "homework",
    "mnk:3x3x3 xxx/oo./... o",
  ];
  for (const encoding of ["utf8", "utf16le"]) {
    const { tasks, problems } = read(lines.join("\r\n"), encoding);
    assert.deepEqual(tasks, [
      { position: FORK, theme: undefined, title: "<b>Fork</b> #1" },
      { position: CORNER, theme: "defence", title: undefined },
    ]);
    assert.deepEqual(
      problems.map((problem) => /^Line (\d) is left out: ./.exec(problem)[1]),
      ["4", "6", "7"],
    );
  }
  const { tasks, problems } = read(`${FORK}\n`.repeat(203));
  assert.deepEqual([tasks.length, /: 3\.$/.test(problems)], [200, true]);
});

test("a file of games gives each set-up or last position, and tells of the others", () => {
  const games = [
    `${FORK}\n[Name "Fork"]\nb1 c1 b3`,
    "tictactoe\na3",
    "tictactoe\na1 a1",
    "tictactoe\na1 b1 a2 b2 a3",
  ];
  const { tasks, problems } = read(games.join("\n\n"));
  assert.deepEqual(tasks, [
    { position: FORK, title: "Fork" },
    { position: CORNER, title: undefined },
  ]);
  assert.equal(problems.length, 2);
  assert.match(problems[0], /already taken/);
  assert.match(problems[1], /the game is over/);
  const sgf = read("(;GM[4]SZ[15]AB[hh][ih]AW[aa][ba]PL[B])(;GM[4]SZ[15];B[hh])");
  assert.deepEqual([sgf.tasks.length, sgf.problems], [2, []]);
  for (const junk of ["", "%PDF-1.7"]) {
    assert.deepEqual([read(junk).tasks, read(junk).problems.length], [[], 1]);
  }
});
