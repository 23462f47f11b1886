import { isMatch, type SavedGame, type SavedMatch } from "./schema.ts";
import type { Store } from "./store.ts";

/** So many games are kept after they were finished or left, and as many that nobody moved in. */
export const KEPT_CLOSED = 20;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Storage without a shelf holds one match at most, which has no id. */
export const idOf = (saved: SavedGame) => saved.id ?? "sole";

/** Whether there is anything in it to lose. A position that was played from may be handmade. */
export const isWorthKeeping = (saved: SavedGame) =>
  !saved.untouched || (isMatch(saved) && saved.source === "study");

const isOpenMatch = (saved: SavedGame): saved is SavedMatch => isMatch(saved) && !saved.closed;

/**
 * Every stored match and study, of all tabs. A game that is still open is never dropped.
 * The match in progress has a key to itself, so that a move rewrites nothing else.
 */
export class Shelf {
  /** Each game as this tab last read or wrote it. */
  readonly #seen = new Map<string, string>();

  constructor(private readonly store: Store) {}

  /** The latest first. */
  get games(): SavedGame[] {
    const latest = this.store.read("game");
    const others = this.#shelved;
    return latest ? [latest, ...without(others, latest)] : [...others];
  }

  find(id: string | undefined): SavedGame | undefined {
    return this.games.find((saved) => idOf(saved) === id);
  }

  /** The matches that a visit under these attributes may go on with: one's own before a trial. */
  resumable(origin: string): SavedMatch[] {
    const latest = this.store.read("game");
    const isTrial = ({ source }: SavedMatch) => Number(source === "study");
    // An empty board is no game to come back to once another has been begun.
    return this.games
      .filter(isOpenMatch)
      .filter((saved) => saved.origin === origin && (isWorthKeeping(saved) || saved === latest))
      .sort((a, b) => isTrial(a) - isTrial(b));
  }

  /** Notes that this tab now shows `saved`. */
  take(saved: SavedGame): void {
    this.#seen.set(idOf(saved), JSON.stringify(saved));
  }

  /** The game as it is stored, if another tab has changed it since this one took or put it. */
  changedElsewhere(id: string): SavedGame | undefined {
    const saved = this.find(id);
    return saved && JSON.stringify(saved) !== this.#seen.get(id) ? saved : undefined;
  }

  put(saved: SavedGame): void {
    const { store } = this;
    const latest = store.read("game");
    const shelved = this.#shelved;
    const isLatest = latest !== undefined && idOf(latest) === idOf(saved);
    this.take(saved);
    if (!isOpenMatch(saved)) {
      this.#shelve([saved, ...without(shelved, saved)]);
      if (isLatest) store.write("game", undefined);
      return;
    }
    const others = without(this.games, saved);
    const moves = (latest && !isLatest) || others.length < shelved.length;
    if (moves || !store.isSaved("shelf")) this.#shelve(others);
    // While the shelf cannot be stored, the key may hold the only copy of another game.
    const blocked = !store.isSaved("shelf") && others.some(isOpenMatch);
    if (blocked) store.keepInMemory("game", saved);
    else store.write("game", saved);
  }

  /** What could not be stored, and then what other tabs have stored meanwhile. */
  get #shelved(): readonly SavedGame[] {
    const shelf = this.store.read("shelf", (stored, { games }) => ({
      games: [...games, ...games.reduce(without, [...stored.games])],
    }));
    return shelf?.games ?? [];
  }

  #shelve(games: readonly SavedGame[]): void {
    const surplus = (kind: (saved: SavedGame) => boolean) => games.filter(kind).slice(KEPT_CLOSED);
    const dropped = [
      ...surplus((saved) => isWorthKeeping(saved) && saved.closed !== undefined),
      ...surplus((saved) => !isWorthKeeping(saved)),
    ];
    const kept = games.filter((saved) => !dropped.includes(saved));
    const shelf = kept.length > 0 ? { games: kept } : undefined;
    // The two keys hold one list, and nothing is saved over a list that cannot be read.
    if (this.store.isUnreadable("game")) this.store.keepInMemory("shelf", shelf);
    else this.store.write("shelf", shelf);
  }
}

const without = (games: readonly SavedGame[], one: SavedGame) =>
  games.filter((saved) => idOf(saved) !== idOf(one));
