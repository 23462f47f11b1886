/** The headline beside the board, and its detail, outside a study. */

import { squareName } from "../board/index.ts";
import { phaseOf } from "../engine/game.ts";
import type { Side } from "../engine/index.ts";
import { parameterOf } from "../engine/variant.ts";
import { entryOf } from "../families/index.ts";
import type { Translate } from "../kit/messages/index.ts";
import { sideName } from "../kit/words.ts";
import type { Ending } from "../play/ending.ts";
import type { Screen } from "../play/flow.ts";
import type { Match } from "../play/match.ts";
import { otherSide } from "../play/seats.ts";

export type Status = readonly [headline: string, detail: string];

const kOf = (variant: string) => parameterOf(variant, "k") ?? "";

export function statusOf(t: Translate, screen: Exclude<Screen, { kind: "study" }>): Status {
  if (screen.kind === "match") {
    const { match } = screen;
    return match.ending ? endStatus(t, match, match.ending) : turnStatus(t, match);
  }
  const { variant } = screen.game;
  if (screen.kind === "setup") {
    const { id } = entryOf(variant);
    return [t(`game.${id}`), t(`goal.${id}`, { k: kOf(variant) })];
  }
  const { stone } = screen.hands;
  if (!stone) return [t("hands"), t("hands.why")];
  return [t("hands.picked", { side: sideName(t, variant, stone) }), t("hands.first")];
}

function turnStatus(t: Translate, match: Match): Status {
  const { game, human, hint, paused } = match;
  const name = (side: Side) => sideName(t, game.variant, side);
  if (paused) return [t("status.paused"), paused === "elsewhere" ? t("status.elsewhere") : ""];
  const headline = human
    ? t(human === game.seat ? "status.yours" : "status.thinking")
    : t("status.turn", { side: name(game.turn) });
  if (hint) return [headline, t("say.hint", { move: hint.name })];
  if (match.hinting) return [headline, t("status.hinting")];
  if (match.threats.length > 0) {
    return [headline, t("status.fork", { side: name(otherSide(game.turn)) })];
  }
  return [headline, match.awaitsHuman && phaseOf(game) === "lifting" ? t("status.lift") : ""];
}

function endStatus(t: Translate, match: Match, { winner, reason }: Ending): Status {
  const { game, human, threats } = match;
  const name = (side: Side | null) => (side ? sideName(t, game.variant, side) : "");
  const detail = t(`end.${reason}`, {
    k: kOf(game.variant),
    squares: threats.map((cell) => squareName(game.board, cell)).join(t("or")),
    winner: name(winner),
    loser: name(winner && otherSide(winner)),
  });
  if (!winner) return [t("draw"), detail];
  if (!human) return [t("end.wins", { side: name(winner) }), detail];
  return [t(match.winner === human ? "end.won" : "end.lost"), detail];
}
