import { html } from "lit";
import { button } from "../../kit/widgets.ts";
import { isKonane } from "../../play/variant.ts";
import type { Host } from "../host.ts";

/** Known only while a classic script first runs. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The attributes that reproduce the game on show. All values are canonical, so none needs escaping. */
function attributesOf(host: Host): [string, string][] {
  const { setup, match, preset } = host.table;
  const { variant, start, history } = host.game;
  const custom = preset !== null || host.study !== null || history.length > 0;
  const solo = setup.mode === "play" && !host.study;
  const attributes = {
    variant,
    position: custom && start,
    moves: history.join(","),
    mode: host.studying?.replace("review", "analyse") ?? (!solo && setup.mode),
    side: solo && (custom ? match?.human : setup.side),
    first: solo && !custom && !isKonane(variant) && setup.first,
    level: setup.mode !== "two-players" && String(setup.level),
    clock: setup.clock !== "off" && setup.clock,
  };
  return Object.entries(attributes).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

export function embedSheet(host: Host) {
  const attributes = attributesOf(host);
  const source = script?.src || new URL("plyground.js", document.baseURI).href;
  const page = new URL(`index.html?bare&${new URLSearchParams(attributes)}`, source);
  const tag = attributes.map(([name, value]) => ` ${name}="${value}"`).join("");
  return html`
    ${snippet(host, "embed.script", `<script src="${source}"></script>\n<ply-ground${tag}></ply-ground>`)}
    ${snippet(host, "embed.frame", `<iframe src="${page}" title="Plyground" width="100%" height="680"></iframe>`)}
  `;
}

function snippet(host: Host, key: string, code: string) {
  const { t } = host;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code);
      host.remember({ note: t("embed.copied") });
    } catch {
      host.remember({ note: t("embed.refused") });
    }
  };
  return html`<div class="field" role="group" aria-label=${t(key)}>
    <span class="caption">${t(key)}</span>
    <textarea readonly rows="4" aria-label=${t(key)} .value=${code}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
    ${button(t("embed.copy"), copy)}
  </div>`;
}
