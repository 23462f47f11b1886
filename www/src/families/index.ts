/** The one list of families on the page. Every function here takes a valid variant. */

import { describeVariant } from "../engine/variant.ts";
import type { Family, Look, PickerEntry } from "./family.ts";
import { konane } from "./konane.ts";
import { mnk } from "./mnk.ts";

export type { Illustration, Look } from "./family.ts";

const FAMILIES = [mnk, konane] as const;

type Listed = (typeof FAMILIES)[number];

/** Turns `A | B` into `A & B`. */
type All<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer Both,
) => void
  ? Both
  : never;

type FamilyMessages = All<Listed["messages"]>;
export type EntryId = Listed["entries"][number]["id"];
export type Entry = PickerEntry<EntryId>;

export const familyMessages: FamilyMessages = Object.assign(
  {},
  ...FAMILIES.map(({ messages }) => messages),
);

/** Each game's place in the picker. A family's new game does not compile until it has one. */
const PLACES: Record<EntryId, number> = { tictactoe: 1, gomoku: 2, renju: 3, konane: 4, mnk: 5 };

/** The picker's games, in its order. */
export const ENTRIES: readonly Entry[] = FAMILIES.flatMap<Entry>(({ entries }) => entries).sort(
  (a, b) => PLACES[a.id] - PLACES[b.id],
);

/** What a page opens on. */
export const FIRST_ENTRY = ENTRIES[0] as Entry;

export function familyOf(variant: string): Omit<Family<FamilyMessages, EntryId>, "messages"> {
  const { family } = describeVariant(variant);
  const found = FAMILIES.find(({ name }) => name === family);
  if (!found) throw new Error(`the page has no family called ${family}`);
  return found;
}

export const lookOf = (variant: string): Look => familyOf(variant).look(describeVariant(variant));

export const entryNamed = (id: EntryId): Entry => ENTRIES.find((entry) => entry.id === id) as Entry;

/** Whether `variant` may be kept as the board of `entry`. */
export const covers = (entry: Entry, variant: string): boolean =>
  familyOf(variant).entries.includes(entry) && (entry.covers?.(describeVariant(variant)) ?? true);

/** The game of the picker that names `variant` best. */
export const entryOf = (variant: string): Entry =>
  familyOf(variant).entries.find((entry) => covers(entry, variant)) as Entry;
