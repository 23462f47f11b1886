import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { output } from "../../tools/support/shell.mjs";
import { folderFor, program, shellBot, TIMES, withShell } from "./support.mjs";

const FAULTS = {
  crash: ["crash", /^crashed \(exit status: 3\)$/],
  orphans: ["crash", /^crashed \(exit status: 3\)$/],
  quit: ["crash", /^ended without an answer$/],
  hang: ["time", /^did not answer within 11 ms$/],
  deaf: ["time", /^did not answer within 11 ms$/],
  taken: ["illegal", /^made an illegal move: b2 is not a legal move: that cell is already taken$/],
  escapes: [
    "illegal",
    /^gave an unreadable answer: ".*title.*" is not a move, as [a-d][1-4] would be$/,
  ],
  blanks: ["flood", /^flooded its standard output: over 10000 lines/],
  endless: ["flood", /^flooded its standard output: a line of over/],
  noisy: ["flood", /^flooded its standard error/],
};

/** Each honest bot's name, as the JSON and as the CSV must give it. */
const NAMES = [
  ["=1+1", `"'=1+1"`],
  ["+SUM(A1)", `"'+SUM(A1)"`],
  ['Ada "the first", Countess', '"Ada ""the first"", Countess"'],
  ["五目並べ", '"五目並べ"'],
  ["فريق", '"فريق"'],
  ["../../up", '"../../up"'],
  ["back\\slash", '"back\\slash"'],
];

