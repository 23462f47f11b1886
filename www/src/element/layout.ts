import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { directionOf } from "../kit/direction.ts";
import { confetti, lamp } from "../kit/figures.ts";
import { alert, button } from "../kit/widgets.ts";
import type { App } from "./app.ts";
import { choices } from "./panels/choices.ts";
import { cue } from "./panels/cue.ts";
import { dialog } from "./panels/dialog.ts";
import { games } from "./panels/games.ts";
import { hands } from "./panels/hands.ts";
import { links, tools } from "./panels/links.ts";
import { loading, loadingNotices } from "./panels/loading.ts";
import { matchPanel } from "./panels/match.ts";
import { players } from "./panels/players.ts";
import { wayBack } from "./panels/recent.ts";
import { setupPanel } from "./panels/setup.ts";
import { particulars, statusOf, studyStatus } from "./status.ts";

/** Without any of these there is no side column, and the board has the whole width. */
const PANEL = ["setup", "status", "actions", "chances", "moves", "learn"] as const;

/** What stands in the element's place when there is no game to show. */
export const trouble = (t: App["t"], message: string) =>
  html`<div class="root auto" lang=${t.language()} dir="ltr">
    <div class="container">
      <div class="frame stack trouble"><slot name="title"></slot>${alert(message)}</div>
    </div>
  </div>`;

/**
 * Everything around the board. The grid that places it is in styles/layout.ts. While the board is
 * `alone`, empty boxes keep its place.
 */
export function layout(
  app: App,
  board: TemplateResult,
  problem: string | null,
  retry: () => void,
  alone: boolean,
) {
  const { t, flow, switches, dialogs } = app;
  const { screen } = flow;
  const match = screen.kind === "match" ? screen.match : null;
  const underWay = flow.match ? !flow.match.ending : screen.kind === "hands";
  const progress = flow.study ? "studying" : underWay ? "playing" : match ? "over" : "choosing";
  // Without the set-up a game is always under way, so the picker stays open until the first move.
  const committed = underWay && (switches.shows("setup") || flow.match?.untouched === false);
  const bare = flow.config.controls.size === 0;
  const lone = !PANEL.some((control) => switches.shows(control));
  const below = lone ? undefined : app.studies.view?.below?.();
  const lesson = flow.config.search.search !== undefined;
  const cheer = match
    ? match.winner && match.humans.includes(match.winner)
    : app.studies.view?.cheers;
  const above = () => [
    bare
      ? nothing
      : html`<div class="header" part="header"><slot name="title"></slot>${tools(app)}</div>`,
    switches.shows("games") ? games(app, committed) : nothing,
    match && switches.shows("players") ? players(app, match) : nothing,
  ];
  const panel = () => html`
    ${problem ? alert(problem, button(t("retry"), retry)) : nothing}
    ${dialogs.open ? nothing : loadingNotices(app)}
    ${lead(app)} ${choices(app)} ${byLink(app)} ${body(app)}
    ${storageNotice(app)} ${links(app)}`;
  return html`<div class="root ${switches.theme}" lang=${t.language()} dir=${directionOf(t("start"))}>
    <div class="container"><div class="frame ${progress} ${bare ? "bare" : ""} ${lone ? "lone" : ""} ${lesson ? "lesson" : ""}" part="frame">
      <div class="grid">
        ${alone ? PLACES_ABOVE : above()}
        <div class="stage ${match?.paused && match.humans.length > 0 ? "paused" : ""} takes-${flow.boardTakes}">
          ${board} ${alone ? nothing : cue(app)}
          ${flow.hands ? hands(app, flow.hands) : nothing}
          ${cheer && switches.banter ? confetti() : nothing}
        </div>
        <div class="panel" part="panel">${alone ? nothing : panel()}</div>
        ${below ? html`<div class="below">${below}</div>` : nothing}
      </div>
    </div></div>
    ${dialogs.open ? keyed(dialogs.open, dialog(app, dialogs.open)) : nothing}
    ${lamp()}
    <p class="unseen" role="status">${app.speech.words(null)}</p>
  </div>`;
}

/** Where the players stand above the board, they are as high as the picker. */
const PLACES_ABOVE = html`<div class="header vacant"></div><div class="games vacant"></div>`;

/** The way back stands beside the headline, where a small phone shows it without scrolling. */
function lead(app: App) {
  const back = app.flow.screen.kind === "setup" ? nothing : wayBack(app);
  return app.switches.shows("status") ? html`<div class="lead">${status(app)}${back}</div>` : back;
}

function status({ t, flow, studies }: Pick<App, "t" | "flow" | "studies">) {
  const { screen } = flow;
  const [headline, detail, news] =
    screen.kind === "study"
      ? studyStatus(t, screen.study, studies.view?.status ?? t(screen.study.mode))
      : statusOf(t, screen);
  const name = particulars(t, flow);
  return html`<div class="status" part="status">
    <p class="headline">${headline}</p>
    ${name ? html`<span class="opening-name">${name}</span>` : nothing}
    <p>${news ? html`<b>${news}</b> ` : nothing}${detail}</p>
  </div>`;
}

/** No game by link goes on without this, whatever `controls` says. */
function byLink({ t, flow, friend }: Pick<App, "t" | "flow" | "friend">) {
  if (!friend.link && !flow.match?.friend) return friend.loaded?.render();
  return friend.get()?.render() ?? loading({ t, lazy: friend }, friend.load);
}

function body(app: App) {
  const { flow, switches, studies, lazy } = app;
  switch (flow.screen.kind) {
    case "setup":
      return switches.shows("setup") ? setupPanel(app) : nothing;
    case "study":
      if (!switches.shows("learn") && !lazy.failed) return tryAgain(app);
      return studies.view?.panel() ?? loading(app, lazy.load);
    default:
      return matchPanel(app);
  }
}

/** Without its panel, a puzzle that has gone wrong still needs a way on. */
function tryAgain(app: Pick<App, "t" | "flow" | "undo">) {
  const { study, config } = app.flow;
  if (!study?.puzzle?.refuted || config.controls.size === 0) return nothing;
  return button(app.t("retry"), () => app.undo(), { look: "primary" });
}

function storageNotice({ t, flow, library }: Pick<App, "t" | "flow" | "library">) {
  const fault = flow.stores.device.fault ?? library.fault;
  if (!fault) return nothing;
  const onlyGames = flow.stores.device.fault === "full" ? library.panel?.onlyGames : undefined;
  return html`<p class="notice" role="note">${onlyGames ?? t(`storage.${fault}`)}
    ${fault === "corrupt" ? button(t("storage.setAside"), () => flow.setAside()) : nothing}</p>`;
}
