/** The one place from which study/ is reached, so that the build can leave it out of the start. */

import { init } from "../engine/index.ts";
import { LazyPart } from "../kit/lazy-part.ts";

type StudyModule = typeof import("../study/index.ts");

/** Once one app has it, those that are made later open a study without a wait. */
let shared: StudyModule | undefined;

async function download(): Promise<StudyModule> {
  // The panels read and write game files, for which a staged script has yet to load the rules.
  [shared] = await Promise.all([import("../study/index.ts"), init()]);
  return shared;
}

/** The study panels and the Share dialog. */
export class LazyStudy extends LazyPart<StudyModule> {
  constructor(changed: () => void, report: (error: unknown) => void) {
    super(download, changed, report);
    this.loaded = shared;
  }
}
