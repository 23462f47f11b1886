/** The dialog of one game's record and high scores. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { ENTRIES, entryOf } from "../../families/index.ts";
import { progressMessages } from "../../kit/messages/progress.ts";
import { button, download, typed } from "../../kit/widgets.ts";
import { minutesAndSeconds, variantName } from "../../kit/words.ts";
import { Unreadable } from "../../play/codec.ts";
import { order, points, type Score } from "../../play/scores.ts";
import type { App } from "../app.ts";
import { record } from "./record.ts";

type Needs = Pick<App, "t" | "flow" | "dialogs">;

const ROWS_SHOWN = 100;
/** Ten times what a browser lets a page store, so every export is within it. */
const LARGEST_FILE_MB = 50;
/** Each action ends what the one before it asked or said. */
const AT_REST = { confirming: false, note: "" };

/** Only the lists scroll, so that the formula and the buttons are always in one place. */
export function scoresSheet(app: Needs) {
  const { t, flow, dialogs } = app;
  const { scores, game } = flow;
  const variant = dialogs.state.variant ?? game.variant;
  const entry = entryOf(variant);
  const name = t(`game.${entry.id}`);
  const list = scores.of(variant);
  const exportAll = () => {
    download("plyground-scores.json", new Blob([scores.export()], { type: "application/json" }));
    dialogs.remember(AT_REST);
  };
  const { confirming } = dialogs.state;
  const ask = () => dialogs.remember({ ...AT_REST, confirming: !confirming });
  return html`
    <div class="scores-of"><h3>${name}</h3>${boards(app, variant)}</div>
    <div class="scores-lists stack" role="group" aria-label=${name} tabindex="0">
      ${record(app, entry)}
      <h4 class="caption">${t.with(progressMessages)("progress.best")}</h4>
      ${list.length ? ranking(app, list) : html`<p class="empty">${t("scores.none")}</p>`}
    </div>
    ${clearing(app, variant)}
    <div class="scores-foot stack">
      <p class="note">${t("scores.formula")}</p>
      <div class="row">
        ${button(t("scores.export"), exportAll)}
        <label class="button">${t("scores.import")}
          <input type="file" accept=".json,application/json" @change=${(event: Event) => importFile(app, event)} />
        </label>
        ${button(t(confirming ? "scores.cancel" : "scores.clear"), ask, { disabled: list.length === 0 })}
      </div>
    </div>
  `;
}

/** Each game's usual board, and every other that is on show or has scores, under the game's name. */
function boards({ t, flow, dialogs }: Needs, shown: string) {
  const usual = flow.config.controls.has("games") ? ENTRIES.map(({ variant }) => variant) : [];
  const all = [...new Set([...usual, flow.game.variant, shown, ...flow.scores.variants])];
  const option = (variant: string) =>
    html`<option value=${variant} .selected=${live(variant === shown)}>${variantName(t, variant)}</option>`;
  const groups = ENTRIES.map((entry) => {
    const options = all.filter((variant) => entryOf(variant) === entry).map(option);
    return options[0]
      ? html`<optgroup label=${t(`game.${entry.id}`)}>${options}</optgroup>`
      : nothing;
  });
  const choose = (event: Event) => dialogs.remember({ ...AT_REST, variant: typed(event) });
  return html`<span class="select">
    <select aria-label=${t("scores.board")} @change=${choose}>${groups}</select></span>`;
}

/** The confirmation of Clear, in a row of its own; and afterwards the way back. */
function clearing({ t, flow, dialogs }: Needs, variant: string) {
  const then = (act: "clear" | "restore") => () => {
    if (act === "clear") flow.clearScores(variant);
    else flow.scores.restore(variant);
    dialogs.remember(AT_REST);
  };
  if (dialogs.state.confirming)
    return button(t("scores.confirm"), then("clear"), { look: "danger" });
  const count = flow.scores.clearedFrom(variant);
  if (count === 0) return nothing;
  return html`<p class="notice" role="note">${t("scores.cleared", { count })}
    ${button(t("scores.restore"), then("restore"))}</p>`;
}

/** Lit hands the row over before the dialog is open. */
const reveal = (row: Element | undefined) =>
  row && requestAnimationFrame(() => row.scrollIntoView({ block: "nearest" }));

function ranking({ t, flow }: Needs, list: readonly Score[]) {
  const latest = flow.match?.award?.score;
  const row = (score: Score, index: number) => {
    const own = latest && order(score, latest) === 0;
    if (index >= ROWS_SHOWN && !own) return nothing;
    const time = minutesAndSeconds(Math.round(score.seconds));
    return html`<tr aria-current=${own ? "true" : nothing} ${ref(own ? reveal : undefined)}>
      <td>${index + 1}</td>
      <td><bdi>${score.name || t("scores.anonymous")}</bdi>
        <small>${t(`scores.${score.result}`, { level: score.level, time })}</small></td>
      <td>${points(score)}</td>
    </tr>`;
  };
  return html`<table class="ranking">
    <thead><tr>${(["rank", "name", "points"] as const).map((name) => html`<th>${t(`scores.${name}`)}</th>`)}</tr></thead>
    <tbody>${list.map(row)}</tbody>
  </table>`;
}

async function importFile({ t, flow, dialogs }: Needs, event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file) return;
  try {
    const note =
      file.size > LARGEST_FILE_MB * 1e6
        ? t("scores.tooLarge", { megabytes: LARGEST_FILE_MB })
        : t("scores.imported", { count: flow.scores.import(await file.text()) });
    dialogs.remember({ ...AT_REST, note });
  } catch (error) {
    const note = error instanceof Unreadable ? t(`scores.${error.fault}`) : t.error(error);
    dialogs.remember({ ...AT_REST, note });
  }
  input.value = "";
}
