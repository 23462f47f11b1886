import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Chances, Move } from "../../engine/index.ts";
import { isEarly } from "../../play/ending.ts";
import type { Match } from "../../play/match.ts";
import { isKonane } from "../../play/variant.ts";
import type { Host } from "../host.ts";
import type { Icon } from "../icons.ts";
import { button, chancesBar, moveList } from "../widgets.ts";
import { verdictSentence } from "../words.ts";
import { leftSide } from "./players.ts";
import { earnedScore } from "./scores.ts";

/** The side column from Start until Quit. While the hands are out there is no match yet. */
export function matchPanel(host: Host) {
  const { match } = host.table;
  if (!match) return actions(host, null);
  const { history, future } = match.game;
  const moves = [...history, ...future];
  return html`
    ${host.switches.chances && !match.ending ? chances(host, match) : nothing}
    ${match.ending || match.paused ? nextSteps(host, match) : nothing}
    ${actions(host, match)}
    ${host.switches.banter && match.human ? banter(host) : nothing}
    ${match.ending && host.shows("scores") ? earnedScore(host, match) : nothing}
    ${host.shows("moves") && moves.length ? moveList(host.t, moves, history.length) : nothing}
    ${host.shows("moves") && isKonane(match.game.variant) && !match.ending && match.humans.length ? legalMoves(host, match) : nothing}
  `;
}

function chances({ t }: Host, match: Match) {
  const side = leftSide(match);
  const latest = match.forecasts.slice(0, match.game.history.length + 1).findLast(Boolean);
  let seen: Chances | null = latest?.chances ?? null;
  if (seen && latest?.turn !== side) seen = { win: seen.loss, draw: seen.draw, loss: seen.win };
  return chancesBar(t, match.game.variant, side, seen, verdictSentence(t, match));
}

/** The big buttons that come when play has stopped. */
function nextSteps(host: Host, match: Match) {
  const { t } = host;
  const { ending } = match;
  const again = ending && host.shows("actions");
  const reviews = ending && host.shows("learn") && match.game.history.length > 0;
  return html`<div class="row">
    ${again ? button(t("newGame"), () => host.newGame(), { icon: "again", look: "primary" }) : nothing}
    ${ending ? nothing : button(t("resume"), () => match.pause(false), { icon: "play", look: "primary" })}
    ${isEarly(ending) ? button(t("playOn"), () => match.playOn()) : nothing}
    ${reviews ? button(t("review"), () => host.learn("review")) : nothing}
  </div>`;
}

function actions(host: Host, match: Match | null) {
  if (!host.shows("actions")) return nothing;
  const tool = (name: string, icon: Icon, enabled: boolean | undefined, act: () => void) =>
    button(host.t(name), act, { icon, look: "quiet tool", disabled: !enabled });
  const pausable = match && !match.ending && (match.clock.control || match.humans.length === 0);
  return html`<div class="actions" part="actions">
    ${tool("undo", "undo", match?.canUndo, () => match?.undo())}
    ${tool("redo", "redo", match?.canRedo, () => match?.redo())}
    ${tool("hint", "hint", match?.awaitsHuman, () => match?.askHint())}
    ${pausable ? tool("pause", "pause", !match.paused, () => match.pause(true)) : nothing}
    ${match?.ending ? nothing : tool("newGame", "again", true, () => host.newGame())}
    ${tool("quit", "quit", true, () => host.quit())}
  </div>`;
}

function banter({ t, table }: Host) {
  const { remark } = table.banter;
  const lines = remark ? t(`banter.${remark.topic}`, { count: remark.count }).split("|") : [];
  const line = remark && lines[remark.serial % lines.length];
  return html`<div class="banter">
    ${line ? keyed(remark, html`<p part="banter">${line}</p>`) : nothing}
  </div>`;
}

/** Kōnane's numbered list. Pointing at a move shows it on the board. */
function legalMoves(host: Host, match: Match) {
  const point = (move: Move | null) => () => {
    host.preview = move;
    host.update();
  };
  const moves = match.awaitsHuman ? match.game.legalMoves() : [];
  return html`<details class="legal">
    <summary>${host.t("legalMoves")}</summary>
    <ol>${moves.map(
      (move, index) => html`<li><button type="button" @click=${() => host.play(move.name)}
        @pointerenter=${point(move)} @focus=${point(move)}
        @pointerleave=${point(null)} @blur=${point(null)}
        ><small>${index + 1}.</small> ${move.name}</button></li>`,
    )}</ol>
  </details>`;
}
