/** What each action of a game's tournament opening was, and who took it. */

import { openingOf, phaseOf } from "../engine/game.ts";
import { Game, type Side } from "../engine/index.ts";
import { type Choice, choiceNamed } from "../play/choices.ts";
import { movesOf } from "../play/lines.ts";
import type { Seat } from "../play/seats.ts";

type Deed =
  | { readonly kind: "stone" | "kept"; readonly number: number }
  | { readonly kind: "offered" }
  /** `own`: the chooser goes straight on to make the offers. */
  | { readonly kind: "choice"; readonly choice: Choice; readonly own: boolean };

export type OpeningAction = Deed & { readonly name: string; readonly seat: Seat };

export interface Course {
  /** The first of the game's moves, also those undone. None without a tournament opening. */
  readonly actions: readonly OpeningAction[];
  /** How many are on the board after them. */
  readonly stones: number;
  /** The colour that the first seat ends with; null if the moves stop within the opening. */
  readonly first: Side | null;
}

/** The last course that was worked out, since each rendering asks for it again. */
let known: { line: string; course: Course } | undefined;

export function courseOf(game: Game): Course {
  const moves = movesOf(game);
  const lineOf = ({ actions, first }: Course) =>
    [game.start, ...(first ? moves.slice(0, actions.length) : moves)].join();
  if (known && known.line === lineOf(known.course)) return known.course;
  const walker = new Game(game.start);
  const actions: OpeningAction[] = [];
  for (const name of moves) {
    if (!openingOf(walker)) break;
    actions.push(take(walker, name));
  }
  const first = openingOf(walker) ? null : walker.sideOf("first");
  const course = { actions, stones: stonesOn(walker), first };
  known = { line: lineOf(course), course };
  return course;
}

const stonesOn = (game: Game) => game.board.cells.filter(Boolean).length;

/** Plays `name`, and says what it was. */
function take(game: Game, name: string): OpeningAction {
  const [seat, phase, choice] = [game.seat, phaseOf(game), choiceNamed(game.variant, name)];
  game.play(name);
  if (choice) return { name, seat, kind: "choice", choice, own: phaseOf(game) === "offering" };
  if (phase === "offering") return { name, seat, kind: "offered" };
  return { name, seat, kind: phase === "selecting" ? "kept" : "stone", number: stonesOn(game) };
}
