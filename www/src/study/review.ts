/** The tab that goes over a game, and shows where it was lost. */

import { html, nothing } from "lit";
import { replay, seek } from "../engine/game.ts";
import type { Engine, Game, Side } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import { moveNamed } from "../kit/board-view.ts";
import { button } from "../kit/widgets.ts";
import { sideName } from "../kit/words.ts";
import { movesOf } from "../play/lines.ts";
import { graph } from "./graph.ts";
import { type Appraisal, type Mistake, mistakesIn, pointsFor, turningPoint } from "./mistakes.ts";
import type { Tab, TabContext } from "./tab.ts";
import { Task } from "./task.ts";
import { pointsOf } from "./values.ts";

async function appraise(engine: Engine, game: Game, signal: AbortSignal): Promise<Appraisal> {
  const { turn, outcome } = game;
  if (outcome) {
    const points = outcome.winner ? Number(outcome.winner === turn) : 0.5;
    return { turn, points, proved: true, best: null };
  }
  // In nodes rather than time, to be the same on every device.
  const nodes = describeVariant(game.variant).reviewNodes;
  const found = await engine.bestMove(game, { nodes, seed: 1, signal });
  return { turn, points: pointsOf(found), proved: found.proof !== null, best: found.move };
}

const sign = ({ blunder }: Mistake) => (blunder ? "??" : "?");

export class Review implements Tab {
  /** The game that the appraisals are of. */
  #subject = "";
  #appraisals: (Appraisal | undefined)[] = [];
  readonly #task: Task;

  constructor(private readonly context: TabContext) {
    this.#task = new Task(context.host);
  }

  look(): void {
    const moves = this.#moves;
    const subject = [this.context.study.game.start, moves].join();
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#appraisals = Array(moves.length + 1).fill(undefined);
    if (moves.length > 0) this.#run();
  }

  leave(): void {
    this.#task.stop();
  }

  /** Before a mistake, the board shows it and the better move. */
  marks() {
    const { study } = this.context;
    const mistake = this.#mistakes.find(({ index }) => index === study.at);
    const move = mistake && moveNamed(study.game, mistake.played);
    if (!move) return {};
    const text = this.#kind(mistake);
    const label = {
      move,
      text,
      short: sign(mistake),
      tone: "bad",
      proved: mistake.proved,
    } as const;
    return { labels: [label], hint: moveNamed(study.game, mistake.better) };
  }

  panel() {
    const { t } = this.context.host;
    if (this.#moves.length === 0) return html`<p class="empty">${t("review.none")}</p>`;
    const mistakes = this.#mistakes;
    const mark = (index: number) => {
      const mistake = mistakes.find((each) => each.index === index);
      return mistake ? this.#badge(mistake) : nothing;
    };
    return html`${this.#task.alert()} ${this.#graph(mistakes)}
      ${this.#appraisals.every(Boolean) ? this.#lesson(mistakes) : this.#progress()}
      ${this.context.navigation(mark)}`;
  }

  get #moves(): string[] {
    return movesOf(this.context.study.game);
  }

  get #mistakes(): Mistake[] {
    return mistakesIn(this.#moves, this.#appraisals);
  }

  get #turningPoint(): Mistake | undefined {
    const end = this.#appraisals.at(-1);
    return end && turningPoint(this.#mistakes, end);
  }

  #name(side: Side): string {
    return sideName(this.context.host.t, this.context.study.game.variant, side);
  }

  #kind({ blunder }: Mistake): string {
    return this.context.host.t(blunder ? "review.blunder" : "review.mistake");
  }

  #badge(mistake: Mistake) {
    return html`<b class="sign" role="img" aria-label=${this.#kind(mistake)}>${sign(mistake)}</b>`;
  }

  /** From the end to the start, so that what is proved late in the game helps earlier. */
  #run(): void {
    const { host, study } = this.context;
    const [game, appraisals, startedAt] = [study.game.clone(), this.#appraisals, study.at];
    this.#task.start(async (signal) => {
      for (let count = appraisals.length - 1; count >= 0; count--) {
        seek(game, count);
        appraisals[count] ??= await appraise(host.engine, game, signal);
        host.update();
      }
      const turn = this.#turningPoint;
      if (turn && study.at === startedAt) this.context.go(turn.index);
      host.announce(turn ? this.#sentence(turn) : host.t("review.clean"));
    });
  }

  #graph(mistakes: Mistake[]) {
    const { host, study } = this.context;
    const [top, bottom] = describeVariant(study.game.variant).sides;
    return graph({
      label: host.t("review.graph", { side: this.#name(top) }),
      sides: [this.#name(top), this.#name(bottom)],
      points: this.#appraisals.map((appraisal) => appraisal && pointsFor(top, appraisal)),
      mistakes,
      at: study.at,
      go: (count) => this.context.go(count),
    });
  }

  #progress() {
    const { t } = this.context.host;
    const { running } = this.#task;
    const done = this.#appraisals.filter(Boolean).length;
    const toggle = () => (running ? this.leave() : this.#run());
    return html`<div class="progress note">
      <progress aria-label=${t("review.progress")} max=${this.#appraisals.length} value=${done}></progress>
      ${button(t(running ? "stop" : "resume"), toggle, { look: "quiet" })}
    </div>`;
  }

  #sentence(mistake: Mistake): string {
    const { index, side, played, better, blunder, proved } = mistake;
    const decisive = index === this.#turningPoint?.index;
    const kind = decisive ? (proved ? "threw" : "probablyThrew") : blunder ? "blundered" : "erred";
    const values = { number: (index >> 1) + 1, side: this.#name(side), played, better };
    return this.context.host.t(`review.${kind}`, values);
  }

  /** The mistake about to be made or just made, or else the one that decided the game. */
  #lesson(mistakes: Mistake[]) {
    const { host, study } = this.context;
    const { t } = host;
    const madeAt = (count: number) => mistakes.find(({ index }) => index === count);
    const mistake = madeAt(study.at) ?? madeAt(study.at - 1) ?? this.#turningPoint;
    if (!mistake) return html`<p class="card">${t("review.clean")}</p>`;
    const retry = () =>
      host.playFrom(replay(study.game.start, this.#moves.slice(0, mistake.index)));
    const show = (each: Mistake) =>
      html`<button type="button" aria-current=${each.index === study.at ? "step" : nothing}
        @click=${() => this.context.go(each.index)}
        >${(each.index >> 1) + 1}. ${each.played}${this.#badge(each)}</button>`;
    return html`<div class="card stack">
      <p>${this.#sentence(mistake)}</p>
      <div class="chips" role="group" aria-label=${t("review.mistakes")}>${mistakes.map(show)}</div>
      ${button(t("review.retry"), retry, { look: "primary" })}
    </div>`;
  }
}
