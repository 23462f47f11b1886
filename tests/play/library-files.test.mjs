// Files of games into the library and out of it, and the backup.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/support/shell.mjs";
import { GameTree } from "../../www/src/engine/index.ts";
import { annotate } from "../../www/src/engine/tree-edits.ts";
import { exportGames } from "../../www/src/play/library/exporting.ts";
import { storing } from "../../www/src/play/library/importing.ts";
import { Report } from "../../www/src/play/library/report.ts";
import { read } from "../../www/src/study/reading.ts";
import { device, fillDatabase, names, remarks, sgf } from "./library-support.mjs";
import { QUICK_WIN } from "./support.mjs";

const counts = ({ added, known }) => [added, known];
const text = (path) => readFileSync(inRoot(path), "utf8");

test("every refused file or game and every notice is reported, and importing twice adds nothing", async (t) => {
  const tab = device(t).open();
  const files = {
    "three.sgf": `${sgf(1)}(;GM[4]SZ[15];B[aa];W[aa])${sgf(2)}`,
    "picture.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]),
    "empty.txt": "",
    "bare.txt": "h8 i9",
    "again.sgf": sgf(1),
    "many.sgf": Array.from({ length: 205 }, (_, i) => sgf(i, "GN[many]")).join("\n"),
  };
  const report = await tab.import(files);
  assert.deepEqual(counts(report), [208, 1]);
  assert.deepEqual(remarks(report).sort(), [
    "bare.txt notice.assumed",
    "empty.txt bad-record",
    "picture.png bad-record",
    "three.sgf notice.game-left-out",
  ]);
  assert.equal(report.remarks.filter(({ isLoss }) => isLoss).length, 3);
  const listed = await tab.list();
  assert.deepEqual(
    listed.slice(0, 4).map(({ file }) => file),
    ["three.sgf", "three.sgf", "bare.txt", "many.sgf"],
  );

  await tab.library.open(listed[0].id);
  tab.flow.study.go(1);
  tab.flow.leaveStudy();
  assert.deepEqual(counts(await tab.import(files)), [0, 209]);
  await tab.library.setDeleted([listed[1].id], true);
  assert.deepEqual(counts(await tab.import(files)), [1, 208], "it takes a game out of the bin");
  assert.equal((await tab.list()).length, 208);
});

test("each game that storage refuses is reported", async (t) => {
  const tab = device(t).open();
  fillDatabase(t);
  const report = await tab.import({ "a.sgf": sgf(1) + sgf(2) });
  assert.deepEqual(
    [counts(report), remarks(report)],
    [
      [0, 0],
      ["a.sgf 1 full", "a.sgf 2 full"],
    ],
  );
});

test("an export opens again with every note, and a match has its players and result", async (t) => {
  const tab = device(t).open();
  await tab.import({
    "a.sgf":
      "(;GM[4]SZ[15]RU[Freestyle]CA[UTF-8]PB[中村 <b>]KM[6.5];B[hh]C[a \\] b](;W[ig])(;W[hg]TE[1]))",
    "b.txt": "konane:6x6 c2-c4 {Too soon.}\nkonane:6x6 a4-c4",
  });
  await tab.play(QUICK_WIN);
  const ids = await tab.library.find({});
  const { files, damaged } = await exportGames(tab.library, ids, names);
  assert.deepEqual(
    [damaged, ...files.map(({ format, records }) => [format, records.length])],
    [0, ["sgf", 2], ["text", 2]],
  );
  const [match] = GameTree.read(files[0].records[0]);
  const { black, white, result } = match.info;
  assert.deepEqual(
    [black, white, result, match.game().history.join(" ")],
    ["Ana", "Onyx", "B+", QUICK_WIN],
  );
  const again = Object.fromEntries(files.map(({ format, records }) => [format, records.join("")]));
  assert.deepEqual(counts(await tab.import(again)), [0, 4]);
  const [record] = files[0].records;
  const edited = { named: record.replace("Ana", "Bo"), noted: record.replace(")", "C[Quick.])") };
  assert.deepEqual(counts(await tab.import(edited)), [2, 0]);
});

