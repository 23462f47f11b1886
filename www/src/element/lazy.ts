/** The one place from which study/ is reached, so that the build can leave it out of the start. */

import { init } from "../engine/index.ts";

type StudyModule = typeof import("../study/index.ts");

/** Shared by all elements of a page. */
let loaded: StudyModule | undefined;

/** One element's wait for the study panels and the Share dialog. */
export class LazyStudy {
  /** Whether the last try failed. Nothing tries again until `load` is called. */
  failed = false;
  /** Settles when the try under way has, and never rejects. */
  pending: Promise<void> | undefined;

  constructor(
    private readonly changed: () => void,
    private readonly report: (error: unknown) => void,
  ) {}

  get module(): StudyModule | undefined {
    return loaded;
  }

  load(): Promise<void> {
    if (loaded) return Promise.resolve();
    this.failed = false;
    // The panels read and write game files, for which a staged script has yet to load the rules.
    this.pending ??= Promise.all([import("../study/index.ts"), init()])
      .then(
        ([module]) => {
          loaded = module;
        },
        (error) => {
          this.failed = true;
          this.report(error);
        },
      )
      .then(() => {
        this.pending = undefined;
        this.changed();
      });
    this.changed();
    return this.pending;
  }
}
