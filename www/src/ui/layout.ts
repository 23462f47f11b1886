import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { confetti } from "./figures.ts";
import type { DialogName, Host } from "./host.ts";
import { dialog } from "./panels/dialog.ts";
import { games } from "./panels/games.ts";
import { hands } from "./panels/hands.ts";
import { matchPanel } from "./panels/match.ts";
import { players } from "./panels/players.ts";
import { setupPanel } from "./panels/setup.ts";
import { button } from "./widgets.ts";
import { statusOf } from "./words.ts";

/** Without any of these there is no side column, and the board has the whole width. */
const PANEL = ["setup", "status", "actions", "chances", "moves", "learn"] as const;

const alert = (message: string, action?: unknown) =>
  html`<p class="alert" part="error" role="alert">${message} ${action}</p>`;

/** What stands in the element's place when there is no game to show. */
export const trouble = (message: string) => html`<div class="root auto">${alert(message)}</div>`;

/** Everything around the board. The grid that places it is in styles/layout.ts. */
export function layout(
  host: Host,
  board: TemplateResult,
  problem: string | null,
  retry: () => void,
) {
  const { table, t } = host;
  const { match } = table;
  const phase = match ? (match.ending ? "over" : "playing") : table.hands ? "playing" : "choosing";
  const bare = table.config.controls.size === 0;
  const lone = !PANEL.some((control) => host.shows(control));
  const cheer = match?.ending?.winner && match.humans.includes(match.ending.winner);
  return html`<div class="root ${host.switches.theme}">
    <div class="frame ${phase} ${bare ? "bare" : ""} ${lone ? "lone" : ""}" part="frame">
      <div class="grid">
        ${bare ? nothing : header(host)}
        ${host.shows("games") ? games(host, phase === "playing") : nothing}
        ${match && host.shows("players") ? players(host, match) : nothing}
        <div class="stage">
          ${board}
          ${table.hands ? hands(host, table.hands) : nothing}
          ${cheer && host.switches.banter ? confetti() : nothing}
        </div>
        <div class="panel" part="panel">
          ${problem ? alert(problem, button(t("retry"), retry)) : nothing}
          ${panel(host)} ${storageNotice(host)} ${bare ? nothing : links(host)}
        </div>
      </div>
    </div>
    ${host.dialog ? keyed(host.dialog, dialog(host, host.dialog)) : nothing}
    <p class="unseen" role="status">${keyed(host.speech, html`<span>${host.speech.join(" ")}</span>`)}</p>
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
  const { table } = host;
  const [headline, detail] = statusOf(host.t, table);
  const status = host.shows("status")
    ? html`<div class="status" part="status"><p class="headline">${headline}</p><p>${detail}</p></div>`
    : nothing;
  return html`${status} ${table.match || table.hands ? matchPanel(host) : setupPanel(host)}`;
}

function links(host: Host) {
  return html`<div class="links">${opener(host, "embed", "quiet")}</div>`;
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
