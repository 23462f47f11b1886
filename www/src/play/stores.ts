import { Shelf } from "./shelf.ts";
import { type Backing, Store } from "./store.ts";

export interface Stores {
  /** Shared by all tabs. */
  readonly device: Store;
  /** The games in `device`. */
  readonly shelf: Shelf;
  /** One board's own. It lasts as long as this tab, through its reloads. */
  readonly tab: Store;
}

/** `neighbours` are the stores of the page's other boards, whose keys in the tab are taken. */
export function createStores(
  key: string | null,
  backings: Record<"device" | "tab", () => Backing>,
  neighbours: readonly Stores[] = [],
): Stores {
  const isTaken = (name: string) => neighbours.some(({ tab }) => tab.key === name);
  let tabKey = key;
  for (let board = 2; tabKey && isTaken(tabKey); board++) tabKey = `${key}:${board}`;
  const device = new Store(key, backings.device);
  return { device, shelf: new Shelf(device), tab: new Store(tabKey, backings.tab) };
}
