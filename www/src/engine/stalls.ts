// The downloads that have kept the page waiting. None is given up: the line may only be slow.

const PATIENCE_MS = 15_000;

/** For each that has stalled, the way to start it again. */
const restarts = new Set<() => void>();
const watchers = new Set<() => void>();

export const hasStalled = () => restarts.size > 0;

export function restartStalled(): void {
  for (const restart of [...restarts]) restart();
}

/** Calls `changed` whenever the answer of `hasStalled` may have changed. */
export function watchStalls(changed: () => void, signal: AbortSignal): void {
  watchers.add(changed);
  signal.addEventListener("abort", () => watchers.delete(changed));
}

function tellWatchers(): void {
  for (const changed of watchers) changed();
}

/** Waits for `download`, which counts as stalled while it is overdue and has not been restarted. */
export async function awaitDownload(download: Promise<void>, restart: () => void): Promise<void> {
  let timer = setTimeout(stall, PATIENCE_MS);

  function stall(): void {
    restarts.add(again);
    tellWatchers();
  }

  function again(): void {
    restarts.delete(again);
    timer = setTimeout(stall, PATIENCE_MS);
    restart();
    tellWatchers();
  }

  try {
    await download;
  } finally {
    clearTimeout(timer);
    if (restarts.delete(again)) tellWatchers();
  }
}
