import { decode, encode, type Sections, Unreadable } from "./schema.ts";

export type StorageFault = "blocked" | "full" | Unreadable["fault"];

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem">;
type Name = keyof Sections;

export interface Stores {
  /** Shared by all tabs. */
  readonly device: Store;
  /** Lasts as long as this tab, through its reloads. */
  readonly tab: Store;
}

/**
 * The sections of the schema, each under a key of its own, so that one tab's moves never rewrite
 * another's scores. What cannot be stored is kept in memory for the visit.
 */
export class Store {
  readonly #faults = new Map<Name, StorageFault>();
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
    return [...this.#faults.values()][0];
  }

  /** A value that could not be saved stands in for the stored one, unless `join` can unite them. */
  read<N extends Name>(
    name: N,
    join?: (stored: Sections[N], unsaved: Sections[N]) => Sections[N],
  ): Sections[N] | undefined {
    if (!this.#unsaved.has(name)) return this.#load(name);
    const unsaved = this.#unsaved.get(name) as Sections[N] | undefined;
    const fault = this.#faults.get(name);
    const stored = join && this.#load(name);
    if (fault) this.#faults.set(name, fault);
    return join && stored && unsaved ? join(stored, unsaved) : unsaved;
  }

  /** Stores `value`, or removes the section. Text that cannot be read is never written over. */
  write<N extends Name>(name: N, value: Sections[N] | undefined): void {
    this.#unsaved.set(name, value);
    this.#load(name);
    if (!this.key || this.#faults.has(name)) return;
    try {
      if (value) {
        const text = encode(name, value);
        this.backing().setItem(this.#keyOf(name), text);
        this.#known.set(name, { text, value });
      } else {
        this.backing().removeItem(this.#keyOf(name));
      }
      this.#unsaved.delete(name);
    } catch (error) {
      this.#faults.set(name, (error as Error).name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  /** Keeps `value` for the visit, and leaves what is stored as it is. */
  keepInMemory<N extends Name>(name: N, value: Sections[N] | undefined): void {
    this.#unsaved.set(name, value);
  }

  /** Whether storage holds the section's latest value. */
  isSaved(name: Name): boolean {
    return !this.#unsaved.has(name);
  }

  /** Whether the section holds text that cannot be read, as far as is known. */
  isUnreadable(name: Name): boolean {
    return ["corrupt", "newer"].includes(this.#faults.get(name) ?? "");
  }

  /** Moves corrupt text to a key of its own, so that saving can go on. */
  setAside(): void {
    for (const [name, fault] of [...this.#faults]) {
      if (fault !== "corrupt") continue;
      try {
        const key = this.#keyOf(name);
        this.backing().setItem(`${key}:${Date.now()}`, this.backing().getItem(key) ?? "");
        this.backing().removeItem(key);
        this.write(name, this.read(name));
      } catch {
        this.#faults.set(name, "full");
      }
    }
  }

  #keyOf(name: Name): string {
    return `${this.key}:${name}`;
  }

  #load<N extends Name>(name: N): Sections[N] | undefined {
    if (!this.key) return undefined;
    this.#faults.delete(name);
    try {
      const text = this.backing().getItem(this.#keyOf(name));
      if (text === null) return undefined;
      const known = this.#known.get(name);
      const value = known?.text === text ? (known.value as Sections[N]) : decode(name, text);
      this.#known.set(name, { text, value });
      return value;
    } catch (error) {
      this.#faults.set(name, error instanceof Unreadable ? error.fault : "blocked");
      return undefined;
    }
  }
}
