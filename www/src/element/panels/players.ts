import { html, nothing } from "lit";
import type { Side } from "../../engine/index.ts";
import { face, type Mood } from "../../kit/figures.ts";
import { token } from "../../kit/pictures.ts";
import { minutesAndSeconds, sideName } from "../../kit/words.ts";
import { MOODS } from "../../play/banter.ts";
import type { Match } from "../../play/match.ts";
import { opponent, sidesOf } from "../../play/variant.ts";
import type { Host } from "../host.ts";

const LOW_SECONDS = 10;

/** The side shown on the left: the human's, if one plays the computer. */
export const leftSide = (match: Match): Side => match.human ?? sidesOf(match.game.variant)[0];

export function players(host: Host, match: Match) {
  const left = leftSide(match);
  return html`<div class="players" part="players">
    ${player(host, match, left)} ${player(host, match, opponent(left))}
  </div>`;
}

function player(host: Host, match: Match, side: Side) {
  const { t } = host;
  const { game, ending, human, clock } = match;
  const robot = !match.humans.includes(side);
  const active = !ending && !match.paused && game.turn === side;
  const colour = sideName(t, game.variant, side);
  const name = human ? t(robot ? "computer" : "you") : colour;
  const detail = robot ? t(`level.${match.level}`) : human ? colour : "";
  const winner = host.switches.banter && ending?.winner;
  const fate = winner ? (winner === side ? "winner" : "loser") : undefined;
  const seconds = Math.ceil(clock.left(side) / 1000);
  return html`<div class="player ${active ? "active" : ""}">
    <div class="avatar">
      ${face(robot, robot ? robotMood(host, active) : "calm", fate)} ${token(game.variant, side, 20)}
    </div>
    <div class="who">
      <b>${name}</b>
      ${
        clock.control
          ? html`<span class="clock ${active && seconds <= LOW_SECONDS ? "low" : ""}" role="timer"
              aria-label=${t("clock.left", { name })}>${minutesAndSeconds(seconds)}</span>`
          : detail
            ? html`<span>${detail}</span>`
            : nothing
      }
    </div>
  </div>`;
}

function robotMood({ table, switches }: Host, thinking: boolean): Mood {
  const { remark } = table.banter;
  if (thinking) return "thinking";
  return remark && switches.banter ? MOODS[remark.topic] : "calm";
}
