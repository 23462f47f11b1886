import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../../www/src/engine/game.ts";
import { readAttributes } from "../../www/src/play/attributes.ts";
import { movesOf } from "../../www/src/play/lines.ts";
import { sharedFrom } from "../../www/src/play/sharing.ts";
import { Study } from "../../www/src/play/study.ts";
import { linkTo, studyInLink } from "../../www/src/study/link.ts";
import { visit } from "./support.mjs";

const FORK = "mnk:3x3x3 ..o/ox./x.. x";
const sharedOf = (study) => sharedFrom(study.game, study);

test("moves taken back in a match are not shared, but those ahead in an analysis are", () => {
  const game = replay("tictactoe", ["b2", "a1", "c3"], 1);
  assert.deepEqual(movesOf(sharedFrom(game, null).game), ["b2"]);
  assert.deepEqual(movesOf(sharedOf(new Study({ mode: "analyse", game })).game), [
    "b2",
    "a1",
    "c3",
  ]);
});

test("a puzzle is shared without the moves that were tried, played or undone", () => {
  const study = new Study({ mode: "puzzle", game: replay(FORK, []), given: true });
  for (const at of [0, 2]) {
    study.setPuzzle({ goal: 2 }, replay(FORK, ["b1", "c1"], at));
    const { game, isPuzzle } = sharedOf(study);
    assert.deepEqual([game.position, movesOf(game), isPuzzle], [FORK, [], true]);
  }
});

test("a puzzle's link keeps its theme, whether it is pasted or opened as a page", (t) => {
  globalThis.location = new URL("https://example.org/");
  t.after(() => delete globalThis.location);
  const game = replay("gomoku", ["h8", "a1", "i8", "a2"]);
  for (const theme of ["fours", "defence"]) {
    const study = new Study({ mode: "puzzle", game, given: true });
    study.setPuzzle({ goal: 4, theme }, replay(game.position, []));
    const link = linkTo(sharedOf(study));
    assert.equal(new Study(studyInLink(link)).puzzle.theme, theme);
    const fields = Object.fromEntries(new URLSearchParams(link.split("#")[1]));
    assert.equal(visit(t, fields).flow.study.puzzle.theme, theme);
  }
});

test("a theme without a position asks for such puzzles, of the games that have them", (t) => {
  const { flow } = visit(t, { mode: "puzzle", variant: "gomoku", puzzle: "fours" });
  assert.equal(flow.study.puzzle.chosen, "fours");
  flow.pick("konane");
  assert.equal(flow.study.puzzle.chosen, undefined);
  assert.throws(
    () => readAttributes({ variant: "konane", puzzle: "fours" }),
    /puzzle: "fours" is not one of win, defence/,
  );
});

test("the open editor shares its position, or says why that is none", () => {
  const study = new Study({ mode: "analyse", game: replay("tictactoe", ["b2"]) });
  study.showTab("edit");
  study.edit({ variant: "mnk:3x3x3", cells: "..oox.x..", turn: "x" });
  assert.equal(sharedOf(study).game.start, FORK);
  study.edit({ variant: "mnk:3x3x3", cells: "xxxooo...", turn: "x" });
  assert.throws(() => sharedOf(study), /one winner at most/);
  study.showTab("values");
  assert.deepEqual(sharedOf(study).game.history, ["b2"]);
});

test("moves taken back in a match do not come back in its analysis", async (t) => {
  const { flow, play } = visit(t, { variant: "tictactoe", mode: "two-players", autostart: "" });
  await play("b2 a1");
  flow.match.undo();
  flow.learn("analyse");
  assert.deepEqual(movesOf(flow.game), ["b2"]);
});
