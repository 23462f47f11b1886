import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { directionOf } from "../kit/direction.ts";
import { confetti } from "../kit/figures.ts";
import { button } from "../kit/widgets.ts";
import { statusOf } from "../kit/words.ts";
import type { DialogName, Host } from "./host.ts";
import { dialog } from "./panels/dialog.ts";
import { games } from "./panels/games.ts";
import { hands } from "./panels/hands.ts";
import { matchPanel } from "./panels/match.ts";
import { players } from "./panels/players.ts";
import { setupPanel } from "./panels/setup.ts";

/** Without any of these there is no side column, and the board has the whole width. */
const PANEL = ["setup", "status", "actions", "chances", "moves", "learn"] as const;

const alert = (message: string, action?: unknown) =>
  html`<p class="alert" part="error" role="alert">${message} ${action}</p>`;

/** What stands in the element's place when there is no game to show. */
export const trouble = (message: string) =>
  html`<div class="root auto" dir="ltr">
    <div class="frame stack trouble"><slot name="title"></slot>${alert(message)}</div>
  </div>`;

/** Everything around the board. The grid that places it is in styles/layout.ts. */
export function layout(
  host: Host,
  board: TemplateResult,
  problem: string | null,
  retry: () => void,
) {
  const { table, t } = host;
  const { study } = host;
  const match = study ? null : table.match;
  const underWay = table.match ? !table.match.ending : table.hands !== null;
  const phase = study ? "studying" : underWay ? "playing" : match ? "over" : "choosing";
  const bare = table.config.controls.size === 0;
  const lone = !PANEL.some((control) => host.shows(control));
  const below = lone ? undefined : study?.below?.();
  const cheer = match?.ending?.winner && match.humans.includes(match.ending.winner);
  return html`<div class="root ${host.switches.theme}" dir=${directionOf(t("start"))}>
    <div class="frame ${phase} ${bare ? "bare" : ""} ${lone ? "lone" : ""}" part="frame">
      <div class="grid">
        ${bare ? nothing : header(host)}
        ${host.shows("games") ? games(host, underWay) : nothing}
        ${match && host.shows("players") ? players(host, match) : nothing}
        <div class="stage ${match?.paused && match.humans.length > 0 ? "paused" : ""}">
          ${board}
          ${table.hands ? hands(host, table.hands) : nothing}
          ${cheer && host.switches.banter ? confetti() : nothing}
        </div>
        <div class="panel" part="panel">
          ${problem ? alert(problem, button(t("retry"), retry)) : nothing}
          ${panel(host)} ${storageNotice(host)} ${lone ? nothing : links(host)}
        </div>
        ${below ? html`<div class="below">${below}</div>` : nothing}
      </div>
    </div>
    ${host.dialog ? keyed(host.dialog, dialog(host, host.dialog)) : nothing}
    ${host.speech.render()}
  </div>`;
}

const opener = (host: Host, name: DialogName, look: string) =>
  host.shows(name) ? button(host.t(name), () => host.show(name), { icon: name, look }) : nothing;

function header(host: Host) {
  const names = ["help", "scores", "settings"] as const;
  return html`<div class="header" part="header">
    <slot name="title"></slot>
    <div class="tools">${names.map((name) => opener(host, name, "quiet icon"))}</div>
  </div>`;
}

function panel(host: Host) {
  const { table, study } = host;
  const [headline, detail] = study ? [study.status, ""] : statusOf(host.t, table);
  const status = html`<div class="status" part="status">
    <p class="headline">${headline}</p><p>${detail}</p>
  </div>`;
  return html`${host.shows("status") ? status : nothing} ${body(host)}`;
}

function body(host: Host) {
  const { table, study } = host;
  if (study) return host.shows("learn") ? study.panel() : nothing;
  return table.match || table.hands ? matchPanel(host) : setupPanel(host);
}

/** The quiet ways out of plain play, and back. */
function links(host: Host) {
  const { t, table, study } = host;
  const link = (name: "analyse" | "puzzle") =>
    button(t(name), () => host.learn(name), { icon: name, look: "quiet" });
  const back = button(t("leaveStudy"), () => host.leaveStudy(), { icon: "back", look: "quiet" });
  const teaches = host.shows("learn") && !study && !table.hands;
  const idle = !table.match || table.match.ending;
  return html`<div class="links">
    ${study && (host.shows("setup") || !table.config.study) ? back : nothing}
    ${teaches ? link("analyse") : nothing} ${teaches && idle ? link("puzzle") : nothing}
    ${opener(host, "share", "quiet")} ${opener(host, "embed", "quiet")}
  </div>`;
}

function storageNotice(host: Host) {
  const { store } = host.table;
  if (!store.fault) return nothing;
  const setAside = () => {
    store.setAside();
    host.update();
  };
  return html`<p class="notice" role="note">${host.t(`storage.${store.fault}`)}
    ${store.fault === "corrupt" ? button(host.t("storage.setAside"), setAside) : nothing}</p>`;
}
