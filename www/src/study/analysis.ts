/** The analysis mode: a game to step through, and four ways of looking at it. */

import { html, nothing } from "lit";
import { type BoardView, characterOf } from "../board/index.ts";
import type { Game } from "../engine/index.ts";
import type { Icon } from "../kit/icons.ts";
import type { Study, StudyHost } from "../kit/study.ts";
import { button, moveList, radios } from "../kit/widgets.ts";
import { moveSentence, sideName } from "../kit/words.ts";
import { Editor } from "./editor.ts";
import { Line, movesOf, seek, viewOf } from "./line.ts";
import { MoveValues } from "./move-values.ts";
import { Review } from "./review.ts";
import type { Desk } from "./tab.ts";
import { Thinking } from "./thinking.ts";

const TABS = ["values", "review", "tree", "edit"] as const;
type TabName = (typeof TABS)[number];

export class AnalysisStudy implements Study, Desk {
  line: Line;
  readonly #tabs = {
    values: new MoveValues(this),
    review: new Review(this),
    tree: new Thinking(this),
    edit: new Editor(this),
  };

  constructor(
    readonly host: StudyHost,
    game: Game,
    private open: TabName,
  ) {
    this.line = new Line(game);
    this.#look();
  }

  get game(): Game {
    return this.line.game;
  }

  get status(): string {
    const { t } = this.host;
    const { variant, turn, outcome } = this.game;
    if (this.open === "edit") return t("edit.title");
    if (!outcome) return t("status.turn", { side: sideName(t, variant, turn) });
    return outcome.winner
      ? t("end.wins", { side: sideName(t, variant, outcome.winner) })
      : t("draw");
  }

  board(): BoardView {
    return { ...viewOf(this.game), ...this.#tabs[this.open].marks() };
  }

  play(name: string): void {
    const move = this.line.play(name);
    if (this.open === "review" || this.open === "edit") this.#switchTo("values");
    else this.#look();
    this.host.moved(move);
  }

  undo(): void {
    this.go(this.line.at - 1);
  }

  go(count: number): void {
    const { host, game } = this;
    const before = game.position;
    if (seek(game, count).position === before) return;
    host.announce(
      game.lastMove ? moveSentence(host.t, game, game.lastMove) : host.t("analyse.start"),
    );
    this.#look();
  }

  load(game: Game): void {
    this.line = new Line(game);
    this.#switchTo("values");
  }

  pick(cell: number): void {
    this.#tabs.edit.pick(cell);
  }

  /** On the board the arrows walk the cells, so comma and full stop step too. */
  key(event: KeyboardEvent): boolean {
    const { ctrlKey, metaKey, altKey } = event;
    const step = { ArrowLeft: -1, ",": -1, ArrowRight: 1, ".": 1 }[characterOf(event)];
    if (!step || ctrlKey || metaKey || altKey || this.open === "edit") return false;
    this.go(this.line.at + step);
    return true;
  }

  panel() {
    const { t } = this.host;
    const tabs = TABS.map((value) => ({ value, label: t(`tab.${value}`) }));
    return html`
      ${this.game.notices.map((notice) => html`<p class="notice" role="note">${notice}</p>`)}
      <div class="segments" role="radiogroup" aria-label=${t("tab")}>
        ${radios("tab", tabs, this.open, (name) => this.#switchTo(name))}
      </div>
      ${this.#tabs[this.open].panel()}`;
  }

  below() {
    return html`${this.open === "tree" ? this.#tabs.tree.tree() : nothing}`;
  }

  navigation(mark?: (index: number) => unknown) {
    const { t } = this.host;
    const { at, strayed } = this.line;
    const moves = movesOf(this.game);
    const step = (icon: Icon, count: number) =>
      button(t(`step.${icon}`), () => this.go(count), {
        icon,
        look: "quiet icon",
        disabled: count === at || count < 0 || count > moves.length,
      });
    return html`
      <div class="actions" part="actions">
        ${step("first", 0)} ${step("back", at - 1)} ${step("next", at + 1)} ${step("last", moves.length)}
      </div>
      ${moves.length > 0 ? moveList(t, moves, at, (count) => this.go(count), mark) : nothing}
      ${strayed ? button(t("analyse.rejoin"), () => this.#rejoin(), { icon: "undo" }) : nothing}`;
  }

  dispose(): void {
    this.#tabs[this.open].leave();
  }

  #rejoin(): void {
    this.line.rejoin();
    this.#look();
  }

  #switchTo(name: TabName): void {
    this.#tabs[this.open].leave();
    this.open = name;
    if (name === "review") this.line.rejoin();
    this.#look();
  }

  #look(): void {
    this.#tabs[this.open].look();
    this.host.update();
  }
}
