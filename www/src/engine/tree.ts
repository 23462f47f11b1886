import { recordBytes, text } from "./arguments.ts";
import { GameError, type Message, shown } from "./error.ts";
import { type Game, gameOf } from "./game.ts";
import { ask, askJson } from "./load.ts";
import { Snapshot } from "./snapshot.ts";
import {
  type Contents,
  continuationOf,
  fromFlat,
  type GameInfo,
  pathTo,
  type TreeNode,
  toFlat,
} from "./tree-nodes.ts";
import type { RecordFormat } from "./types.ts";

/** @internal */
export interface TreeState extends Contents {
  readonly notices: readonly Message[];
}

/**
 * These two let tree-edits.ts in, without adding to the class's supported members.
 * @internal
 */
export let treeState: (tree: GameTree) => TreeState;
/** @internal */
export let treeWith: (state: TreeState) => GameTree;

/**
 * A game with its variations, comments, verdicts and marks. Like a `Game` it is plain data, and needs
 * no freeing.
 */
export class GameTree {
  readonly #state: TreeState;

  static {
    treeState = (tree) => tree.#state;
    treeWith = (state) => new GameTree(state);
  }

  private constructor(state: TreeState) {
    if (!state?.root) throw new GameError("bad-record", "a GameTree is made by GameTree.read");
    this.#state = state;
  }

  /** Reads text, SGF or .psq, and gives a tree for each game: at least one. See also `notices`. */
  static read(record: string | ArrayBuffer | ArrayBufferView): [GameTree, ...GameTree[]] {
    const bytes = recordBytes(record);
    const games = askJson<{ flat: string; notices: Message[] }[]>((rules) =>
      rules.read_trees(bytes),
    );
    const trees = games.map(({ flat, notices }) => new GameTree({ ...fromFlat(flat), notices }));
    return trees as [GameTree, ...GameTree[]];
  }

  get info(): GameInfo {
    return { ...this.#state.info };
  }

  /** The start. From there, first children are the main line. */
  get root(): TreeNode {
    return this.#state.root;
  }

  /** What the reader assumed or left out. The first tree's also tell of the file as a whole. */
  get notices(): string[] {
    return this.#state.notices.map(({ text }) => text);
  }

  /**
   * A game that stands at `node`, and can redo the moves after it along first children. By default it
   * stands at the end of the main line.
   */
  game(node?: TreeNode): Game {
    const { start, root } = this.#state;
    const [top, ...path] = node === undefined ? [root, ...continuationOf(root)] : pathTo(node);
    if (top !== root) {
      throw new GameError("bad-position", `expected a node of this tree, not ${shown(node)}`);
    }
    const line = [...path, ...continuationOf(path.at(-1) ?? root)];
    const flat = [`s${start}`, ...line.map(({ move }) => `m${move}`)].join("\0");
    const packed = ask((rules) => rules.game_of_tree(flat));
    return gameOf({ snapshot: new Snapshot(start, packed).seek(path.length), notices: [] });
  }

  /** The whole tree as text or SGF. A .psq holds only the main line. */
  write(format: RecordFormat = "text"): string {
    text(format, "bad-record", 'a format: "text", "sgf" or "psq"');
    const flat = toFlat(this.#state);
    return ask((rules) => rules.write_tree(flat, format));
  }
}
