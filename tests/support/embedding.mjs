import assert from "node:assert/strict";
import { cell, moves } from "./browser.mjs";

export const board = (attributes = "") =>
  `<ply-ground variant="tictactoe" autostart ${attributes}></ply-ground>`;

/** Takes the centre in a page or frame, and expects the only replies that hold the draw. */
export async function playAMove(page) {
  await cell(page, "b2").click();
  const [mine, reply] = await moves(page, 2);
  assert.deepEqual([mine.move, mine.by, reply.by], ["b2", "human", "computer"]);
  assert.match(reply.move, /^[ac][13]$/);
}
