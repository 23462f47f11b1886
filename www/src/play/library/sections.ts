/** What a backup holds beside the games. A section of localStorage joins it by a row here. */

import { encode } from "../codec.ts";
import type { Flow } from "../flow.ts";
import type { Sections } from "../schema.ts";

/** Merges a backup's value into the device's, and stores it. Doing so twice must change nothing more. */
type Merge<Name extends keyof Sections> = (theirs: Sections[Name], flow: Flow) => unknown;

export const SECTIONS: { readonly [Name in keyof Sections]?: Merge<Name> } = {
  scores: (theirs, { scores }) => scores.import(encode("scores", theirs)),
  progress: (theirs, { progress }) => progress.add(theirs),
  // What was chosen on this device stands, and the backup fills in the rest.
  settings(theirs, { preferences, stores }) {
    const own = stores.device.read("settings") ?? {};
    const picked = own.game && { resized: own.resized };
    const setups = { ...theirs.setups, ...own.setups };
    const orientations = { ...theirs.orientations, ...own.orientations };
    preferences.change({ ...theirs, ...own, ...picked, setups, orientations });
  },
};

export const SECTION_NAMES = Object.keys(SECTIONS) as (keyof Sections)[];
