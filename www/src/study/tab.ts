import type { BoardView } from "../board/index.ts";
import type { Game } from "../engine/index.ts";
import type { StudyHost } from "../kit/study.ts";
import type { Line } from "./line.ts";

/** What the tabs of the analysis share. */
export interface Desk {
  readonly host: StudyHost;
  readonly line: Line;
  play(move: string): void;
  /** Shows the position after `count` moves. */
  go(count: number): void;
  /** Analyses another game instead. */
  load(game: Game): void;
  /** The buttons that step through the game, and its moves, each followed by its `mark`. */
  navigation(mark?: (index: number) => unknown): unknown;
}

/** One way of looking at the position on show. */
export interface Tab {
  /** The tab was opened, or the position has changed. */
  look(): void;
  /** Stops any search. */
  leave(): void;
  /** What it changes in the board's view of the game. */
  marks(): Partial<BoardView>;
  panel(): unknown;
}
