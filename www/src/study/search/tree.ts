/** A trace as a tree, and how each of its nodes stands at any step. Nothing here touches the DOM. */

import type { Step, Trace } from "../../engine/textbook-jobs.ts";

export interface TreeNode {
  readonly parent: TreeNode | null;
  /** The moves from the root. */
  readonly line: readonly string[];
  readonly children: TreeNode[];
  /** Where its own steps are in the trace. A node that is cut off has none. */
  readonly steps: number[];
}

/** A node is `unseen` until its parent's moves are listed, and then `waiting` for its visit or its cut. */
export type Standing = "unseen" | "waiting" | "cut" | "open" | "done";

const UNFINISHED: readonly Step["event"][] = ["enter", "update", "narrow", "cut"];

export const isMax = ({ line }: TreeNode) => line.length % 2 === 0;

export const moveOf = ({ line }: TreeNode) => line.at(-1) ?? "";

/** The node, and then its ancestors. */
export const lineage = (node: TreeNode | null): TreeNode[] =>
  node ? [node, ...lineage(node.parent)] : [];

export class SearchTree {
  readonly root: TreeNode = { parent: null, line: [], children: [], steps: [] };
  readonly nodes = [this.root];
  readonly steps: readonly Step[];
  readonly truncatedAt: number | null;

  constructor({ edges, steps, truncatedAt }: Trace) {
    this.steps = steps;
    this.truncatedAt = truncatedAt;
    for (const edge of edges) {
      const parent = this.node(edge.parent);
      const node = { parent, line: [...parent.line, edge.move], children: [], steps: [] };
      parent.children.push(node);
      this.nodes.push(node);
    }
    for (const [index, { node }] of steps.entries()) this.node(node).steps.push(index);
  }

  get last(): number {
    return this.steps.length - 1;
  }

  node(index: number): TreeNode {
    return this.nodes[index] as TreeNode;
  }

  step(at: number): Step {
    return this.steps[at] as Step;
  }

  find(line: readonly string[]): TreeNode | undefined {
    const child = (node: TreeNode | undefined, move: string) =>
      node?.children.find((each) => moveOf(each) === move);
    return line.reduce(child, this.root);
  }

  /** The node's own latest step, once the step `at` has run. */
  latest(node: TreeNode, at = this.last): Step | undefined {
    return this.steps[node.steps.findLast((index) => index <= at) ?? -1];
  }

  /** The step that first visits the node, or cuts it off. A truncated trace may have neither. */
  fateOf({ steps, parent }: TreeNode): number | undefined {
    return steps[0] ?? parent?.steps.findLast((index) => this.step(index).event === "cut");
  }

  standing(node: TreeNode, at: number): Standing {
    const step = this.latest(node, at);
    if (step) return UNFINISHED.includes(step.event) ? "open" : "done";
    if (at < (node.parent?.steps[0] ?? 0)) return "unseen";
    return at >= (this.fateOf(node) ?? Number.POSITIVE_INFINITY) ? "cut" : "waiting";
  }

  /** The child whose value the node holds. */
  bestOf(node: TreeNode, at: number): TreeNode | undefined {
    return this.nodes[this.latest(node, at)?.best ?? -1];
  }

  /** The end of the line that is worth unfolding: the latest visit, or at the very end the best play. */
  frontier(at: number): TreeNode {
    const isOver = this.standing(this.root, at) === "done";
    const follow = (node: TreeNode): TreeNode => {
      const visited = (child: TreeNode) => this.latest(child, at);
      const next = isOver ? this.bestOf(node, at) : node.children.findLast(visited);
      return next ? follow(next) : node;
    };
    return follow(this.root);
  }
}
