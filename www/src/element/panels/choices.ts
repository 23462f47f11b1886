import { html, nothing } from "lit";
import { choiceFace, choiceLabel } from "../../kit/opening-words.ts";
import { token } from "../../kit/pictures.ts";
import { type Choice, choiceNamed } from "../../play/choices.ts";
import type { App } from "../app.ts";

/** The choices that are due in a tournament opening. No game goes on without them, whatever `controls` says. */
export function choices(app: Pick<App, "t" | "flow" | "play">) {
  const { t, flow } = app;
  const { game, match, study } = flow;
  const isDue = study ? !study.puzzle && study.tab !== "edit" : match?.awaitsHuman;
  if (!isDue || game.choices.length === 0) return nothing;
  const offer = (name: string) => {
    const choice = choiceNamed(game.variant, name) as Choice;
    const label = choiceLabel(t, game.variant, choice);
    const hinted = !study && match?.hint?.name === name;
    return html`<button type="button" part="button" class=${hinted ? "hinted" : ""}
      aria-label=${label} @click=${() => app.play(name)}>
      ${choice.kind === "colour" ? token(game.variant, choice.side, 22) : nothing}
      ${choiceFace(t, game, choice)}
    </button>`;
  };
  return html`<div class="choices" role="group" aria-label=${t("choices")}>${game.choices.map(offer)}</div>`;
}