test("an export counts the position that is still in the editor, and a backup has it", async (t) => {
  const tab = device(t).open();
  await tab.play(QUICK_WIN);
  tab.flow.learn("analyse");
  tab.flow.study.edit({ variant: "mnk:3x3x3", cells: "xxxooo...", turn: "x" });
  tab.flow.leaveStudy();
  const ids = await tab.library.find({});
  const { files, damaged, drafts } = await exportGames(tab.library, ids, names);
  assert.deepEqual([files[0].records.length, damaged, drafts], [2, 0, 1]);
  assert.match(await tab.backUp(), /"cells":"xxxooo\.\.\."/);
});

test("an export has no empty game in the place of a position that is still in the editor", async (t) => {
  const tab = device(t).open();
  tab.flow.learn("analyse");
  tab.flow.study.edit({ variant: "mnk:3x3x3", cells: "xx.o.....", turn: "o" });
  tab.flow.leaveStudy();
  const { files, drafts } = await exportGames(tab.library, await tab.library.find({}), names);
  assert.deepEqual([files, drafts], [[], 1]);
});

test("a version with its variations in another order, or other properties, is kept too", async (t) => {
  const source = device(t).open();
  await source.import({ a: "(;GM[4]SZ[15]RU[Freestyle]XY[one];B[hh](;W[ig])(;W[hg]))" });
  const backup = await source.backUp();
  for (const other of [
    backup.replace("XY:one", "XY:two"),
    backup.replace(/i9|h9/g, (move) => (move === "i9" ? "h9" : "i9")),
  ]) {
    const tab = device(t).open();
    assert.deepEqual(counts(await tab.import({ backup, other })), [2, 0]);
    assert.equal((await tab.list()).length, 2);
  }
});

test("each game of a file that is opened is found by the file's name, and by its result", async (t) => {
  const { flow, library, list } = device(t).open();
  const start = read(sgf(1, "RE[Draw]") + sgf(2, "RE[w+R]"));
  flow.open(start);
  const { trees, ids } = start.file;
  const report = new Report();
  const arrivals = ids.map((id, index) => ({ file: "cup", index, id, tree: () => trees[index] }));
  await storing(library, report, names)(arrivals);
  assert.deepEqual(counts(report), [2, 0]);
  const found = async (query) => (await list(query)).map(({ id }) => ids.indexOf(id)).sort();
  assert.deepEqual(await found({ text: "cup" }), [0, 1]);
  assert.deepEqual([await found({ result: "draw" }), await found({ result: "light" })], [[0], [1]]);
});

/** A device with a score, progress, settings, a game in progress, a study and a deleted game. */
async function used(t) {
  const { open } = device(t);
  const tab = open();
  tab.flow.preferences.change({ theme: "dark", name: "Ana" });
  await tab.play(QUICK_WIN);
  await tab.import({ "a.sgf": sgf(1, "PB[小明]") + sgf(2) });
  await tab.library.setDeleted(await tab.library.find({ text: "小明" }), true);
  tab.flow.newGame();
  await tab.play("b2 a1");
  return tab;
}

const everything = async ({ flow, list }) => ({
  games: JSON.parse(JSON.stringify([await list(), await list({ result: "deleted" })])),
  scores: flow.scores.export(),
  progress: flow.progress.log,
  theme: flow.preferences.settings.theme,
});

test("a backup brings everything to another device, and restoring it again changes nothing", async (t) => {
  const source = await used(t);
  const backup = await source.backUp();
  const tab = device(t).open();
  const report = await tab.import({ backup });
  assert.deepEqual([counts(report), report.merged, remarks(report)], [[4, 0], true, []]);
  const expected = await everything(source);
  assert.deepEqual(await everything(tab), expected);
  for (const each of [tab, source]) {
    assert.deepEqual(counts(await each.import({ backup })), [0, 4]);
    assert.deepEqual(await everything(each), expected);
  }
});

