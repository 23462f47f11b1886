import { decode, encode, Unreadable } from "./codec.ts";
import type { Sections } from "./schema.ts";

export type StorageFault = "blocked" | "full" | Unreadable["fault"];

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem">;
type Name = keyof Sections;

/**
 * The sections of the schema, each under a key of its own, so that one tab's moves never rewrite
 * another's scores. What cannot be stored is kept in memory for the visit.
 */
export class Store {
  readonly #readFaults = new Map<Name, StorageFault>();
  readonly #writeFaults = new Map<Name, StorageFault>();
  /** The sections whose latest value is not in storage. */
  readonly #unsaved = new Map<Name, unknown>();
  /** The text last seen under each key, and its value, since checking a game means replaying it. */
  readonly #known = new Map<Name, { text: string; value: unknown }>();

  /** `backing` is a function because in a sandboxed frame even naming `localStorage` throws. */
  constructor(
    readonly key: string | null,
    private readonly backing: () => Backing,
  ) {}

  get fault(): StorageFault | undefined {
    return [...this.#readFaults.values(), ...this.#writeFaults.values()][0];
  }

  /** A value that could not be saved stands in for the stored one, unless `join` can unite them. */
  read<N extends Name>(
    name: N,
    join?: (stored: Sections[N], unsaved: Sections[N]) => Sections[N],
  ): Sections[N] | undefined {
    if (!this.#unsaved.has(name)) return this.#load(name);
    const unsaved = this.#unsaved.get(name) as Sections[N] | undefined;
    const stored = join && this.#load(name);
    return join && stored && unsaved ? join(stored, unsaved) : unsaved;
  }

  /** As `tryWrite`, but a value that cannot be stored is kept for the visit. */
  write<N extends Name>(name: N, value: Sections[N] | undefined): void {
    if (this.tryWrite(name, value)) this.#unsaved.delete(name);
    else this.#unsaved.set(name, value);
  }

  /** Stores `value`, or removes the section. Text that cannot be read is never written over. */
  tryWrite<N extends Name>(name: N, value: Sections[N] | undefined): boolean {
    this.#load(name);
    if (!this.key || this.#readFaults.has(name)) return false;
    try {
      if (value) {
        const text = encode(name, value);
        this.backing().setItem(this.#keyOf(name), text);
        this.#known.set(name, { text, value });
      } else {
        this.backing().removeItem(this.#keyOf(name));
      }
      this.#writeFaults.delete(name);
      return true;
    } catch (error) {
      const isFull = (error as Error).name === "QuotaExceededError";
      this.#writeFaults.set(name, isFull ? "full" : "blocked");
      return false;
    }
  }

  /** Whether storage holds the section's latest value. */
  isSaved(name: Name): boolean {
    return !this.#unsaved.has(name);
  }

  /** Whether the section holds text that cannot be read, as far as is known. */
  isUnreadable(name: Name): boolean {
    return ["corrupt", "newer"].includes(this.#readFaults.get(name) ?? "");
  }

  /** Moves corrupt text to a key of its own, so that saving can go on. */
  setAside(): void {
    for (const [name, fault] of [...this.#readFaults]) {
      if (fault !== "corrupt") continue;
      try {
        const key = this.#keyOf(name);
        this.backing().setItem(`${key}:${Date.now()}`, this.backing().getItem(key) ?? "");
        this.backing().removeItem(key);
        this.write(name, this.read(name));
      } catch {
        this.#writeFaults.set(name, "full");
      }
    }
  }

  #keyOf(name: Name): string {
    return `${this.key}:${name}`;
  }

  #load<N extends Name>(name: N): Sections[N] | undefined {
    if (!this.key) return undefined;
    this.#readFaults.delete(name);
    try {
      const text = this.backing().getItem(this.#keyOf(name));
      if (text === null) return undefined;
      const known = this.#known.get(name);
      const value = known?.text === text ? (known.value as Sections[N]) : decode(name, text);
      this.#known.set(name, { text, value });
      return value;
    } catch (error) {
      this.#readFaults.set(name, error instanceof Unreadable ? error.fault : "blocked");
      return undefined;
    }
  }
}
