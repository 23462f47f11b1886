import { LazyPart } from "../kit/lazy-part.ts";
import type { FriendHost, FriendPanel } from "./friend/panel.ts";

/** The page's fragment as it was last looked at, so that only one board takes a link from it. */
let seen = "";

/** Notices a friend's link, and holds it until the code that reads it has been loaded. */
export class LazyFriend extends LazyPart<FriendPanel> {
  link = "";

  constructor(
    private readonly host: FriendHost,
    update: () => void,
  ) {
    super(async () => new (await import("./friend/panel.ts")).FriendPanel(host, update), update);
  }

  takes(text: string): boolean {
    if (!text.includes("#friend=")) return false;
    this.link = text;
    this.host.dialogs.show(null);
    return true;
  }

  /** For after each rendering. A board that is about something else leaves the address alone. */
  keepUp(): void {
    const { setup, controls } = this.host.flow.config;
    if (seen !== location.hash && (setup.mode === "friend" || controls.has("games"))) {
      seen = location.hash;
      this.takes(seen);
    }
    if (!this.link || !this.loaded) return;
    this.loaded.open(this.link);
    this.link = "";
  }
}
