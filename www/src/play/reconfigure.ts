import { type Config, GAME_ATTRIBUTES } from "./attributes.ts";
import type { Flow } from "./flow.ts";
import { SEARCH_ATTRIBUTES, type SearchSettings } from "./search-settings.ts";
import type { Study } from "./study.ts";

/** Changes the search of an analysis that is on show. */
type Steer = (study: Study, change: SearchSettings) => void;

/** Applies new attributes to what is on show, or returns false if they ask for another game. */
export function reconfigure(flow: Flow, config: Config, steer: Steer): boolean {
  const { given: before, study: studyBefore } = flow.config;
  const changed = (name: keyof Config["given"]) => before[name] !== config.given[name];
  // Turning to analysis, and back, keeps the game on the board.
  const { mode } = flow.match?.setup ?? flow.form.setup;
  const returns = flow.study && !config.study && mode === (config.setup.mode ?? "play");
  const harmless = config.study === "analyse" || returns ? "mode" : null;
  if (GAME_ATTRIBUTES.some((name) => changed(name) && name !== harmless)) return false;

  flow.config = config;
  if (!config.study) flow.saves.origin = config.origin;
  if (changed("level") && config.setup.level) flow.setLevel(config.setup.level);
  if (changed("think")) flow.setThink(config.setup.think);
  // The newest word wins, so a changed attribute clears the player's own choice.
  if (changed("theme")) flow.preferences.change({ theme: undefined });
  if (changed("banter")) flow.preferences.change({ banter: undefined });

  const analysis = flow.study?.mode === "analyse" ? flow.study : null;
  const turns = config.study !== studyBefore;
  const opensSearch = changed("search") && config.search.search && config.study === "analyse";
  const steered = SEARCH_ATTRIBUTES.filter(changed);
  if (!config.study && (turns || changed("mode"))) {
    flow.leaveStudy();
  } else if ((turns && changed("mode")) || (opensSearch && !analysis)) {
    flow.learn("analyse");
  } else if (analysis && steered.length > 0) {
    // What the host has not changed stays as the player set it, but a step is of one search only.
    const names = [...steered, "step"] as const;
    steer(analysis, Object.fromEntries(names.map((name) => [name, config.search[name]])));
  }
  if (changed("controls") && config.autostart && !flow.match && !flow.study) flow.start();
  return true;
}
