import { html, nothing } from "lit";
import { button, download, select, typed } from "../../kit/widgets.ts";
import { minutesAndSeconds, variantName } from "../../kit/words.ts";
import type { Match } from "../../play/match.ts";
import { Unreadable } from "../../play/schema.ts";
import { NAME_LENGTH, order, points, type Score } from "../../play/scores.ts";
import type { Host } from "../host.ts";

const ROWS_SHOWN = 100;
const LARGEST_FILE = 2_000_000;

/** The score of the game that has just ended. It is already stored; a name can be put to it. */
export function earnedScore(host: Host, { human, ending }: Match) {
  const { t, table } = host;
  const { latest, place } = table.scores;
  const deserved = human && (ending?.winner ?? human) === human;
  if (!deserved) return nothing;
  if (!latest || !place) return html`<p class="note">${t("scores.unranked")}</p>`;
  const sign = (event: Event) => table.prefer({ name: table.scores.sign(typed(event)) });
  const list = () => host.show("scores");
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    sign(event);
    list();
  };
  return html`<div class="card stack earned">
    <b>${t("scores.earned", { points: points(latest.score), place })}</b>
    <div class="row">
      <input type="text" aria-label=${t("scores.yourName")} placeholder=${t("scores.yourName")}
        maxlength=${NAME_LENGTH} dir="auto" autocomplete="nickname" enterkeyhint="done"
        .value=${latest.score.name} @change=${sign}
        @keydown=${onKey} />
      ${button(t("scores.save"), list)}
    </div>
  </div>`;
}

export function scoresSheet(host: Host) {
  const { t, table, sheet } = host;
  const { scores } = table;
  const variant = sheet.variant ?? host.game.variant;
  const list = scores.of(variant);
  const boards = [...new Set([host.game.variant, variant, ...scores.variants])].map((value) => ({
    value,
    label: variantName(t, value),
  }));
  const exportAll = () =>
    download("plyground-scores.json", new Blob([scores.export()], { type: "application/json" }));
  const clear = () => {
    if (sheet.confirming) scores.clear(variant);
    host.remember({ confirming: !sheet.confirming });
  };
  return html`
    ${select(t("scores.board"), boards, variant, (variant) => host.remember({ variant, confirming: false }))}
    ${list.length ? ranking(host, list) : html`<p class="empty">${t("scores.none")}</p>`}
    <p class="note">${t("scores.formula")}</p>
    <div class="row wrap">
      ${button(t("scores.export"), exportAll)}
      <label class="button">${t("scores.import")}
        <input type="file" accept=".json,application/json" @change=${(event: Event) => importFile(host, event)} />
      </label>
      ${button(t(sheet.confirming ? "scores.confirm" : "scores.clear"), clear, {
        look: sheet.confirming ? "danger" : "",
        disabled: list.length === 0,
      })}
    </div>
  `;
}

function ranking({ t, table }: Host, list: readonly Score[]) {
  const latest = table.scores.latest?.score;
  const row = (score: Score, index: number) => {
    const own = latest && order(score, latest) === 0;
    if (index >= ROWS_SHOWN && !own) return nothing;
    const time = minutesAndSeconds(Math.round(score.seconds));
    return html`<tr aria-current=${own ? "true" : nothing}>
      <td>${index + 1}</td>
      <td><bdi>${score.name || t("scores.anonymous")}</bdi>
        <small>${t(`scores.${score.result}`, { level: score.level, time })}</small></td>
      <td>${points(score)}</td>
    </tr>`;
  };
  return html`<table class="ranking">
    <thead><tr>${["rank", "name", "points"].map((name) => html`<th>${t(`scores.${name}`)}</th>`)}</tr></thead>
    <tbody>${list.map(row)}</tbody>
  </table>`;
}

async function importFile(host: Host, event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file) return;
  try {
    const count = host.table.scores.import(file.size > LARGEST_FILE ? "" : await file.text());
    host.remember({ note: host.t("scores.imported", { count }) });
  } catch (error) {
    host.remember({
      note: host.t(`scores.${error instanceof Unreadable ? error.fault : "corrupt"}`),
    });
  }
  input.value = "";
}
