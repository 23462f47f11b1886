import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { illustration } from "../../kit/pictures.ts";
import { radios } from "../../kit/widgets.ts";
import { USUAL_SETUPS } from "../../play/setup.ts";
import { GAMES, type GameId, gameOf } from "../../play/variant.ts";
import type { Host } from "../host.ts";

const EMBLEMS: Record<GameId, string> = {
  tictactoe: "mnk:3x3x3 x.o/.x./o.. x",
  gomoku: "mnk:4x4x4 ..o./.xo./.ox./x... x",
  konane: "konane:4x4 bwbw/w..b/bwbw/wbwb b",
  mnk: "mnk:4x4x4 ...x/.ox./.xo./o... x",
};

const BLANK = html`<canvas aria-hidden="true" width="40" height="40"></canvas>`;

/** The emblems take as long to paint as all the rest, so they wait until the board is on show. */
const afterFirstFrame = () =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));

/** The picker of games. It is locked while one is being played. */
export function games(host: Host, locked: boolean) {
  const { t } = host;
  const choices = GAMES.map((value) => {
    const emblem = () =>
      illustration(USUAL_SETUPS[value].variant, { position: EMBLEMS[value] }, 40);
    const lateEmblem = () => until(afterFirstFrame().then(emblem), BLANK);
    const label = t(`game.${value}`);
    return { value, label, face: html`${guard([], lateEmblem)}<span>${label}</span>` };
  });
  return html`<fieldset class="games" part="games" aria-label=${t("games")} ?disabled=${locked}>
    ${radios("game", choices, gameOf(host.game.variant), (game) => host.pick(game))}
  </fieldset>`;
}
