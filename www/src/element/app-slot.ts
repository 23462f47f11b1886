import { type Attributes, readAttributes } from "../play/attributes.ts";
import { reconfigure } from "../play/reconfigure.ts";
import { App, type Shell } from "./app.ts";
import { matchesOnPage, openStores, wasReloaded } from "./storage.ts";

/** Holds the app that the attributes ask for: the same while they allow it, and else a new one. */
export class AppSlot {
  /** Null until the attributes have first been read. */
  app: App | null = null;
  isConfiguring = false;
  /** Whether the next attributes get a new app even if they could be applied in place. */
  startsAfresh = false;
  /** Whether an attribute was bad, so that its message stands in the game's place. */
  #refused = false;

  constructor(private readonly shell: Shell) {}

  /** The app, if it is on show. */
  get active(): App | null {
    return this.#refused ? null : this.app;
  }

  /** Brings the app into line with the attributes. A bad one only suspends it. */
  configure(attributes: Attributes, key: string | null): void {
    const wasHidden = this.#refused;
    const { startsAfresh } = this;
    this.startsAfresh = false;
    this.isConfiguring = true;
    this.#refused = false;
    try {
      const config = readAttributes(attributes);
      const { app } = this;
      const stores = app?.flow.stores.device.key === key ? app.flow.stores : null;
      if (stores && app && !startsAfresh && reconfigure(app.flow, config, app.studies.steer)) {
        if (wasHidden) app.resume();
      } else {
        app?.suspend();
        // With a key, even what could not be stored outlasts a change of attributes.
        this.app = new App(config, key && stores ? stores : openStores(key), this.shell);
        this.app.flow.begin(wasReloaded(), matchesOnPage);
      }
    } catch (error) {
      this.app?.suspend();
      this.#refused = true;
      this.shell.fail(error);
    }
    this.isConfiguring = false;
  }
}
