/**
 * Where the nodes go, in columns and rows. A node that is folded takes one column, however large its
 * subtree, which is drawn there in miniature:
 *
 *              ┌───────┬───────[ ]───────┬───┐
 *             [ ]  ┌──[ ]──┐            [ ] [ ]
 *             ∴∴∴ [ ] [ ] [ ]           ∴∴∴ ∴∴∴
 */

import { clamp } from "./camera.ts";
import type { TreeNode } from "./tree.ts";

export interface Place {
  readonly node: TreeNode;
  /** Of its middle. */
  column: number;
  /** The columns under it. */
  readonly span: number;
  readonly parent: Place | undefined;
  readonly isFolded: boolean;
  /** How many of its later siblings it stands for. */
  readonly others: number;
}

export interface Layout {
  /** Each node before its children. */
  readonly places: readonly Place[];
  readonly columns: number;
}

/** Over this many columns, a card has room for its α and β beside it. */
export const WINGED_SPAN = 3;

/** A longer run of moves that are cut off is drawn as its first. Gomoku's have two hundred. */
const LONGEST_CUT = 12;

export function layOut(
  root: TreeNode,
  isUnfolded: (node: TreeNode) => boolean,
  isCut: (node: TreeNode) => boolean,
): Layout {
  const places: Place[] = [];
  let columns = 0;

  function place(node: TreeNode, parent?: Place, others = 0): void {
    const { children } = node;
    const isFolded = children.length > 0 && !isUnfolded(node);
    const own = { node, column: columns, span: 0, parent, isFolded, others };
    places.push(own);
    if (isFolded || children.length === 0) {
      columns++;
    } else {
      const firstCut = children.findIndex(isCut);
      const isLong = firstCut >= 0 && children.length - firstCut > LONGEST_CUT;
      const shown = isLong ? children.slice(0, firstCut + 1) : children;
      for (const child of shown) {
        place(child, own, child === shown.at(-1) ? children.length - shown.length : 0);
      }
    }
    own.span = columns - own.column;
    own.column += own.span / 2;
  }

  place(root);
  return { places, columns };
}

/**
 * Draws the nodes of `line` to within `reach` columns of its end, so that a view that is narrower
 * than the tree still shows the way from the root. Each stays above its own subtree.
 */
export function gather(line: readonly Place[], reach: number): void {
  const end = line.at(-1)?.column ?? 0;
  for (const place of line) {
    const slack = Math.max(0, place.span - WINGED_SPAN) / 2;
    const pull = clamp(place.column, end - reach, end + reach) - place.column;
    place.column += clamp(pull, -slack, slack);
  }
}

/** The most columns that unfolding one line can take. */
export const widestLine = ({ children }: TreeNode): number =>
  children.length > 0 ? children.length - 1 + Math.max(...children.map(widestLine)) : 1;

export const rowsOf = ({ children }: TreeNode): number => 1 + Math.max(0, ...children.map(rowsOf));
