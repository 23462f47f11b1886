import { html } from "lit";
import { describeVariant } from "../../engine/variant.ts";
import { scriptUrl } from "../../kit/script-url.ts";
import { button } from "../../kit/widgets.ts";
import type { Flow } from "../../play/flow.ts";
import type { App } from "../app.ts";

/** The attributes that reproduce the game on show. All values are canonical, so none needs escaping. */
function attributesOf({ form, match, study, game }: Flow): [string, string][] {
  const { setup } = match ?? form;
  const { variant, start, history } = game;
  const custom =
    (match ? match.source !== "opening" : form.preset !== null) ||
    study !== null ||
    history.length > 0;
  const solo = setup.mode === "play" && !study;
  const attributes = {
    variant,
    position: custom && start,
    moves: history.join(","),
    mode: study?.mode ?? (!solo && setup.mode),
    side: solo && (custom ? match?.humanSide : setup.side),
    first: solo && !custom && describeVariant(variant).eitherStarts && setup.first,
    level: setup.mode !== "two-players" && String(setup.level),
    clock: setup.clock !== "off" && setup.clock,
  };
  return Object.entries(attributes).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

export function embedSheet(app: Pick<App, "t" | "flow" | "dialogs">) {
  const attributes = attributesOf(app.flow);
  const beside = (name: string) => new URL(name, scriptUrl || document.baseURI).href;
  // A site may have renamed the single script.
  const isStaged = /\/(page|plyground-staged)\.js([?#]|$)/.test(scriptUrl ?? "");
  const source = (!isStaged && scriptUrl) || beside("plyground.js");
  const page = new URL(`index.html?bare&${new URLSearchParams(attributes)}`, source);
  const tag = attributes.map(([name, value]) => ` ${name}="${value}"`).join("");
  const lines = (src: string) => `<script src="${src}"></script>\n<ply-ground${tag}></ply-ground>`;
  return html`
    ${snippet(app, "embed.script", lines(source))}
    ${snippet(app, "embed.frame", `<iframe src="${page}" title="Plyground" width="100%" height="680"></iframe>`)}
    ${snippet(app, "embed.staged", lines(beside("plyground-staged.js")))}
  `;
}

function snippet(
  { t, dialogs }: Pick<App, "t" | "dialogs">,
  key: "embed.script" | "embed.frame" | "embed.staged",
  code: string,
) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code);
      dialogs.remember({ note: t("embed.copied") });
    } catch {
      dialogs.remember({ note: t("embed.refused") });
    }
  };
  return html`<div class="field" role="group" aria-label=${t(key)}>
    <span class="caption">${t(key)}</span>
    <textarea readonly rows="4" aria-label=${t(key)} .value=${code}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
    ${button(t("embed.copy"), copy)}
  </div>`;
}
