// What boards are told to show, written by hand.

function boardOf(rows) {
  const cells = [...rows.join("")].map((letter) => (letter === "." ? null : letter));
  return { width: rows[0].length, height: rows.length, cells };
}

/** A board of k in a row on which every empty cell may be played. */
export function marks(...rows) {
  const board = boardOf(rows);
  const { width, height } = board;
  const name = (to) => String.fromCharCode(97 + (to % width)) + (height - Math.floor(to / width));
  const moves = [...board.cells.keys()]
    .filter((to) => !board.cells[to])
    .map((to) => ({ name: name(to), from: null, to, captures: [] }));
  return { look: Math.max(width, height) > 8 ? "wood" : "pen", board, turn: "x", moves };
}

export const empty = (side) => marks(...Array(side).fill(".".repeat(side)));

/** Kōnane, where a4 can jump once or twice, and a1 once. */
export const JUMPS = {
  look: "lava",
  board: boardOf(["bw.w..", "......", "......", "bw...."]),
  turn: "b",
  moves: [
    { name: "a4-c4", from: 0, to: 2, captures: [1] },
    { name: "a4-e4", from: 0, to: 4, captures: [1, 3] },
    { name: "a1-c1", from: 18, to: 20, captures: [19] },
  ],
};

export const AFTER_DOUBLE_JUMP = {
  ...JUMPS,
  board: boardOf(["....b.", "......", "......", "bw...."]),
  turn: "w",
  moves: [],
  last: JUMPS.moves[1],
};
