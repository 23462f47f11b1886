import type { Game } from "./game.ts";
import type { Analysis, EngineOptions, Limits, Proof } from "./types.ts";

export declare class Engine {
  constructor(options?: EngineOptions);
  bestMove(game: Game, limits?: Limits): Promise<Analysis>;
  analyse(game: Game, limits?: Limits<Analysis[]>): Promise<Analysis[]>;
  solve(game: Game, limits?: Limits<{ nodes: number }>): Promise<Proof | null>;
  close(): void;
}
