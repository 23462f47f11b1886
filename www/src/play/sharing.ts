/** What a link, a file or a picture of the screen holds. */

import { replay } from "../engine/game.ts";
import { Game } from "../engine/index.ts";
import { textOf } from "./draft.ts";
import type { PuzzleTheme, SavedPuzzle } from "./schema.ts";
import type { SearchSettings } from "./search-settings.ts";
import type { Study } from "./study.ts";

export interface Shared {
  readonly game: Game;
  readonly isPuzzle: boolean;
  readonly theme?: PuzzleTheme;
  readonly search?: SearchSettings;
  /** The analysis whose tree holds the game. */
  readonly study?: Study;
  /** Of the players of a match. */
  readonly names?: Readonly<Record<string, string>>;
}

/** The edited position, while it is what the board shows. */
export const draftOn = (study: Study | null) => (study?.tab === "edit" ? study.draft : undefined);

/** The settings of the search, while that is what is on show. */
export const searchOn = ({ tab, search }: Study): SearchSettings => (tab === "tree" ? search : {});

/** A win needs no naming, since it is what a position is first searched for. */
export const themeToShare = ({ theme }: SavedPuzzle) => (theme === "win" ? undefined : theme);

/** `game` is the one on show. Throws a GameError if the editor is open on an invalid position. */
export function sharedFrom(game: Game, study: Study | null, names = {}): Shared {
  // In a match, the moves that can be redone were taken back. In analysis they are yet to be shown.
  if (!study) return { game: replay(game.start, game.history), isPuzzle: false, names };
  // The moves that were tried would give the answer away.
  if (study.puzzle && study.puzzle.goal !== 0)
    return { game: new Game(game.start), isPuzzle: true, theme: themeToShare(study.puzzle) };
  const draft = draftOn(study);
  return {
    game: draft ? new Game(textOf(draft)) : game.clone(),
    isPuzzle: false,
    search: searchOn(study),
    study: draft || study.mode !== "analyse" ? undefined : study,
  };
}
