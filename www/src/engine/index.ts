export { Engine } from "./engine.ts";
export { type ErrorCode, GameError } from "./error.ts";
export { Game } from "./game.ts";
export { init } from "./load.ts";
export { type MinimaxOptions, type MinimaxResult, minimax } from "./minimax.ts";
export { GameTree } from "./tree.ts";
export type { GameInfo, TreeNode, Verdict } from "./tree-nodes.ts";
export type * from "./types.ts";
