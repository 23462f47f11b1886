import { html } from "lit";
import { scriptUrl } from "../../kit/script-url.ts";
import { button } from "../../kit/widgets.ts";
import type { App } from "../app.ts";
import { attributesOf } from "../embedding.ts";

export function embedSheet(app: Pick<App, "t" | "flow" | "dialogs">) {
  const attributes = attributesOf(app.flow);
  const beside = (name: string) => new URL(name, scriptUrl || document.baseURI).href;
  // A site may have renamed the single script.
  const isStaged = /\/(page|plyground-staged)\.js([?#]|$)/.test(scriptUrl ?? "");
  const source = (!isStaged && scriptUrl) || beside("plyground.js");
  const page = new URL(`index.html?bare&${new URLSearchParams(attributes)}`, source);
  const tag = attributes.map(([name, value]) => ` ${name}="${value}"`).join("");
  // What the tree, its buttons and the pseudocode need, where they stand beside the board.
  const height = attributes.some(([name]) => name === "search") ? 840 : 680;
  const lines = (src: string) => `<script src="${src}"></script>\n<ply-ground${tag}></ply-ground>`;
  return html`
    ${snippet(app, "embed.script", lines(source))}
    ${snippet(app, "embed.frame", `<iframe src="${page}" title="Plyground" width="100%" height="${height}" allow="clipboard-write; fullscreen"></iframe>`)}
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
