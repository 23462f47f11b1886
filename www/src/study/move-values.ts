/** The tab that shows what each move is worth, deepening live. */

import { html, nothing } from "lit";
import { openingOf } from "../engine/game.ts";
import type { Analysis } from "../engine/index.ts";
import { button, chancesBar } from "../kit/widgets.ts";
import { seatNames, sideName } from "../kit/words.ts";
import type { Tab, TabContext } from "./tab.ts";
import { Task } from "./task.ts";
import { wordsFor } from "./values.ts";

/** An open analysis must not drain a battery, so it rests after this unless asked to go on. */
const THINK_MS = 20_000;
/** An opening's actions are ranked only when the search ends, so that is short and shared out by nodes. */
const OPENING_NODES = 400_000;
/** Boards with more cells than this label only their best few moves. */
const SMALL_BOARD = 64;
const BEST_FEW = 5;
const LINES = 3;

export class MoveValues implements Tab {
  #entries: Analysis[] = [];
  #pointed: string | null = null;
  readonly #task: Task;

  constructor(private readonly context: TabContext) {
    this.#task = new Task(context.host);
  }

  look(): void {
    this.#entries = [];
    this.#pointed = null;
    if (this.context.study.game.outcome) this.leave();
    else this.#think(THINK_MS);
  }

  leave(): void {
    this.#task.stop();
  }

  marks() {
    const { game } = this.context.study;
    const legal = new Map(game.legalMoves().map((move) => [move.name, move]));
    const small = game.board.cells.length <= SMALL_BOARD;
    const labels = (small ? this.#entries : this.#entries.slice(0, BEST_FEW)).flatMap((entry) => {
      const move = legal.get(entry.move);
      return move ? { move, ...wordsFor(this.context.host.t, entry) } : [];
    });
    const pointed = legal.get(this.#pointed ?? "");
    // Among crossing arrows the best has to stand out; a placement's label speaks for itself.
    const bestJump = labels[0]?.move.captures.length ? labels[0].move : null;
    return { labels, hint: pointed ?? bestJump };
  }

  panel() {
    const { host, study } = this.context;
    const { t } = host;
    const { game } = study;
    const disabled = game.outcome !== null;
    const asPuzzle = () => host.open({ mode: "puzzle", game: game.clone(), given: true });
    return html`
      ${this.#task.alert()} ${disabled ? nothing : this.#findings()} ${this.context.navigation()}
      <div class="row wrap">
        ${button(t("analyse.play"), () => host.playFrom(game.clone()), { disabled })}
        ${button(t("analyse.puzzle"), asPuzzle, { disabled: disabled || !!openingOf(game) })}
      </div>`;
  }

  #findings() {
    const { t } = this.context.host;
    const { game } = this.context.study;
    const { variant, turn } = game;
    const [best] = this.#entries;
    const verdict = best?.proof
      ? t("analyse.verdict", { side: sideName(t, variant, turn), value: wordsFor(t, best).text })
      : "";
    return html`
      ${chancesBar(t, variant, turn, best?.chances ?? null, verdict, seatNames(t, game, game.seat))}
      <div class="lines" role="group" aria-label=${t("analyse.lines")}>
        ${this.#entries.slice(0, LINES).map((entry) => this.#line(entry))}
      </div>
      ${this.#progress(best)}`;
  }

  #line(entry: Analysis) {
    const { text, tone, proved } = wordsFor(this.context.host.t, entry);
    const point = (move: string | null) => () => {
      this.#pointed = move;
      this.context.host.update();
    };
    return html`<button type="button" @click=${() => this.context.play(entry.move)}
      @pointerenter=${point(entry.move)} @pointerleave=${point(null)}>
      <span class="worth ${tone} ${proved ? "proved" : ""}">${text}</span>
      <b>${entry.move}</b> <span class="rest">${entry.line.slice(1).join(" ")}</span>
    </button>`;
  }

  #progress(best: Analysis | undefined) {
    const { t } = this.context.host;
    const { running } = this.#task;
    const proved = best && !running && this.#entries.every(({ proof }) => proof);
    const figures =
      best && t("analyse.depth", { depth: best.depth, nodes: best.nodes.toLocaleString() });
    const toggle = () => (running ? this.leave() : this.#think(Number.POSITIVE_INFINITY));
    return html`<div class="progress note">
      ${proved ? t("analyse.proved") : (figures ?? (running ? t("status.thinking") : ""))}
      ${proved ? nothing : button(t(running ? "stop" : "analyse.deeper"), toggle, { look: "quiet" })}
    </div>`;
  }

  #think(timeMs: number): void {
    const { host, study } = this.context;
    this.#task.start(async (signal) => {
      // A search that is taken up again starts shallow, and must not replace deeper findings.
      const known = this.#entries[0]?.depth ?? 0;
      const onProgress = (entries: Analysis[]) => {
        if ((entries[0]?.depth ?? 0) >= known) this.#entries = entries;
        host.update();
      };
      const brief = timeMs === THINK_MS ? { nodes: OPENING_NODES } : {};
      const limits = openingOf(study.game) ? brief : { onProgress };
      this.#entries = await host.engine.analyse(study.game, { timeMs, signal, ...limits });
    });
  }
}
