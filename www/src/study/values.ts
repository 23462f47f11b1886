/** The worth of a move, as a number and in words. */

import type { Label } from "../board/index.ts";
import type { Analysis } from "../engine/index.ts";
import type { Translate } from "../kit/messages/index.ts";

type Value = Pick<Analysis, "proof" | "chances">;

const POINTS = { win: 1, draw: 0.5, loss: 0 };

/** The points that the mover can expect, from 0 to 1, with a half for a draw. */
const pointsOf = ({ proof, chances }: Value) =>
  proof ? POINTS[proof.result] : chances.win + chances.draw / 2;

/** "Win in 3" counts the winner's own moves. An estimate never claims 0% or 100%. */
export function wordsFor(t: Translate, value: Value): Omit<Label, "move"> {
  const { proof } = value;
  const points = pointsOf(value);
  const tone = points > 0.6 ? "good" : points < 0.4 ? "bad" : "even";
  const percent = Math.min(99, Math.max(1, Math.round(points * 100)));
  const moves = proof?.result === "draw" ? 0 : Math.floor(((proof?.plies ?? 0) + points) / 2);
  const result = proof?.result ?? "estimate";
  const key = moves && (result === "win" || result === "loss") ? (`${result}In` as const) : result;
  const values = { percent, moves };
  return {
    text: t(`value.${key}`, values),
    short: t(`value.${key}.short`, values),
    tone,
    proved: proof !== null,
  };
}
