import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Chances, Move } from "../../engine/index.ts";
import { face } from "../../kit/figures.ts";
import type { Icon } from "../../kit/icons.ts";
import { button, chancesBar, moveList } from "../../kit/widgets.ts";
import { verdictSentence } from "../../kit/words.ts";
import { MOODS } from "../../play/banter.ts";
import { isEarly } from "../../play/ending.ts";
import type { Match } from "../../play/match.ts";
import { TOP_LEVEL } from "../../play/setup.ts";
import { isKonane } from "../../play/variant.ts";
import type { Host } from "../host.ts";
import { leftSide } from "./players.ts";
import { earnedScore } from "./scores.ts";

/** The side column from Start until Quit. While the hands are out there is no match yet. */
export function matchPanel(host: Host) {
  const { match } = host.table;
  if (!match) return actions(host, null);
  // In play it goes under the actions, which must not move when a remark comes or goes.
  const talk = host.switches.banter && match.human ? banter(host) : nothing;
  return html`
    ${host.switches.chances && !match.ending ? chances(host, match) : nothing}
    ${match.ending ? talk : nothing}
    ${nextSteps(host, match)}
    ${actions(host, match)}
    ${match.ending ? nothing : talk}
    ${match.ending && host.shows("scores") ? earnedScore(host, match) : nothing}
    ${host.shows("moves") ? moves(host, match) : nothing}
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
  const { ending, human, level, game } = match;
  const climbs = human && ending?.winner === human && level < TOP_LEVEL && host.shows("setup");
  const steps = [
    ending &&
      host.shows("actions") &&
      button(t("newGame"), () => host.newGame(), { icon: "again", look: "primary" }),
    match.paused &&
      !ending &&
      button(t("resume"), () => match.pause(false), { icon: "play", look: "primary" }),
    isEarly(ending) && button(t("playOn"), () => match.playOn()),
    climbs && button(t("nextLevel"), () => host.nextLevel()),
    ending &&
      host.shows("learn") &&
      game.history.length > 0 &&
      button(t("review"), () => host.learn("review")),
  ];
  if (!steps.some(Boolean)) return nothing;
  return html`<div class="row wrap next">${steps.map((step) => step || nothing)}</div>`;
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
  const bubble = remark && html`<p part="banter">${line}</p>${face(true, MOODS[remark.topic])}`;
  return html`<div class="banter">${line ? keyed(remark, bubble) : nothing}</div>`;
}

function moves(host: Host, match: Match) {
  const { history, future, variant } = match.game;
  const all = [...history, ...future];
  const listsJumps = isKonane(variant) && !match.ending && match.humans.length > 0;
  return html`${all.length > 0 ? moveList(host.t, all, history.length) : nothing}
  ${listsJumps ? legalMoves(host, match) : nothing}`;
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
