/** k in a row: tic-tac-toe, gomoku, and any board of one's own. */

import { parameterOf, type VariantInfo } from "../engine/variant.ts";
import type { Family, Illustration, Look } from "./family.ts";

const messages = {
  "game.tictactoe": "Tic-tac-toe",
  "game.gomoku": "Gomoku",
  "game.mnk": "k in a row",
  "goal.tictactoe": "Three in a row wins. Easy, right?",
  "goal.gomoku": "Be the first to line up five stones.",
  "goal.mnk": "Your board, your rules: {k} in a row wins.",
  "variant.mnk": "{width}×{height}, {k} in a row",
  "variant.mnk.option": "{width}×{height}, exactly {k} in a row",
  "side.x": "X",
  "side.o": "O",
  "stone.x": "Black",
  "stone.o": "White",
  exact: "Longer lines don’t count",
  "help.mnk.1": "Take turns to put your mark on any empty cell.",
  "help.mnk.2":
    "Get {k} in a row, across, down or diagonally, and you win. A full board is a draw.",
  "help.mnk.3": "Make two threats at once. Only one of them can be blocked.",
  "help.mnk.option": "On this board only a line of exactly {k} counts.",
} as const;

/** The help's pictures for each length of line: a turn, a win, a fork. */
const THREE = [
  { position: "mnk:3x3x3 ..o/.x./... x" },
  { position: "mnk:3x3x3 x.o/.xo/..x o" },
  { position: "mnk:3x3x3 xo./.x./x.o o", threats: [2, 3] },
] as const;

const FOUR = [
  { position: "mnk:5x5x4 ...../...o./..x../...../..... x" },
  { position: "mnk:5x5x4 x..../.x.o./.ox../..ox./..... o" },
  { position: "mnk:5x5x4 ...../.o.o./.xxx./...../..... o", threats: [10, 14] },
] as const;

const FIVE = [
  { position: "mnk:6x6x5 ....../....../...o../..x.../....../...... x" },
  { position: "mnk:6x6x5 ....../....x./.o.xo./..xo../.x.o../x..... o" },
  { position: "mnk:6x6x5 ....../..o.../...oo./.xxxx./....../...... o", threats: [18, 23] },
] as const;

const LONGEST_SIDE = 20;

/** A longer line lies along a strip, where its stones can still be counted. */
function strips(k: number): readonly Illustration[] {
  const width = Math.min(k + 1, LONGEST_SIDE);
  const strip = (line: string, above: string, below: string, turn = "o") => {
    const rows = [above, line, below].map((row) => row.padEnd(width, "."));
    return `mnk:${width}x3x${k} ${rows.join("/")} ${turn}`;
  };
  /** `count` stones of O, by turns above the line and below it. */
  const zigzag = (count: number) =>
    [".o".repeat((count + 1) >> 1), `.${".o".repeat(count >> 1)}`] as const;
  const middle = ".".repeat(k >> 1);
  const turn = { position: strip(`${middle}x`, `${middle}.o`, "", "x") };
  const win = { position: strip("x".repeat(k), ...zigzag(k - 1)) };
  const fork = {
    position: strip(`.${"x".repeat(k - 1)}`, ...zigzag(k - 2)),
    threats: [width, width + k],
  };
  // A line as long as the longest side is never open at both ends.
  return k < width ? [turn, win, fork] : [turn, win];
}

const STEPS = ["help.mnk.1", "help.mnk.2", "help.mnk.3"] as const;

const LARGEST_PEN_BOARD = 8;

const look = ({ width, height }: VariantInfo): Look =>
  Math.max(width, height) > LARGEST_PEN_BOARD ? "wood" : "pen";

const kOf = ({ variant }: VariantInfo) => Number(parameterOf(variant, "k"));
const isExact = ({ variant }: VariantInfo) => parameterOf(variant, "rule") === "exact";

const square = (side: number, k: number) => (info: VariantInfo) =>
  info.width === side && info.height === side && kOf(info) === k;

export const mnk: Family<typeof messages, "tictactoe" | "gomoku" | "mnk"> = {
  name: "mnk",
  messages,
  entries: [
    {
      id: "tictactoe",
      variant: "mnk:3x3x3",
      level: 8,
      emblem: "mnk:3x3x3 x.o/.x./o.. x",
      showsKeys: true,
      covers: square(3, 3),
    },
    {
      id: "gomoku",
      variant: "mnk:15x15x5",
      level: 4,
      emblem: "mnk:4x4x4 ..o./.xo./.ox./x... x",
      covers: square(15, 5),
    },
    { id: "mnk", variant: "mnk:6x6x4", level: 4, emblem: "mnk:4x4x4 ...x/.ox./.xo./o... x" },
  ],
  choosesByHand: false,
  listsMoves: false,
  look,

  variantName(t, info) {
    const size = { width: info.width, height: info.height, k: kOf(info) };
    return t(isExact(info) ? "variant.mnk.option" : "variant.mnk", size);
  },

  // Where X and O are drawn as stones, they go by their colours.
  sideName: (t, info, side) =>
    t(`${look(info) === "wood" ? "stone" : "side"}.${side === "x" ? "x" : "o"}`),

  choiceName: (t, choice) => (choice === "exact" ? t("exact") : choice),

  help(t, info) {
    const k = kOf(info);
    const pictures = [THREE, FOUR, FIVE][k - 3] ?? strips(k);
    return {
      steps: STEPS.flatMap((key, step) =>
        pictures[step] ? { ...pictures[step], text: t(key, { k }) } : [],
      ),
      notes: isExact(info) ? [t("help.mnk.option", { k })] : [],
    };
  },

  editorStarts: () => [],
};
