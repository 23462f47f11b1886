/** The tab that shows how a search works: its tree, and how many nodes each kind visits. */

import { html, nothing } from "lit";
import { openingOf } from "../engine/game.ts";
import { countNodes, type NodeCounts, tree } from "../engine/study-jobs.ts";
import { describeVariant } from "../engine/variant.ts";
import type { ENGLISH } from "../kit/messages/index.ts";
import { select } from "../kit/widgets.ts";
import type { Tab, TabContext } from "./tab.ts";
import { Task } from "./task.ts";
import { type TreeRow, treeView } from "./tree-view.ts";

/** Rust names the evaluations. A test holds each of them to a message. */
type EvaluationKey = Extract<keyof typeof ENGLISH, `evaluation.${string}`>;

const USUAL_DEPTH = 2;
const SEARCHES = ["minimax", "alphaBeta", "table"] as const;

/** Deep enough to play tic-tac-toe out; the larger the board, the sooner minimax drowns. */
const deepest = (moves: number, cells: number) =>
  cells <= 64 && moves <= 16 ? 9 : moves <= 64 ? 4 : 2;

export class Thinking implements Tab {
  #depth = USUAL_DEPTH;
  #evaluation = "";
  /** The opened nodes, from the root down. */
  #rows: TreeRow[] = [];
  #counts: NodeCounts | null = null;
  readonly #opening: Task;
  readonly #counting: Task;

  constructor(private readonly context: TabContext) {
    this.#opening = new Task(context.host);
    this.#counting = new Task(context.host);
  }

  look(): void {
    const { game } = this.context.study;
    const offered = describeVariant(game.variant).evaluations;
    if (!offered.includes(this.#evaluation)) this.#evaluation = offered[0] ?? "";
    this.#depth = Math.min(this.#depth, this.#deepest);
    this.#rows = [];
    this.#counts = null;
    this.leave();
    if (!game.outcome && !openingOf(game)) this.#open([]);
  }

  leave(): void {
    this.#opening.stop();
    this.#counting.stop();
  }

  marks() {
    return {};
  }

  panel() {
    const { t } = this.context.host;
    if (openingOf(this.context.study.game)) {
      return html`<p class="card">${t("tree.opening")}</p>${this.context.navigation()}`;
    }
    const depths = Array.from({ length: this.#deepest }, (_, index) => ({
      value: index + 1,
      label: String(index + 1),
    }));
    const offered = describeVariant(this.context.study.game.variant).evaluations.map((value) => ({
      value,
      label: t(`evaluation.${value}` as EvaluationKey),
    }));
    return html`
      <div class="row">
        ${select(t("tree.depth"), depths, this.#depth, (depth) => this.#choose(depth, this.#evaluation))}
        ${select(t("tree.evaluation"), offered, this.#evaluation, (name) => this.#choose(this.#depth, name))}
      </div>
      ${this.#opening.alert()} ${this.#counting.alert()} ${this.#table()} ${this.context.navigation()}`;
  }

  tree() {
    const { host, study } = this.context;
    if (openingOf(study.game)) return nothing;
    return treeView({
      t: host.t,
      root: study.game,
      rows: this.#rows,
      open: (path) => this.#open(path),
      update: () => host.update(),
    });
  }

  get #deepest(): number {
    const { game } = this.context.study;
    return deepest(game.legalMoves().length, game.board.cells.length);
  }

  #choose(depth: number, evaluation: string): void {
    this.#depth = depth;
    this.#evaluation = evaluation;
    this.look();
  }

  /** Opens the node that `path` leads to, or closes it if it is open. */
  #open(path: string[]): void {
    const { host, study } = this.context;
    const wasOpen = String(this.#rows[path.length]?.path) === String(path);
    const search = { depth: this.#depth, evaluation: this.#evaluation };
    this.#rows.length = path.length;
    // The engine does one thing at a time, and a long count must not hold up a click.
    this.leave();
    this.#opening.start(async (signal) => {
      if (!wasOpen)
        this.#rows.push({
          path,
          node: await tree(host.engine, study.game, { ...search, path, signal }),
        });
      if (this.#counts) return;
      this.#counting.start(async (signal) => {
        this.#counts = await countNodes(host.engine, study.game, { ...search, signal });
      });
    });
  }

  #table() {
    const { t } = this.context.host;
    const counts = this.#counts;
    const most = Math.max(1, ...SEARCHES.map((search) => counts?.[search] ?? 0));
    const row = (search: keyof NodeCounts) => {
      const count = counts?.[search];
      const waiting = this.#opening.running || this.#counting.running ? "…" : "–";
      const text = count === null ? t("tree.tooMany") : (count?.toLocaleString() ?? waiting);
      const share = count === null ? 1 : (count ?? 0) / most;
      return html`<tr>
        <th scope="row">${t(`tree.${search}`)}</th>
        <td>${text}<svg aria-hidden="true"><rect width="${share * 100}%" height="100%" /></svg></td>
      </tr>`;
    };
    return html`<table class="counts"><caption class="note">${t("tree.counts")}</caption>
      <tbody>${SEARCHES.map(row)}</tbody></table>`;
  }
}
