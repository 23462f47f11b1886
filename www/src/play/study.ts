import { replay, seek } from "../engine/game.ts";
import type { Game, GameTree, Move, TreeNode } from "../engine/index.ts";
import { childFor, graft, namesOf, packTree, treeOf, unpackTree } from "../engine/tree-lines.ts";
import { continuationOf, pathTo } from "../engine/tree-nodes.ts";
import { textOf } from "./draft.ts";
import { movesOf, restoreLine, saveLine } from "./lines.ts";
import type {
  DeletedLine,
  Draft,
  EarlyWin,
  PuzzleTheme,
  SavedCourse,
  SavedPuzzle,
  SavedStudy,
} from "./schema.ts";
import type { SearchSettings } from "./search-settings.ts";
import { newId } from "./shelf.ts";

export type StudyTab = SavedStudy["tab"];

/** The games of a file that holds several. Each has the id of its study. */
export interface GameFile {
  readonly trees: GameTree[];
  readonly ids: readonly string[];
}

export interface StudyStart {
  readonly mode: "analyse" | "review" | "puzzle" | "course";
  /** A copy, with its history: the line on show. */
  readonly game: Game;
  /** From the same start. The study takes it over, and adds the game's line if that is new. */
  readonly tree?: GameTree;
  /** A link's field that holds the tree, which takes a moment to read. */
  readonly link?: string;
  readonly id?: string;
  /** The file that the tree is one of. */
  readonly file?: GameFile;
  /** For a puzzle: the game's position is the puzzle, and none is to be made. */
  readonly given?: boolean;
  /** For a puzzle: what to look for in the given position, or else what to make. */
  readonly theme?: PuzzleTheme;
  /** For a course: which. */
  readonly course?: SavedCourse;
  /** The player brought the game, from a file or the clipboard. */
  readonly brought?: boolean;
  readonly earlyWin?: EarlyWin;
  /** If it names an algorithm, an analysis opens on the view of the search. */
  readonly search?: SearchSettings;
}

export const USUAL_DIFFICULTY = 2;
const KEPT_DRAFTS = 10;

type Moves = readonly string[];

const beginsWith = (line: Moves, start: Moves) => start.every((move, ply) => move === line[ply]);

/**
 * What the player has made of an analysis or a puzzle: all that a reload must bring back.
 * The panels that show it are in study/, and may not have been loaded yet.
 *
 * An analysis is a cursor on a tree. Its main line is the game, but for moves that were tried after
 * an unfinished game's last. A puzzle's moves, and a course's, are played in `game` alone.
 */
export class Study {
  id: string;
  tree: GameTree;
  /** The line on show, at the cursor. */
  game: Game;
  /** The nodes of that line, from the root. Stepping back and forth keeps to it. */
  line: readonly TreeNode[];
  /** Counts the changes to the tree. A step is none. */
  revision = 0;
  /** The moves that the game had when it was opened. Without them, it is the whole main line. */
  played: Moves | undefined;
  /** What was deleted, the latest first. */
  deleted: readonly DeletedLine[] = [];
  /** As in `StudyStart`, until it has been read. */
  link: string | undefined;
  readonly file: GameFile | undefined;
  tab: StudyTab;
  search: SearchSettings;
  /** The editor's position, from its first change until it is taken or given up. */
  draft: Draft | undefined;
  /** The drafts that a fresh start took the place of, the latest first. */
  discarded: readonly Draft[] = [];
  puzzle: SavedPuzzle | undefined;
  course: SavedCourse | undefined;
  brought: boolean;
  /** The player has changed the tree. */
  explored = false;
  /** Hears of every change. */
  changed: () => void = () => {};
  readonly #earlyWin: EarlyWin | undefined;
  /** A large tree is too slow to pack at every step. */
  #packed: string | undefined;

  constructor(start: StudyStart) {
    const { mode, game, tree = treeOf(game), search = {} } = start;
    const main = namesOf(continuationOf(tree.root));
    this.id = start.id ?? newId();
    this.tree = tree;
    this.played = main.length > 0 ? main : undefined;
    this.line = pathTo(graft(tree.root, movesOf(game)));
    this.game = game;
    this.link = start.link;
    this.file = start.file;
    this.course = start.course;
    this.tab = mode === "review" ? "review" : search.search ? "tree" : "values";
    this.search = search;
    this.brought = start.brought ?? false;
    this.#earlyWin = mode === "puzzle" ? undefined : start.earlyWin;
    if (mode !== "puzzle") return;
    const { given, theme } = start;
    const order = given ? { source: saveLine(game), theme } : { chosen: theme };
    this.puzzle = { seed: null, difficulty: USUAL_DIFFICULTY, goal: null, ...order };
  }

  /** Throws a GameError if a move of the line on show is illegal. */
  static restore(saved: SavedStudy, file?: GameFile): Study {
    const { id, tab, draft, puzzle, discarded = [], deleted = [] } = saved;
    const { brought, earlyWin, search, link } = saved;
    const tree = saved.tree ? unpackTree(saved.tree) : treeOf(restoreLine(saved));
    for (const moves of saved.variations ?? []) graft(tree.root, moves);
    const game = restoreLine({ ...saved, ...saved.variation });
    const start = { id, game, tree, link, file, brought, earlyWin, search };
    const study = new Study({ mode: "analyse", ...start });
    const played = saved.blank ? undefined : saved.moves;
    Object.assign(study, { tab, draft, discarded, deleted, puzzle, played, course: saved.course });
    study.explored = !saved.untouched;
    study.#packed = saved.tree;
    return study;
  }

  get mode(): "analyse" | "puzzle" | "course" {
    return this.course ? "course" : this.puzzle ? "puzzle" : "analyse";
  }

