import { html, nothing } from "lit";
import { describeVariant } from "../../engine/variant.ts";
import { familyOf } from "../../families/index.ts";
import type { Translate } from "../../kit/messages/index.ts";
import { illustration } from "../../kit/pictures.ts";

export function helpSheet(t: Translate, variant: string) {
  const { steps, notes, background } = familyOf(variant).help(t, describeVariant(variant));
  return html`
    <ol class="steps">${steps.map(
      (step) => html`<li>${illustration(variant, step, 104)}<p>${step.text}</p></li>`,
    )}</ol>
    ${notes.map((note) => html`<p>${note}</p>`)}
    ${background ? html`<p class="card">${background}</p>` : nothing}
    <p class="note">${t("help.keys")}</p>
  `;
}
