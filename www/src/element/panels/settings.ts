import { html, nothing } from "lit";
import { segments, toggle } from "../../kit/widgets.ts";
import { THEMES } from "../../play/schema.ts";
import type { App } from "../app.ts";

export function settingsSheet({ t, flow, switches }: Pick<App, "t" | "flow" | "switches">) {
  const { preferences } = flow;
  const themes = THEMES.map((value) => ({ value, label: t(`theme.${value}`) }));
  const flip = (name: "sound" | "banter" | "chances" | "keys") =>
    toggle(t(`settings.${name}`), switches[name], (on) => preferences.change({ [name]: on }));
  return html`
    ${flip("sound")} ${switches.shows("players") ? flip("banter") : nothing}
    ${switches.shows("chances") ? flip("chances") : nothing} ${flip("keys")}
    ${segments(t("theme"), themes, switches.theme, (theme) => preferences.change({ theme }))}
  `;
}
