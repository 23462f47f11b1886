/** The attributes that give another page's visitors the game on show, with something left to do. */

import { Game, type Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import { textOf } from "../play/draft.ts";
import type { Flow } from "../play/flow.ts";
import { movesOf } from "../play/lines.ts";
import { searchAttributes } from "../play/search-settings.ts";
import { startingSides } from "../play/seats.ts";
import { isSolo, type Setup, TOP_LEVEL } from "../play/setup.ts";
import { draftOn, searchOn, themeToShare } from "../play/sharing.ts";
import type { Study } from "../play/study.ts";

type TagAttributes = Record<string, string | false | null | undefined>;

/** All values are canonical, so none needs escaping. */
export function attributesOf(flow: Flow): [string, string][] {
  const { level, clock, mode, think = 1 } = (flow.match ?? flow.form).setup;
  const attributes = {
    variant: (draftOn(flow.study) ?? flow.game).variant,
    ...(flow.study ? ofStudy(flow.study) : ofPlay(flow)),
    level: mode !== "two-players" && String(level),
    clock: clock !== "off" && clock,
    think: mode !== "two-players" && level === TOP_LEVEL && think > 1 && String(think),
  };
  return Object.entries(attributes).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

/** Moves that begin at the variant's own start need no position before them. */
const positionBefore = ({ start, variant }: Game, moves: readonly string[]) =>
  (moves.length === 0 || start !== new Game(variant).start) && start;

/** A puzzle is set afresh, without what was tried. A finished game is shown from its start. */
function ofStudy(study: Study): TagAttributes {
  const { game, puzzle, mode, at } = study;
  const draft = draftOn(study);
  if (draft) return { position: textOf(draft), mode };
  if (puzzle?.goal) return { position: game.start, mode, puzzle: themeToShare(puzzle) };
  if (puzzle) return { mode };
  const moves = movesOf(game);
  const shown = game.outcome ? 0 : at;
  return {
    position: positionBefore(game, moves),
    moves: moves.join(","),
    at: shown < moves.length && String(shown),
    mode,
    ...searchAttributes(searchOn(study)),
  };
}

/** A match under way goes on from where it stands. A finished one gives what New game would. */
function ofPlay({ match, form }: Flow): TagAttributes {
  if (!match || match.ending)
    return ofGame(form.setup, form.givenGame?.outcome ? null : form.givenGame);
  const { game, setup, source } = match;
  return ofGame(setup, source === "initial" && game.history.length === 0 ? null : game);
}

/** A set-up names a seat by the colour that it began with, and the attribute by the one it has. */
const colourNow = (game: Game, side: Side) =>
  game.sideOf(startingSides(game).first === side ? "first" : "second") ?? side;

function ofGame({ variant, mode, side, first }: Setup, from: Game | null): TagAttributes {
  const solo = isSolo(mode);
  const choosesStarter = !from && describeVariant(variant).eitherStarts;
  return {
    position: from && positionBefore(from, from.history),
    moves: from?.history.join(","),
    mode: mode !== "play" && mode,
    // Without one human, `side` is the side that starts.
    side: (solo || choosesStarter) && side && (from ? colourNow(from, side) : side),
    first: solo && choosesStarter && first,
  };
}
