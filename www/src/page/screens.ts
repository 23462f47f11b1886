import type { EntryId } from "../families/index.ts";
import type { Flow } from "../play/flow.ts";
import type { Screen } from "../play/stage.ts";
import type { Study } from "../play/study.ts";

/** What an entry of the browser's history holds. The games themselves are on the shelf. */
export interface Place {
  readonly screen: Exclude<Screen["kind"], "hands">;
  /** On the set-up, the game of the picker. */
  readonly entry?: EntryId;
  readonly match?: string;
  readonly study?: string;
  readonly mode?: Study["mode"];
}

export type ScreenHistory = Pick<History, "state" | "pushState" | "replaceState">;

/** Browsers keep about as many entries. */
const KEPT_STUDIES = 50;

function placeOf({ screen: { kind }, form, match, study }: Flow): Place {
  if (kind === "setup") return { screen: kind, entry: form.entry?.id };
  return {
    screen: study ? "study" : "match",
    match: match?.id,
    study: study?.id,
    mode: study?.mode,
  };
}

/**
 * Keeps an entry in the history for each screen: the set-up, a match, and each study. One match
 * after another takes the same entry, so that Back leads out of play and not through every game.
 */
export class Screens {
  /** The studies that have been on show, the latest last. The shelf has only those that hold work. */
  readonly #studies = new Map<string, Study>();
  /** Whether the screen that comes next is the present entry's, whatever that says. */
  #hasArrived = true;
  #isTravelling = false;

  /** `wasTravelledTo`: the page was loaded by Back or Forward, perhaps past its last screen. */
  constructor(
    private readonly history: ScreenHistory,
    private wasTravelledTo: boolean,
  ) {}

  /** To be called whenever the screen may have changed. */
  note(flow: Flow | undefined): void {
    if (!flow || this.#isTravelling) return;
    const known = this.history.state as Place | null;
    if (this.wasTravelledTo) {
      this.wasTravelledTo = false;
      this.travel(known, () => flow);
      return;
    }
    const place = placeOf(flow);
    const moved = known && (known.screen !== place.screen || known.study !== place.study);
    const method = moved && !this.#hasArrived ? "pushState" : "replaceState";
    this.#hasArrived = false;
    if (flow.study) this.#remember(flow.study);
    if (JSON.stringify(known) !== JSON.stringify(place)) this.history[method](place, "");
  }

  /** Shows the place of the entry that the browser has gone to. `arrive` gives that entry's flow. */
  travel(place: Place | null, arrive: () => Flow | undefined): void {
    this.#isTravelling = true;
    let flow: Flow | undefined;
    try {
      flow = arrive();
      if (flow && place) this.#show(flow, place);
    } finally {
      this.#isTravelling = false;
      this.#hasArrived = true;
    }
    this.note(flow);
  }

  /** A match that leaves the screen stays open. One that is no longer kept gives way to the set-up. */
  #show(flow: Flow, { screen, entry, match, study, mode }: Place): void {
    if (match) flow.reopen(match);
    if (flow.match?.id !== match || (flow.hands && screen !== "match")) flow.quit("open");
    if (study && mode) {
      this.#showStudy(flow, study, mode);
      return;
    }
    flow.leaveStudy();
    if (entry && entry !== flow.form.entry?.id) flow.pick(entry);
    if (screen === "match" && !match && !flow.match) flow.start();
  }

  #showStudy(flow: Flow, id: string, mode: Study["mode"]): void {
    if (flow.study?.id === id) return;
    const study = this.#studies.get(id);
    if (study) flow.openStudy(study);
    else flow.reopen(id);
    // After a reload, a study that held no work is made anew.
    if (flow.study?.mode !== mode) flow.learn(mode);
  }

  #remember(study: Study): void {
    this.#studies.delete(study.id);
    this.#studies.set(study.id, study);
    for (const id of [...this.#studies.keys()].slice(0, -KEPT_STUDIES)) this.#studies.delete(id);
  }
}
