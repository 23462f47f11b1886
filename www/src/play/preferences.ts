import type { Settings } from "./schema.ts";
import type { Store } from "./store.ts";

/** The player's settings. Every change starts from what is stored now, as another tab left it. */
export class Preferences {
  settings: Settings;

  constructor(
    private readonly store: Store,
    private readonly changed: () => void,
  ) {
    this.settings = store.read("settings") ?? {};
  }

  /** Of `setups`, only those that are given are replaced. */
  change(change: Settings): void {
    const before = { ...this.settings, ...this.store.read("settings") };
    const setups = change.setups && { setups: { ...before.setups, ...change.setups } };
    this.settings = { ...before, ...change, ...setups };
    this.store.write("settings", this.settings);
    this.changed();
  }
}
