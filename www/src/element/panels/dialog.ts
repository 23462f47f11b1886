import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { button, segments, toggle } from "../../kit/widgets.ts";
import { THEMES } from "../../play/schema.ts";
import type { DialogName, Host } from "../host.ts";
import { embedSheet } from "./embed.ts";
import { helpSheet } from "./help.ts";
import { scoresSheet } from "./scores.ts";

const SHEETS: Record<DialogName, (host: Host) => unknown> = {
  help: helpSheet,
  scores: scoresSheet,
  settings: settingsSheet,
  embed: embedSheet,
  share: (host) => host.records.panel(),
};

/** The dialog is not in the page yet when Lit hands it over. */
const openModal = (element: Element | undefined) =>
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());

export function dialog(host: Host, name: DialogName) {
  const { t } = host;
  // Closing it, rather than removing it, gives the focus back to the button that opened it.
  const onClick = (event: Event) => {
    const target = event.target as Element;
    const element = event.currentTarget as HTMLDialogElement;
    if (target === element || target.closest(".close")) element.close();
  };
  return html`<dialog part="dialog" aria-labelledby="title" ${ref(openModal)}
    @click=${onClick} @close=${() => host.show(null)}>
    <div class="stack">
      <div class="top">
        <h2 class="headline" id="title">${t(name)}</h2>
        ${button(t("close"), () => {}, { icon: "close", look: "quiet icon close" })}
      </div>
      ${SHEETS[name](host)}
      <p class="note outcome" aria-live="polite">${host.sheet.note}</p>
    </div>
  </dialog>`;
}

function settingsSheet(host: Host) {
  const { t, table, switches } = host;
  const themes = THEMES.map((value) => ({ value, label: t(`theme.${value}`) }));
  const flip = (name: "sound" | "banter" | "chances" | "keys") =>
    toggle(t(`settings.${name}`), switches[name], (on) => table.prefer({ [name]: on }));
  return html`
    ${flip("sound")} ${host.shows("players") ? flip("banter") : nothing}
    ${host.shows("chances") ? flip("chances") : nothing} ${flip("keys")}
    ${segments(t("theme"), themes, switches.theme, (theme) => table.prefer({ theme }))}
  `;
}
