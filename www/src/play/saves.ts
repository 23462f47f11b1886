import type { Match } from "./match.ts";
import { saveMatch } from "./saved-match.ts";
import type { SavedMatch, SavedStudy } from "./schema.ts";
import { isWorthKeeping, newId, Shelf } from "./shelf.ts";
import type { Stores } from "./store.ts";
import type { Study } from "./study.ts";

/** What a visit begins with. Under a study, the match waits. */
export interface Place {
  readonly match?: SavedMatch;
  readonly study?: SavedStudy;
}

/** Puts one tab's matches and studies on the shelf, and remembers which it has on show. */
export class Saves {
  readonly shelf: Shelf;
  /** The id of the unfinished match that was last taken off the screen. */
  lastLeft: string | undefined;
  readonly #writer = newId();

  constructor(
    private readonly stores: Stores,
    /** The attributes that games are stored under. */
    public origin: string,
  ) {
    this.shelf = new Shelf(stores.device);
  }

  /** Where this tab was before a reload. A match that is over comes back only under a study. */
  bookmarked(): [Place] | [] {
    const bookmark = this.stores.tab.read("bookmark");
    if (bookmark?.origin !== this.origin) return [];
    const { study } = bookmark;
    const match = this.shelf.find(bookmark.match) as SavedMatch | undefined;
    if (study) return [{ study, match: match?.closed === "left" ? undefined : match }];
    return match && !match.closed ? [{ match }] : [];
  }

  bookmark(match: Match | null, study: Study | null): void {
    const { origin } = this;
    this.stores.tab.write("bookmark", { origin, match: match?.id, study: study?.save(origin) });
  }

  putMatch(match: Match): void {
    this.shelf.put({ ...saveMatch(match, this.origin), writer: this.#writer });
  }

  /** For a match that leaves the screen. One that stays `open` goes on at the next visit. */
  putAside(match: Match, as: "left" | "open"): void {
    // What another tab has made of the match since is not this tab's to give up.
    if (match.ending || this.shelf.changedElsewhere(match.id)) return;
    const saved = saveMatch(match, this.origin);
    const worthKeeping = isWorthKeeping(saved);
    this.shelf.put({ ...saved, closed: as === "open" && worthKeeping ? undefined : "left" });
    if (worthKeeping) this.lastLeft = match.id;
  }

  /** A study that another tab has changed too is kept both ways. */
  putStudy(study: Study, closed?: "left"): void {
    if (!study.holdsWork && !this.shelf.find(study.id)) return;
    if (this.shelf.changedElsewhere(study.id)) study.id = newId();
    this.shelf.put({ ...study.save(this.origin), closed });
  }
}
