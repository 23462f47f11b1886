/** The sentences that lead a player through a tournament opening. */

import { openingOf, phaseOf } from "../engine/game.ts";
import type { Game } from "../engine/index.ts";
import { type Choice, choiceNamed, latestChoices } from "../play/choices.ts";
import type { Seat } from "../play/seats.ts";
import type { Translate } from "./messages/index.ts";
import { choiceSentence, seatName, sideName } from "./words.ts";

/** What a button says. */
export const choiceLabel = (t: Translate, variant: string, choice: Choice): string =>
  choice.kind === "colour"
    ? t("choice.colour", { side: sideName(t, variant, choice.side) })
    : choice.kind === "offer"
      ? t("choice.offer", { count: choice.count })
      : t("choice.more");

export function hintSentence(t: Translate, variant: string, move: string): string {
  const choice = choiceNamed(variant, move);
  return choice
    ? t("say.hint.choice", { choice: choiceLabel(t, variant, choice) })
    : t("say.hint", { move });
}

/** What the player who acted last chose in that turn, if anything. */
export function choicesMade(t: Translate, game: Game, human?: Seat): string {
  const { seat, choices } = latestChoices(game);
  const who = seatName(t, seat, human);
  return choices.map((choice) => choiceSentence(t, game.variant, choice, who)).join(" ");
}

/** Tells the player who acts now what to do; nothing once the opening is over. */
export function instruction(t: Translate, game: Game): string {
  const step = openingOf(game);
  if (!step) return "";
  const { stones, square, fifths, offered } = step;
  const side = sideName(t, game.variant, game.turn);
  switch (phaseOf(game)) {
    case "offering":
      return t("guide.offering", { number: offered.length + 1, count: fifths });
    case "selecting":
      return t("guide.selecting");
    case "choosing": {
      const [first, , third] = game.choices.map((name) => choiceNamed(game.variant, name)?.kind);
      if (first === "offer") return t("guide.count");
      if (third) return t(third === "more" ? "guide.colour.more" : "guide.colour.offer", { side });
      return fifths ? t("guide.colour.fifths", { count: fifths }) : t("guide.colour", { side });
    }
    default: {
      const number = stones + 1;
      if (square) return t(square === 1 ? "guide.centre" : "guide.square", { number, side });
      if (game.sideOf(game.seat)) return t("guide.anywhere", { number, side });
      return t("guide.swap2", { number, count: number > 3 ? 5 : 3, side });
    }
  }
}

/** Tells an onlooker what `who` is doing; nothing once the opening is over. */
export function commentary(t: Translate, game: Game, who: string): string {
  const [step, phase] = [openingOf(game), phaseOf(game)];
  if (!step || phase === "lifting" || phase === "playing") return "";
  const number = (phase === "offering" ? step.offered.length : step.stones) + 1;
  return t(`doing.${phase}`, { who, number, count: step.fifths });
}
