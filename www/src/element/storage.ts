/** The browser's storage, and its news of other tabs. */

import type { Flow } from "../play/flow.ts";
import { createStores, type Stores } from "../play/stores.ts";

/** Whether the player is coming back to what this tab showed, rather than following a link. */
export function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/** The flow of each element that is on the page. */
const onPage = new Set<() => Flow | undefined>();

export const openStores = (key: string | null): Stores =>
  createStores(
    key,
    { device: () => localStorage, tab: () => sessionStorage },
    [...onPage].flatMap((flow) => flow()?.stores ?? []),
  );

/** Two boards with one key share their scores, but never a match. */
export const matchesOnPage = () => [...onPage].flatMap((flow) => flow()?.match?.id ?? []);

/** Keeps the flow in step with other tabs, and stores its time before this one can be closed. */
export function watchStorage(flow: () => Flow | undefined, signal: AbortSignal): void {
  const onStorage = ({ key }: StorageEvent) => {
    const prefix = flow()?.stores.device.key;
    if (prefix && key?.startsWith(`${prefix}:`)) flow()?.sync.refresh();
  };
  const onVisibility = () => (document.hidden ? flow()?.sync.flush() : flow()?.sync.catchUp());
  onPage.add(flow);
  signal.addEventListener("abort", () => onPage.delete(flow));
  addEventListener("storage", onStorage, { signal });
  addEventListener("pagehide", () => flow()?.sync.flush(), { signal });
  document.addEventListener("visibilitychange", onVisibility, { signal });
}
