/** The ways back to games that have left the screen. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { picture } from "../../board/index.ts";
import { viewOf } from "../../kit/board-view.ts";
import type { Translate } from "../../kit/messages/index.ts";
import { button } from "../../kit/widgets.ts";
import { gameName, sideName } from "../../kit/words.ts";
import { restoreLine } from "../../play/lines.ts";
import { isMatch, type SavedGame, type SavedMatch } from "../../play/schema.ts";
import { idOf } from "../../play/shelf.ts";
import type { App } from "../app.ts";

const THUMBNAIL_PX = 56;

/** Undoes New game or Quit. It is there only until the player has moved in another game. */
export function wayBack({ t, flow, switches }: Pick<App, "t" | "flow" | "switches">) {
  const id = flow.wayBack;
  if (!id || !(switches.shows("actions") || switches.shows("setup"))) return nothing;
  return button(t("recent.back"), () => flow.reopen(id), { icon: "back", look: "quiet way-back" });
}

export function recentSheet({ t, flow, dialogs }: Pick<App, "t" | "flow" | "dialogs">) {
  const reopen = (saved: SavedGame) => {
    try {
      flow.reopen(idOf(saved));
      dialogs.show(null);
    } catch (error) {
      dialogs.remember({ note: t.error(error) });
    }
  };
  const row = (saved: SavedGame) => html`<li>
    <button type="button" @click=${() => reopen(saved)}>
      ${guard([saved], () => thumbnail(saved))}
      <span><b>${gameName(t, isMatch(saved) ? saved.setup.variant : saved.variant)}</b>
        <small>${dotted(details(t, saved))}</small></span>
    </button>
  </li>`;
  return html`<ol class="recent">${flow.recent.map(row)}</ol>`;
}

/** Lines break only after a dot. */
const dotted = (parts: readonly string[]) =>
  parts.map((text, i) => html`<span>${text}${i < parts.length - 1 ? " ·" : ""}</span> `);

function details(t: Translate, saved: SavedGame): string[] {
  const count = (isMatch(saved) ? saved : (saved.variation ?? saved)).at;
  const moves = t("recent.moves", { count });
  if (!isMatch(saved)) return [t("recent.study"), moves];
  const { mode, level } = saved.setup;
  const state = t(saved.closed === "ended" ? "recent.finished" : "recent.unfinished");
  const opponent = t(
    mode !== "play" ? `mode.${mode}` : saved.hosted ? "recent.hosted" : `level.${level}`,
  );
  return [state, result(t, saved), opponent, moves].filter(Boolean);
}

function result(t: Translate, { winner, setup }: SavedMatch): string {
  if (!winner) return winner === null ? t("draw") : "";
  if (winner === "human" || winner === "computer") return t(`recent.${winner}`);
  return t("recent.side", { side: sideName(t, setup.variant, winner) });
}

/** A damaged game has no picture. Opening it says what is wrong. */
function thumbnail(saved: SavedGame) {
  try {
    const line = isMatch(saved) ? saved : { ...saved, ...saved.variation };
    const view = viewOf(restoreLine(line));
    const width = THUMBNAIL_PX * Math.min(1, view.board.width / view.board.height);
    return html`<canvas aria-hidden="true" ${picture(view, width)}></canvas>`;
  } catch {
    return nothing;
  }
}
