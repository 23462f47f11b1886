/** How the view of the search is set. Each setting has the name of its attribute and its field in a link. */

import type { Side } from "../engine/index.ts";

export const ALGORITHMS = ["minimax", "alpha-beta", "table"] as const;
export const ORDERS = ["reading", "best", "worst"] as const;
export const DEEPEST = 9;

export const SEARCH_ATTRIBUTES = [
  "search",
  "depth",
  "order",
  "evaluation",
  "step",
  "exercise",
] as const;

export interface SearchSettings {
  readonly search?: (typeof ALGORITHMS)[number];
  readonly depth?: number;
  readonly order?: (typeof ORDERS)[number];
  /** An evaluation's name, or a mix such as `mobility:3,corners:-2`. */
  readonly evaluation?: string;
  /** The step on show, from 1. Without it, the last. */
  readonly step?: number;
  readonly exercise?: boolean;
  /** The side that the evaluation plays on the board. A reload keeps it, but it is no attribute. */
  readonly plays?: Side;
}

/** The attributes that give these settings. */
export const searchAttributes = (settings: SearchSettings = {}) =>
  Object.fromEntries(
    SEARCH_ATTRIBUTES.map((name) => {
      const value = settings[name];
      return [name, value === true ? "on" : value ? String(value) : undefined];
    }),
  );