test("a round robin of 20 bots, 11 of them faulty, runs to its end", withShell, async (t) => {
  const { path, read, run } = folderFor(t);
  const listed = [
    ...Object.keys(FAULTS).map((manner) => shellBot(manner)),
    ...NAMES.map(([name], index) => shellBot(index % 2 ? "first" : "last", name)),
    shellBot("parent"),
    "absent=bot:./absent",
  ];
  writeFileSync(path("class.txt"), listed.join("\r\n"));
  const files = ["--players=class.txt", "--save=games", "--csv=table.csv", "--json=all.json"];
  const red = shellBot("first", "\x1b[31mred\nline");
  const { status, out, err, bots } = await run("mnk:4x4x4", red, "--games=2", ...files, ...TIMES);
  assert.equal(status, 0, err);
  assert.match(bots, /child/, "children were started, and since the run has ended, none is left");

  const { players, games, finished } = JSON.parse(read("all.json"));
  assert.ok(finished);
  assert.equal(new Set(games.map(({ players }) => JSON.stringify(players))).size, 20 * 19);
  const faults = { ...FAULTS, absent: ["start", /^did not start: \.\/absent: /] };
  for (const { players, result, forfeit } of games) {
    assert.equal(
      Boolean(forfeit),
      players.some((name) => name in faults),
      String(players),
    );
    if (!forfeit) continue;
    const [kind, reason] = faults[forfeit.player];
    assert.equal(forfeit.kind, kind);
    assert.match(forfeit.reason, reason);
    assert.equal(result, forfeit.player === players[0] ? "0-1" : "1-0");
  }

  // The table is what the games add up to.
  const pointsOf = (name, { players, result }) =>
    ({ "1-0": [1, 0], "1/2-1/2": [0.5, 0.5], "0-1": [0, 1] })[result][players.indexOf(name)] ?? 0;
  const total = (name, games) => games.reduce((sum, game) => sum + pointsOf(name, game), 0);
  for (const [index, player] of players.entries()) {
    const against = ({ name }) =>
      name === player.name
        ? null
        : total(
            player.name,
            games.filter(({ players }) => players.includes(name)),
          );
    assert.deepEqual(player.against, players.map(against));
    assert.deepEqual([player.games, player.points], [38, total(player.name, games)]);
    assert.equal(player.rank, 1 + players.findIndex(({ points }) => points === player.points));
    assert.ok(player.eloLow < player.elo && player.elo < player.eloHigh);
    assert.ok(index === 0 || player.elo <= players[index - 1].elo);
    assert.equal(player.name in faults, index >= 9);
  }

  const csv = read("table.csv");
  assert.match(csv, /^\ufeffrank,name,points,/);
  assert.equal(csv.split("\r\n").length, 22);
  for (const [name, cell] of [...NAMES, ["\\u{1b}[31mred\\nline", '"\\u{1b}[31mred\\nline"']]) {
    const { rank, points } = players.find((player) => player.name === name);
    assert.ok(csv.includes(`\r\n${rank},${cell},${points},38,`), name);
    assert.ok(out.includes(name), name);
  }

  assert.match(
    out,
    /^crash forfeited \d+ games\. In game \d+ it crashed.*\n {2}at mnk:4x4x4 .*\n {2}\| print\(a\[0\]\) \\u\{1b\}\[31mfailed$/m,
  );
  const saved = readdirSync(path("games")).sort();
  assert.equal(saved.length, 380);
  for (const text of [out, err, csv, ...saved.map((name) => read("games", name))]) {
    assert.doesNotMatch(text.replace(/\r?\n/g, ""), /\p{Cc}/u);
  }
  for (const [index, { players, sides, result, forfeit }] of games.entries()) {
    const black = sides.indexOf("x");
    const points = pointsOf(players[black], { players, result });
    const cause = !forfeit ? "" : forfeit.kind === "time" ? "T" : "F";
    assert.deepEqual(read("games", saved[index]).split("\n").slice(1, 4), [
      `[Black ${JSON.stringify(players[black])}]`,
      `[White ${JSON.stringify(players[1 - black])}]`,
      `[Result "${["W+", "0", "B+"][2 * points]}${cause}"]`,
    ]);
  }
  const crashed = games.findIndex(({ forfeit }) => forfeit?.player === "crash");
  assert.match(
    output(program, ["show", path("games", saved[crashed])]),
    /won by forfeit\..*\[Comment "crash crashed \(exit status: 3\)"\]/s,
  );

  // Nothing is played again, and nothing was lost on the way through the files.
  const before = read("all.json");
  const again = await run("mnk:4x4x4", red, "--games=2", ...files, ...TIMES, "--resume");
  assert.deepEqual([again.out, again.bots, read("all.json")], [out, "", before]);
});

test("a game that is forfeited before anyone has a colour is saved", withShell, async (t) => {
  const { read, results } = folderFor(t);
  const match = ["gomoku:swap2", shellBot("crash", "?"), "random", "--games=2", "--save=games"];
  const played = await results(...match);
  assert.doesNotMatch(read("games", "0001-loss.txt"), /\[(Black|White|Result) /);
  assert.deepEqual(await results(...match, "--resume"), played);
});

for (const others of [["random"], ["random", "greedy"]]) {
  test(
    `Ctrl-C among ${others.length + 1} players keeps what was played, and --resume goes on`,
    withShell,
    async (t) => {
      const { path, read, start, run, results } = folderFor(t);
      const match = ["konane:6x6", shellBot("stalls"), ...others, "--games=8", ...TIMES];
      const whole = await results(...match);

      writeFileSync(path("stall"), "");
      const { child, ended } = start(...match, "--save=games", "--json=so-far.json");
      await once(child.stdio[3], "data");
      child.kill("SIGINT");
      const { status, out } = await ended;
      assert.equal(status, 130);
      assert.match(out, /Stopped after 5 of \d+ games\. The same command with --resume goes on\./);
      const soFar = JSON.parse(read("so-far.json"));
      assert.deepEqual([soFar.finished, soFar.games], [false, whole.games.slice(0, 5)]);
      rmSync(path("stall"));

      for (const [flags, reason] of [
        [[], /games already holds 5 games; add --resume/],
        [["--resume", "--seed=2"], /0001-.*another match: "opening"/],
        [["--resume", "native"], /0001-.*another match/],
      ]) {
        const refused = await run(...match, "--save=games", ...flags);
        assert.equal(refused.status, 1);
        assert.match(refused.err, reason);
      }
      const resumed = await results(...match, "--save=games", "--resume");
      assert.deepEqual([resumed.games, resumed.headToHead], [whole.games, whole.headToHead]);

      const longer = match.map((word) => word.replace("--games=8", "--games=12"));
      const { games } = await results(...longer, "--save=games", "--resume");
      assert.equal(games.length, 1.5 * whole.games.length);
      assert.deepEqual(games.slice(0, whole.games.length), whole.games);
    },
  );
}

test(
  "under --strict a fault voids its pair, and the fifth ends the match",
  withShell,
  async (t) => {
    const { status, out, err } = await folderFor(t).run(
      "konane:6x6",
      "greedy",
      shellBot("crash"),
      "--strict",
      ...TIMES,
    );
    assert.equal(status, 1);
    assert.match(
      out,
      /greedy against crash: 0 games.*crash voided 10 games.*Stopped after 10 of 100/s,
    );
    assert.match(err, /error: 5 pairs had a fault/);
  },
);
