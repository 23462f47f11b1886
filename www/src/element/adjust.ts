import { type Config, GAME_ATTRIBUTES } from "../play/attributes.ts";
import type { Host } from "./host.ts";

/** Applies new attributes to a running host, or returns false if they ask for another game. */
export function adjust(host: Host, config: Config): boolean {
  const { table } = host;
  const before = table.config.given;
  const changed = (name: keyof Config["given"]) => before[name] !== config.given[name];

  // Turning to analysis, and back, keeps the game on the board.
  const returns = host.study && !config.study && table.setup.mode === (config.setup.mode ?? "play");
  const harmless = config.study === "analyse" || returns ? "mode" : null;
  if (GAME_ATTRIBUTES.some((name) => changed(name) && name !== harmless)) return false;

  table.config = config;
  if (changed("level") && config.setup.level) table.setLevel(config.setup.level);
  // The newest word wins, so a changed attribute clears the player's own choice.
  if (changed("theme")) table.prefer({ theme: undefined });
  if (changed("banter")) table.prefer({ banter: undefined });
  if (changed("mode")) {
    if (config.study) host.learn(config.study);
    else host.leaveStudy();
  }
  if (changed("controls") && config.autostart && !table.match && !host.study) table.start();
  return true;
}