test("restoring merges: a later version replaces, an earlier one does not, and a different one is kept too", async (t) => {
  const phone = await used(t);
  const early = await phone.backUp();
  const laptop = device(t).open();
  laptop.flow.preferences.change({ theme: "light" });
  await laptop.import({ early });
  assert.deepEqual(
    [laptop.flow.preferences.settings.theme, laptop.flow.preferences.settings.name],
    ["light", "Ana"],
  );

  const [{ id }] = await laptop.list({ result: "study" });
  await laptop.library.open(phone.flow.match.id);
  await laptop.play("c3 a3");
  for (const [tab, comment] of [
    [laptop, "laptop"],
    [phone, "phone"],
  ]) {
    await tab.library.open(id);
    const { study } = tab.flow;
    study.amend(() => annotate(study.tree, study.node, { comment }));
  }
  const late = await laptop.backUp();
  assert.deepEqual(counts(await phone.import({ late })), [2, 2]);
  assert.deepEqual(
    phone.flow.match.game.history,
    ["b2", "a1", "c3", "a3"],
    "the match on show follows",
  );
  assert.deepEqual(counts(await phone.import({ early, late })), [0, 8]);
  const notes = (await phone.list({ result: "study" })).map(
    ({ game }) => game.tree.split("\0c")[1],
  );
  assert.deepEqual(
    [notes.sort(), await phone.lines({ result: "unfinished" })],
    [["laptop", "phone"], ["b2 a1 c3 a3"]],
  );
  assert.equal(phone.flow.scores.of("mnk:3x3x3").length, 1);
});

test("of a damaged backup every sound line is restored, and every other reported", async (t) => {
  const [header, ...lines] = (await (await used(t)).backUp()).trim().split("\n");
  const [scores, progress, , ...games] = lines;
  const tab = device(t).open();
  const damaged = [
    header,
    scores.replace('"version":1', '"version":2'),
    progress.replace('"games"', '"games":5,"more"'),
    '{"version":1,"hats":{}}',
    games[0].replace('"moves":[', '"moves":[7,'),
    games[1],
    games[2].slice(0, 40),
  ];
  const report = await tab.import({
    a: damaged.join("\r\n"),
    b: header.replace('"version":1', '"version":2'),
  });
  assert.deepEqual(remarks(report), [
    "a cut",
    "a 2 newer",
    "a 3 corrupt",
    "a 4 unknown",
    "a 5 corrupt",
    "a 7 corrupt",
    "b newer",
  ]);
  assert.deepEqual([counts(report), report.merged], [[1, 0], false]);
});

test("a backup of version 1 and an export of scores are restored", async (t) => {
  const tab = device(t).open();
  const report = await tab.import({
    backup: text("tests/play/data/backup-v1.jsonl"),
    scores: text("tests/release/data/plyground-scores.json"),
  });
  assert.deepEqual([counts(report), remarks(report)], [[4, 0], []]);
  assert.deepEqual(await tab.lines(), ["b2 a1", "a15 c14", QUICK_WIN]);
  assert.equal(tab.flow.scores.of("mnk:3x3x3").length, 3);
  assert.deepEqual([...tab.flow.progress.facts("games")].length, 1);
});

test("each game that the release stored is carried over, and opens as it was", async (t) => {
  const names = readdirSync(inRoot("tests/release/data")).filter((name) =>
    name.startsWith("storage-"),
  );
  assert.equal(names.length, 5);
  const all = device(t).open();
  for (const name of names) {
    const entries = JSON.parse(text(`tests/release/data/${name}`));
    const { game } = JSON.parse(entries["plyground:game"] ?? entries["club:game"]);
    // Under other attributes, so that it does not resume by itself.
    const tab = device(t, entries).open({ variant: "renju" });
    const [entry, ...others] = await tab.list();
    assert.deepEqual([entry.game, others], [{ ...game, id: "legacy" }, []], name);
    await tab.library.open(entry.id);
    assert.deepEqual(tab.flow.game.history, game.moves.slice(0, game.at));
    await all.import({ backup: await tab.backUp() });
  }
  assert.equal((await all.list()).length, 5, "their backups merge, though they share an id");
});

test("a shelf from before trees is carried over in its order, with its variations", async (t) => {
  const game = JSON.parse(
    JSON.parse(text("tests/release/data/storage-player.json"))["plyground:game"],
  ).game;
  const line = { start: game.start, moves: ["h8"], at: 1, variations: [["h8", "i9"], ["a1"]] };
  const study = { id: "1-2", origin: "", variant: game.setup.variant, tab: "values", ...line };
  const games = [study, { ...game, id: "3-4", closed: "left" }];
  const tab = device(t, {
    "plyground:shelf": JSON.stringify({ version: 1, shelf: { games } }),
  }).open();
  assert.deepEqual(
    (await tab.list()).map((entry) => entry.game),
    games,
  );
  await tab.library.open("1-2");
  assert.deepEqual(
    tab.flow.study.tree.root.children.map(({ move }) => move),
    ["h8", "a1"],
  );
  assert.equal((await tab.list()).length, 2);
});
