/** Notices when the position on show changes, and works out why. */

import { textOf } from "./draft.ts";
import { draftOn } from "./sharing.ts";
import type { Stage } from "./stage.ts";
import type { Study } from "./study.ts";

export type Cause =
  "load" | "move" | "undo" | "redo" | "new-game" | "setup" | "study" | "edit" | "restore";

export interface Change {
  readonly position: string;
  readonly cause: Cause;
}

interface Sight {
  readonly stage: Stage;
  readonly position: string;
  readonly match: string | undefined;
  readonly study: Study | null;
  readonly isDraft: boolean;
  readonly start: string;
  readonly plies: number;
}

function sightOf(stage: Stage): Sight {
  const { game, match, study } = stage;
  const draft = draftOn(study);
  return {
    stage,
    position: draft ? textOf(draft) : game.position,
    match: match?.id,
    study,
    isDraft: draft !== undefined,
    start: game.start,
    plies: game.history.length,
  };
}

function causeOf(now: Sight, before: Sight | undefined): Cause {
  const { screen } = now.stage;
  if (now.stage !== before?.stage) return "load";
  switch (screen.kind) {
    case "setup":
      return "setup";
    case "hands":
      return "new-game";
    case "match":
      return now.match !== before.match && screen.match.untouched ? "new-game" : "restore";
    case "study":
      if (now.study !== before.study) return "study";
      if (now.isDraft || before.isDraft) return "edit";
      if (now.start !== before.start) return "study";
      return now.plies < before.plies ? "undo" : "redo";
  }
}

/** It compares what is on show with what it saw last, so no action has to remember to tell of itself. */
export class Changes {
  #last: Sight | undefined;

  /** The change since the last look, if there is one. A caller that knows the `cause` gives it. */
  look(stage: Stage, cause?: Cause): Change | null {
    const [before, now] = [this.#last, sightOf(stage)];
    this.#last = now;
    if (now.position === before?.position) return null;
    return { position: now.position, cause: cause ?? causeOf(now, before) };
  }
}
