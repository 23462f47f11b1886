import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init } from "../../dist/index.mjs";
import { inRoot, which } from "../../tools/support/shell.mjs";
import { folderFor, program, shellBot, TIMES, withShell } from "./support.mjs";

await init();

/** Replays a game of the JSON, and holds its result to the rules. */
function assertPlayedOut({ start, moves, sides, result, forfeit }) {
  assert.equal(forfeit, null);
  const game = new Game(start);
  for (const move of moves) game.play(move);
  const { winner } = game.outcome;
  assert.equal(result, { [sides[0]]: "1-0", [sides[1]]: "0-1" }[winner] ?? "1/2-1/2");
}

const withPython = {
  skip: !which(process.platform === "win32" ? "python" : "python3") && "needs Python 3",
};

for (const [variant, second] of [
  ["tictactoe", /^[a-c][1-3]$/],
  ["renju", /^[a-o]\d+$/],
  ["konane:6x6", /^..-..$/],
  ["konane:7x5:traditional", /^[a-g][1-5]$/],
  ["mnk:15x15x5:exact:swap2", /^[a-o]\d+$/],
  ["mnk:15x15x5:renju:soosyrv8", /^[g-i][7-9]$/],
]) {
  test(
    `the starter bots finish games of ${variant}, from its first move`,
    withPython,
    async (t) => {
      const { path, results } = folderFor(t);
      copyFileSync(inRoot("examples/bots/starter.py"), path("o'hara 五.py"));
      copyFileSync(inRoot("examples/bots/starter.mjs"), path("grace.mjs"));
      const { games } = await results(
        variant,
        "o'hara 五.py",
        "grace.mjs",
        "--plies=0",
        "--games=4",
        ...TIMES,
      );
      assert.deepEqual(
        games.map(({ players }) => players[0]),
        ["o'hara 五", "grace", "o'hara 五", "grace"],
      );
      for (const game of games) {
        assertPlayedOut(game);
        assert.match(game.moves[1], second);
        if (variant.endsWith("swap2")) assert.match(game.moves[3], /^(black|white|more)$/);
      }
    },
  );
}

test("a bot is told what the JavaScript Game would say", withShell, async (t) => {
  const { run } = folderFor(t);
  for (const variant of ["konane:5x4:traditional", "mnk:9x9x5:swap2"]) {
    const { err } = await run(
      variant,
      shellBot("first"),
      "random",
      "--plies=0",
      "--games=2",
      "--debug",
      ...TIMES,
    );
    const requests = [...err.matchAll(/^first < (.*)$/gm)].map(([, line]) => JSON.parse(line));
    assert.equal(requests.filter(({ newGame }) => newGame).length, 2);
    for (const request of requests) {
      const game = new Game(variant);
      for (const move of request.history) game.play(move);
      for (const field of ["variant", "position", "board", "turn"])
        assert.deepEqual(request[field], game[field]);
      assert.deepEqual(request.legalMoves, [
        ...game.legalMoves().map(({ name }) => name),
        ...game.choices,
      ]);
      assert.equal(request.timeMs, 200_000);
    }
  }
});

test("the engine plays the same games natively, served and as wasm", async (t) => {
  const { path, results } = folderFor(t);
  writeFileSync(path("openings.txt"), "# One line of moves.\nc6-c4 d2-d4\n");
  const movesAgainst = async (player) => {
    const { games } = await results(
      "konane:6x6",
      "ratio",
      player,
      "--nodes=500",
      "--games=2",
      "--openings=openings.txt",
    );
    games.forEach(assertPlayedOut);
    return games.map(({ moves }) => moves);
  };
  const native = await movesAgainst("native");
  assert.deepEqual(native[1].slice(0, 2), ["c6-c4", "d2-d4"]);
  assert.deepEqual(await movesAgainst(`line:"${program}" serve`), native);
  assert.deepEqual(await movesAgainst(`wasm:"${inRoot("dist")}"`), native);
});

test("a Gomocup engine plays Swap2 from either seat", async (t) => {
  const engine = `gomocup,ms=5:"${program}" gomocup`;
  const { status, out } = await folderFor(t).run(
    "mnk:15x15x5:swap2",
    engine,
    "random",
    "--games=2",
    "--margin-ms=200000",
    "--strict",
  );
  assert.equal(status, 0, out);
  assert.match(out, /the first seat scored [\d.]+% in 2 games; different openings: 2/);
});

test("a sequential test ends a match once it has decided", async (t) => {
  const { games, finished, headToHead } = await folderFor(t).results(
    "mnk:6x6x4",
    "greedy",
    "random",
    "--sprt=0,50",
  );
  assert.ok(finished && games.length < 100, `${games.length} games`);
  assert.equal(headToHead.sprtPassed, true);
});

test("a match that cannot be played says why before it starts", async (t) => {
  const { path, run } = folderFor(t);
  writeFileSync(path("class.txt"), "random\n\nAda = ada.py\n");
  for (const [args, status, reason] of [
    ["greedy", 1, /two players or more/],
    ["greedy ada.py", 2, /ada\.py.*no such file/],
    ["greedy .", 2, /is a folder/],
    ["greedy --players=class.txt", 1, /class\.txt:3: Ada = ada\.py: there is no such file/],
    ["A=greedy A=random", 1, /two players are named A/],
    ["greedy bot:", 2, /needs a command/],
    ["greedy bot:o'hara", 2, /' is not closed/],
    ["greedy ratio", 1, /ratio: it plays only Kōnane/],
    ["greedy wasm", 1, /there is no dist\/index\.mjs/],
    ["greedy random native --sprt=0,5", 1, /for two players/],
    ["greedy random --csv=no/table.csv", 1, /no\/table\.csv/],
    ["greedy random --save=class.txt", 1, /class\.txt/],
    ["greedy random --resume", 2, /--save/],
  ]) {
    const ended = await run("tictactoe", ...args.split(" "));
    assert.deepEqual([ended.status, ended.out], [status, ""], args);
    assert.match(ended.err, reason);
  }
});