  /** How many moves are on the board. */
  get at(): number {
    return this.game.history.length;
  }

  /** Whether it holds anything that would be lost with it. */
  get holdsWork(): boolean {
    return this.brought || this.explored || this.draft !== undefined || this.discarded.length > 0;
  }

  /** The move that is on the board, or the root. */
  get node(): TreeNode {
    return this.line[this.at] ?? this.tree.root;
  }

  /** The nodes of the game, from the root. */
  get mainLine(): TreeNode[] {
    const { root } = this.tree;
    return [
      root,
      ...continuationOf(root).slice(0, this.#isAsPlayed ? this.played?.length : undefined),
    ];
  }

  /** How the match ended that this is a study of, if the board does not show it. */
  get earlyWin(): EarlyWin | undefined {
    return this.#isAsPlayed ? this.#earlyWin : undefined;
  }

  /** Whether the line on show has left the game. */
  get strayed(): boolean {
    return this.line.at(-1) !== this.mainLine.at(-1);
  }

  /** Plays a move, which starts a variation if it is new. Throws a GameError, and changes nothing, if it is illegal. */
  play(name: string): Move {
    const move = this.game.clone().play(name);
    if (this.tab === "review" || this.tab === "edit") this.tab = "values";
    const known = childFor(this.node, move.name);
    if (known) this.visit(known);
    else this.amend(() => graft(this.node, [move.name]));
    return move;
  }

  /** Shows the position after `plies` moves. */
  go(plies: number): void {
    seek(this.game, plies);
    this.changed();
  }

  /** Shows the position at `node`, on the line on show if that has it. */
  visit(node: TreeNode): void {
    this.#show(node, this.line.includes(node) ? this.line : this.#lineThrough(node));
  }

  /**
   * Every change to the tree is made in `edit`, which gives the node to show if that is another.
   * What the engine writes can be had again, and so is no work of the player's.
   */
  amend(edit: () => TreeNode | undefined, by: "player" | "engine" = "player"): void {
    const node = edit();
    this.revision++;
    this.#packed = undefined;
    this.explored ||= by === "player";
    if (node) this.#show(node, this.#lineThrough(node));
    else this.changed();
  }

  /** Goes back to the game, where the line on show leaves it. */
  rejoin(): void {
    const main = this.mainLine;
    const shared = main.findLast((node, ply) => ply <= this.at && node === this.line[ply]);
    this.#show(shared ?? this.tree.root, main);
  }

  /** A review is of the game, never of moves that were tried beside it. */
  showTab(tab: StudyTab): void {
    this.tab = tab;
    if (tab === "review") this.rejoin();
    else this.changed();
  }

  setSearch(change: SearchSettings): void {
    this.search = { ...this.search, ...change };
    this.changed();
  }

  edit(draft: Draft | undefined): void {
    this.draft = draft;
    this.changed();
  }

  /** As `edit`, for a change of the whole position, which `bringBackDraft` undoes. */
  replaceDraft(draft: Draft | undefined): void {
    this.#keepDrafts([this.draft, ...this.discarded]);
    this.edit(draft);
  }

  /** Goes back to the draft that was replaced last. The one on show goes to the end of the queue. */
  bringBackDraft(): void {
    const [last, ...earlier] = this.discarded;
    if (!last) return;
    this.#keepDrafts([...earlier, this.draft]);
    this.edit(last);
  }

  /** Notes how a puzzle stands. Its moves are played in `game`. */
  setPuzzle(change: Partial<SavedPuzzle>, game = this.game): void {
    this.puzzle = this.puzzle && { ...this.puzzle, ...change };
    this.game = game;
    this.changed();
  }

  /** Turns to a task of the course, whose position `game` has. */
  setTask(task: string | undefined, game: Game): void {
    this.course = this.course && { ...this.course, task };
    this.game = game;
    this.changed();
  }

  save(origin: string): SavedStudy {
    const { id, game, tab, draft, puzzle, brought, earlyWin, search, link } = this;
    const { start, moves, at } = saveLine(game);
    const hasTree = this.mode === "analyse";
    const variation = hasTree && this.strayed ? { moves, at } : undefined;
    const main = variation ? namesOf(this.mainLine) : moves;
    this.#packed ??= hasTree ? packTree(this.tree) : undefined;
    return {
      ...{ id, origin, variant: game.variant, tab, search, draft, puzzle, brought, earlyWin, link },
      ...{ start, moves: main, at: Math.min(at, main.length), variation, tree: this.#packed },
      course: this.course,
      blank: !this.#isAsPlayed,
      untouched: !this.holdsWork,
      deleted: this.deleted.length > 0 ? this.deleted : undefined,
      discarded: this.discarded.length > 0 ? this.discarded : undefined,
    };
  }

  /** Whether the main line still begins with the moves that were played. */
  get #isAsPlayed(): boolean {
    return !!this.played && beginsWith(namesOf(continuationOf(this.tree.root)), this.played);
  }

  #lineThrough(node: TreeNode): TreeNode[] {
    const main = this.mainLine;
    return main.includes(node) ? main : [...pathTo(node), ...continuationOf(node)];
  }

  #show(node: TreeNode, line: readonly TreeNode[]): void {
    const at = line.indexOf(node);
    if (line.at(-1) === this.line.at(-1)) seek(this.game, at);
    else this.game = replay(this.game.start, namesOf(line), at);
    this.line = line;
    this.changed();
  }

  #keepDrafts(drafts: readonly (Draft | undefined)[]): void {
    const texts = drafts.map((draft) => draft && textOf(draft));
    this.discarded = drafts
      .filter((draft, index): draft is Draft => !!draft && texts.indexOf(textOf(draft)) === index)
      .slice(0, KEPT_DRAFTS);
  }
}
