/** The search tree as rows of small boards: each row holds the children of one node of the row above. */

import { html, nothing } from "lit";
import { picture } from "../board/index.ts";
import type { Game } from "../engine/index.ts";
import type { Branch, TreeNode } from "../engine/study-jobs.ts";
import { lookOf } from "../families/index.ts";
import type { Translate } from "../kit/messages/index.ts";
import { button } from "../kit/widgets.ts";
import { sideName } from "../kit/words.ts";

export interface TreeRow {
  /** The moves from the root. */
  readonly path: string[];
  readonly node: TreeNode;
  /** How many children are on show, once more have been asked for. */
  shown?: number;
}

interface Tree {
  readonly t: Translate;
  readonly root: Game;
  readonly rows: readonly TreeRow[];
  open(path: string[]): void;
  update(): void;
}

/** Children shown at a time. A gomoku position has two hundred. */
const PAGE = 12;

export const treeView = (
  tree: Tree,
) => html`<section class="tree stack" aria-label=${tree.t("tree")}>
  <p class="note">${tree.t("tree.legend", { side: nameOf(tree, tree.root) })}</p>
  ${tree.rows.map((row) => rowView(tree, row))}
</section>`;

const nameOf = ({ t }: Tree, { variant, turn }: Game) => sideName(t, variant, turn);

function after(game: Game, moves: readonly string[]): Game {
  const copy = game.clone();
  for (const move of moves) copy.play(move);
  return copy;
}

function worth(t: Translate, { value, result }: Pick<Branch, "value" | "result">): string {
  if (result) return t(`value.${result}`);
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

function rowView(tree: Tree, row: TreeRow) {
  const { t } = tree;
  const { path, node, shown = PAGE } = row;
  const game = after(tree.root, path);
  const best = node.children.find((child) => child.best);
  const values = {
    side: nameOf(tree, game),
    value: worth(t, best ?? node),
    move: best?.move ?? "",
    line: path.join(" "),
  };
  const title = t(path.length > 0 ? "tree.after" : "tree.root", values);
  // A long row keeps the search's order, but only the mover's best.
  const sign = path.length % 2 ? 1 : -1;
  const ranked = [...node.children].sort((a, b) => sign * (a.value - b.value)).slice(0, shown);
  const children = node.children.filter((child) => ranked.includes(child));
  const hidden = node.children.length - children.length;
  const more = () => {
    row.shown = shown + 2 * PAGE;
    tree.update();
  };
  return html`<div class="level" role="group" aria-label=${title}>
    <p><b>${title}</b> ${t(path.length % 2 ? "tree.min" : "tree.max", values)}</p>
    <div class="nodes" tabindex=${children.every(({ leaf }) => leaf) ? 0 : nothing}>
      ${children.map((child) => nodeView(tree, game, path, child))}
      ${hidden > 0 ? button(t("tree.more", { count: hidden }), more, { look: "quiet" }) : nothing}
    </div>
  </div>`;
}

function nodeView(tree: Tree, parent: Game, above: string[], branch: Branch) {
  const { t, rows } = tree;
  const { move, cut, best, leaf } = branch;
  const path = [...above, move];
  const { variant, board, lastMove, outcome } = after(parent, [move]);
  const width =
    (board.width > 8 ? 128 : board.width > 4 ? 96 : 64) * Math.min(1, board.width / board.height);
  const value = worth(t, branch);
  const name = [
    move,
    value,
    ...(best ? [t("tree.best")] : []),
    ...(cut ? [t("tree.cut")] : []),
  ].join(", ");
  const face = html`<canvas ${picture({ look: lookOf(variant), board, last: lastMove, line: outcome?.line }, width)}></canvas>
    <span>${move} <b>${best ? "↑" : ""}${value}</b></span>`;
  const look = `node ${cut ? "cut" : ""} ${best ? "best" : ""}`;
  if (leaf) return html`<div class=${look} role="img" aria-label=${name}>${face}</div>`;
  const expanded = rows[path.length]?.path.at(-1) === move;
  return html`<button type="button" class=${look} aria-label=${name} aria-expanded=${expanded}
    @click=${() => tree.open(path)}>${face}</button>`;
}
