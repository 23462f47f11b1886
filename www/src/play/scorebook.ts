import { decode, encode } from "./schema.ts";
import { merge, NAME_LENGTH, rank, type Score, type Scores } from "./scores.ts";
import type { Store } from "./store.ts";

/** The high scores. Every change starts from what is stored now, which another tab may have added to. */
export class Scorebook {
  /** The score of the game that has just ended. */
  latest: { readonly variant: string; readonly score: Score } | null = null;
  #scores: Scores = {};

  constructor(private readonly store: Store) {
    this.refresh();
  }

  refresh(): void {
    this.#scores = this.store.read("scores", merge) ?? {};
  }

  of(variant: string): readonly Score[] {
    return this.#scores[variant] ?? [];
  }

  get variants(): string[] {
    return Object.keys(this.#scores);
  }

  /** The place of the latest score, from 1. */
  get place(): number | null {
    return this.latest && rank(this.of(this.latest.variant), this.latest.score) + 1;
  }

  add(variant: string, score: Score): void {
    this.latest = { variant, score };
    this.#change((scores) => merge(scores, { [variant]: [score] }));
  }

  /** Puts a name to the latest score, and returns it as stored. */
  sign(text: string): string {
    const name = [...text.trim()].slice(0, NAME_LENGTH).join("");
    if (this.latest) this.add(this.latest.variant, { ...this.latest.score, name });
    return name;
  }

  clear(variant: string): void {
    this.latest = null;
    this.#change(({ [variant]: _cleared, ...others }) => others);
  }

  export(): string {
    this.refresh();
    return encode("scores", this.#scores);
  }

  /** Adds the scores of an exported file and counts the new ones, or throws Unreadable. */
  import(text: string): number {
    const added = decode("scores", text);
    const count = () => Object.values(this.#scores).flat().length;
    this.refresh();
    const before = count();
    this.#change((scores) => merge(scores, added));
    return count() - before;
  }

  #change(change: (scores: Scores) => Scores): void {
    this.refresh();
    this.#scores = change(this.#scores);
    this.store.write("scores", this.#scores);
  }
}
