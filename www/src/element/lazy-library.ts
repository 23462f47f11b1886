/** The one place from which the library is reached, so that the build can leave it out of the start. */

import { afterFrame } from "../kit/after-frame.ts";
import { LazyPart } from "../kit/lazy-part.ts";
import { isWorthKeeping } from "../play/quota.ts";
import type { LibraryHost, LibraryPanel } from "./library/index.ts";

/** Loads the library once there is a game to keep. Until then, and if that fails, the shelf has it. */
export class LazyLibrary {
  panel: LibraryPanel | undefined;
  readonly part = new LazyPart(
    async () => {
      await afterFrame();
      return new (await import("./library/index.ts")).LibraryPanel(this.host);
    },
    () => {
      this.keepUp();
      this.host.update();
    },
  );
  /** What was asked of it before it had loaded. */
  readonly #due: ((panel: LibraryPanel) => void)[] = [];

  constructor(private readonly host: LibraryHost) {}

  /** Beside an analysis that is kept, and on the set-up once there is something to come back to. */
  get isOffered(): boolean {
    const { flow } = this.host;
    const isKept = flow.study?.holdsWork && flow.config.controls.has("setup");
    if (flow.screen.kind !== "setup" && !isKept) return false;
    if (isKept && flow.stores.device.key) return true;
    return flow.preferences.settings.library === true || flow.recent.length > 0;
  }

  /** Why a game is stored nowhere, though localStorage is in order: it is too large for the shelf. */
  get fault() {
    const { shelf, device } = this.host.flow.stores;
    if (shelf.isSaved || !device.key) return undefined;
    return this.part.failed ? "full" : this.panel?.library.fault;
  }

  /** For after any change to the shelf. */
  keepUp(): void {
    const { shelf, device } = this.host.flow.stores;
    if (this.#due.length > 0 || (!this.panel && device.key && shelf.games.some(isWorthKeeping))) {
      this.panel = this.part.get();
    }
    if (!this.panel) return;
    this.panel.keepUp();
    for (const act of this.#due.splice(0)) act(this.panel);
  }

  use(act: (panel: LibraryPanel) => void): void {
    this.#due.push(act);
    if (this.part.failed) void this.part.load();
    this.keepUp();
  }

  /** Opens the dialog, and imports `files`. */
  show(files: readonly File[] = []): void {
    this.host.dialogs.show("library");
    this.use((panel) => panel.show(files));
  }

  /** Takes in several files or a backup, or any file while the library is open. */
  takes(files: readonly File[]): boolean {
    const isMany = files.length > (this.host.dialogs.open === "library" ? 0 : 1);
    const isTaken = isMany || files.some(({ name }) => name.endsWith(".jsonl"));
    if (isTaken) this.show(files);
    return isTaken;
  }
}
