import { type Config, GAME_ATTRIBUTES } from "./attributes.ts";
import type { Flow } from "./flow.ts";

/** Applies new attributes to what is on show, or returns false if they ask for another game. */
export function reconfigure(flow: Flow, config: Config): boolean {
  const before = flow.config.given;
  const changed = (name: keyof Config["given"]) => before[name] !== config.given[name];
  // Turning to analysis, and back, keeps the game on the board.
  const { mode } = flow.match?.setup ?? flow.form.setup;
  const returns = flow.study && !config.study && mode === (config.setup.mode ?? "play");
  const harmless = config.study === "analyse" || returns ? "mode" : null;
  if (GAME_ATTRIBUTES.some((name) => changed(name) && name !== harmless)) return false;

  flow.config = config;
  if (!config.study) flow.saves.origin = config.origin;
  if (changed("level") && config.setup.level) flow.setLevel(config.setup.level);
  // The newest word wins, so a changed attribute clears the player's own choice.
  if (changed("theme")) flow.preferences.change({ theme: undefined });
  if (changed("banter")) flow.preferences.change({ banter: undefined });
  if (changed("mode")) {
    if (config.study) flow.learn(config.study);
    else flow.leaveStudy();
  }
  if (changed("controls") && config.autostart && !flow.match && !flow.study) flow.start();
  return true;
}
