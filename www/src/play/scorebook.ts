import { decode, encode } from "./codec.ts";
import { indexOf, merge, type Score, type Scores, trimName } from "./scores.ts";
import type { Store } from "./store.ts";

/** The high scores. Every change starts from what is stored now, which another tab may have added to. */
export class Scorebook {
  #scores: Scores = {};

  /** `tabStore` keeps the lists that were cleared, for as long as the tab lasts. */
  constructor(
    private readonly store: Store,
    private readonly tabStore: Store,
  ) {
    this.refresh();
  }

  refresh(): void {
    this.#scores = this.store.read("scores", merge) ?? {};
  }

  /** Tries again to store what storage has refused. */
  flush(): void {
    this.refresh();
    if (!this.store.isSaved("scores")) this.#write(this.#scores);
  }

  of(variant: string): readonly Score[] {
    return this.#scores[variant] ?? [];
  }

  /** The variants with a list, or with one that can be brought back. */
  get variants(): string[] {
    return Object.keys({ ...this.#scores, ...this.#cleared });
  }

  /** A game's score as it is listed now, and its place from 1; null if it is not listed. */
  find(variant: string, game: Score): { score: Score; place: number } | null {
    const index = indexOf(this.of(variant), game);
    const score = this.of(variant)[index];
    return score ? { score, place: index + 1 } : null;
  }

  add(variant: string, score: Score): void {
    this.refresh();
    this.#write(merge(this.#scores, { [variant]: [score] }));
  }

  /** Puts a name to a score, if it is still listed. */
  rename(variant: string, score: Score, name: string): void {
    this.refresh();
    if (this.find(variant, score)) this.add(variant, { ...score, name });
  }

  clear(variant: string): void {
    this.refresh();
    const { [variant]: list = [], ...others } = this.#scores;
    this.tabStore.write("cleared", merge(this.#cleared, { [variant]: list }));
    this.#write(others);
  }

  /** How many scores `restore` would bring back. */
  clearedFrom(variant: string): number {
    return (this.#cleared[variant] ?? []).filter((score) => !this.find(variant, score)).length;
  }

  /** Undoes every `clear` of this list. */
  restore(variant: string): void {
    const { [variant]: list = [], ...others } = this.#cleared;
    this.#addUnlisted({ [variant]: list });
    this.tabStore.write("cleared", others);
  }

  export(): string {
    this.refresh();
    return encode("scores", this.#scores);
  }

  /** Adds the scores of an exported file and counts the new ones, or throws Unreadable. */
  import(text: string): number {
    const lists = Object.entries(decode("scores", text)).map(([variant, list]) => [
      variant,
      list.map((score) => ({ ...score, name: trimName(score.name) })),
    ]);
    return this.#addUnlisted(Object.fromEntries(lists));
  }

  get #cleared(): Scores {
    return this.tabStore.read("cleared") ?? {};
  }

  /** A game that is listed already keeps the name that it has here. */
  #addUnlisted(added: Scores): number {
    const count = () => Object.values(this.#scores).flat().length;
    this.refresh();
    const before = count();
    const lists = Object.entries(added).map(([variant, list]) => [
      variant,
      list.filter((score) => !this.find(variant, score)),
    ]);
    this.#write(merge(this.#scores, Object.fromEntries(lists)));
    return count() - before;
  }

  #write(scores: Scores): void {
    this.#scores = scores;
    this.store.write("scores", scores);
  }
}
