import type { BoardView } from "../board/index.ts";
import type { Game, Move } from "../engine/index.ts";
import { lookOf } from "../families/index.ts";

/** All the moves of a game, also those undone. */
export const movesOf = (game: Game) => [...game.history, ...game.future];

/** Undoes or redoes until `count` moves are played, or there are no more. */
export function seek(game: Game, count: number): Game {
  let played = game.history.length;
  while (played > count && game.undo()) played--;
  while (played < count && game.redo()) played++;
  return game;
}

export const moveNamed = (game: Game, name: string | undefined): Move | undefined =>
  game.legalMoves().find((move) => move.name === name);

/** The game as the board shows it, open to any move. */
export const viewOf = (game: Game): BoardView => ({
  look: lookOf(game.variant),
  board: game.board,
  turn: game.turn,
  moves: game.legalMoves(),
  last: game.lastMove,
  line: game.outcome?.line,
});

/** A game to step through. Trying other moves never loses it. */
export class Line {
  /** The game as it was when a different move was first tried. */
  #kept: Game | null = null;

  constructor(public game: Game) {}

  get at(): number {
    return this.game.history.length;
  }

  get strayed(): boolean {
    return this.#kept !== null;
  }

  /** Throws a GameError, and changes nothing, if the move is illegal. */
  play(name: string): Move {
    const tried = this.game.clone();
    const move = tried.play(name);
    const [next] = this.game.future;
    if (move.name === next) {
      this.game.redo();
    } else {
      if (next) this.#kept ??= this.game;
      this.game = tried;
    }
    return move;
  }

  /** Goes back to the game, where it was left. */
  rejoin(): void {
    this.game = this.#kept ?? this.game;
    this.#kept = null;
  }
}
