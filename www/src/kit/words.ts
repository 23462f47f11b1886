/** Turns the state of a game into the sentences that are shown and spoken. */

import { squareName } from "../board/index.ts";
import type { Game, Move, Side } from "../engine/index.ts";
import { lookOf } from "../families/index.ts";
import { timeControl } from "../play/clock.ts";
import type { Ending } from "../play/ending.ts";
import { verdictOf } from "../play/forecast.ts";
import type { Match } from "../play/match.ts";
import type { Table } from "../play/table.ts";
import { gameOf, isKonane, opponent, shapeOf } from "../play/variant.ts";
import type { Translate } from "./study.ts";

/** Where X and O are drawn as stones, they go by their colours. */
export const sideName = (t: Translate, variant: string, side: Side) =>
  t(`${lookOf(variant) === "wood" ? "stone" : "side"}.${side}`);

export const familyOf = (variant: string) => (isKonane(variant) ? "konane" : "mnk");

export function variantName(t: Translate, variant: string): string {
  const { option, ...size } = shapeOf(variant);
  return t(`variant.${familyOf(variant)}${option ? ".option" : ""}`, size);
}

export function clockName(t: Translate, text: string): string {
  const control = timeControl(text);
  if (!control) return t("clock.off");
  const { perMove, initial, increment } = control;
  return perMove
    ? t("clock.move", { seconds: initial / 1000 })
    : t("clock.game", { minutes: initial / 60_000, seconds: increment / 1000 });
}

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Tells of `move`, which has just been played in `game`. */
export function moveSentence(t: Translate, game: Game, { from, to, captures }: Move): string {
  const square = (cell: number) => squareName(game.board, cell);
  const kind = from !== null ? "jump" : isKonane(game.variant) ? "lift" : "place";
  return t(`say.${kind}`, {
    side: sideName(t, game.variant, opponent(game.turn)),
    from: square(from ?? to),
    to: square(to),
    captures: captures.map(square).join(", "),
  });
}

export function verdictSentence(t: Translate, { game, forecasts }: Match): string {
  const verdict = verdictOf(forecasts[game.history.length]);
  if (!verdict) return "";
  if (!verdict.winner) return t("verdict.draw");
  const side = sideName(t, game.variant, verdict.winner);
  return verdict.moves
    ? t("verdict.winIn", { side, moves: verdict.moves })
    : t("verdict.win", { side });
}

export type Status = readonly [headline: string, detail: string];

export function statusOf(t: Translate, { match, hands, game }: Table): Status {
  const { variant } = game;
  if (match) return match.ending ? endStatus(t, match, match.ending) : turnStatus(t, match);
  if (!hands) {
    const id = gameOf(variant);
    return [t(`game.${id}`), t(`goal.${id}`, { k: shapeOf(variant).k })];
  }
  if (hands.picked === null) return [t("hands"), t("hands.why")];
  const side = sideName(t, variant, hands.stones[hands.picked]);
  return [t("hands.picked", { side }), t("hands.first")];
}

function turnStatus(t: Translate, match: Match): Status {
  const { game, human, hint } = match;
  const name = (side: Side) => sideName(t, game.variant, side);
  if (match.paused) return [t("status.paused"), ""];
  const headline = human
    ? t(human === game.turn ? "status.yours" : "status.thinking")
    : t("status.turn", { side: name(game.turn) });
  if (hint) return [headline, t("say.hint", { move: hint.name })];
  if (match.hinting) return [headline, t("status.hinting")];
  if (match.threats.length)
    return [headline, t("status.fork", { side: name(opponent(game.turn)) })];
  const lifts = match.awaitsHuman && isKonane(game.variant) && game.legalMoves()[0]?.from === null;
  return [headline, lifts ? t("status.lift") : ""];
}

function endStatus(t: Translate, { game, human, threats }: Match, ending: Ending): Status {
  const { winner, reason } = ending;
  const name = (side: Side) => sideName(t, game.variant, side);
  const values = {
    k: shapeOf(game.variant).k,
    squares: threats.map((cell) => squareName(game.board, cell)).join(t("or")),
    ...(winner && { winner: name(winner), loser: name(opponent(winner)) }),
  };
  const detail = t(`end.${reason}`, values);
  if (!winner) return [t("draw"), detail];
  if (!human) return [t("end.wins", { side: name(winner) }), detail];
  return [t(winner === human ? "end.won" : "end.lost"), detail];
}
