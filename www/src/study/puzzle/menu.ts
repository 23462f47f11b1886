/** The ways to another puzzle. */

import { html, nothing } from "lit";
import { MORE_THAN_ANY_RECORD } from "../../engine/arguments.ts";
import type { PuzzleWords } from "../../kit/messages/puzzle.ts";
import type { StudyHost } from "../../kit/study.ts";
import { button, segments } from "../../kit/widgets.ts";
import { today, todaysSeed } from "../../play/puzzle-progress.ts";
import { themesOf } from "../../play/puzzle-themes.ts";
import type { PuzzleSet, PuzzleTheme } from "../../play/schema.ts";
import { readSet } from "./set.ts";
import type { Solver } from "./solver.ts";
import { comeback, daily, following, fromSet, inKind, type Order } from "./supply.ts";
import { DIFFICULTIES } from "./themes.ts";

export class Menu {
  /** What was wrong with the last file, until another puzzle is chosen. */
  #report: { heading: string; problems: readonly string[] } | undefined;
  #isDisposed = false;

  constructor(
    private readonly t: PuzzleWords,
    private readonly solver: Solver,
    private readonly host: Pick<StudyHost, "update" | "showBoard">,
  ) {}

  /** One button in one place, so that it keeps the focus from puzzle to puzzle. */
  next() {
    const { puzzle, game, record, phase } = this.solver;
    const look = phase === "solved" ? "primary" : "";
    return button(this.t("puzzle.next"), () => this.#show(following(puzzle, game, record)), {
      look,
    });
  }

  panel(showsKinds: boolean) {
    const { t } = this;
    const { puzzle, game, record } = this.solver;
    const missed = comeback(puzzle, game, record);
    const count = record.due(game.variant).length;
    const isTodays = puzzle.seed === todaysSeed() && puzzle.day === today();
    return html`
      ${puzzle.set ? this.#tasks(puzzle.set) : nothing} ${this.#problems()}
      ${showsKinds ? this.#kinds() : nothing}
      <div class="row wrap sources">
        ${button(t("puzzle.today"), () => this.#show(daily(puzzle)), { disabled: isTodays })}
        ${missed ? button(t("puzzle.missed", { count }), () => this.#show(missed)) : nothing}
        <label class="button" part="button">${t("puzzle.set.open")}
          <input type="file" @change=${(event: Event) => this.#open(event.target as HTMLInputElement)} />
        </label>
      </div>`;
  }

  dispose(): void {
    this.#isDisposed = true;
  }

  #set(order: Order | undefined): void {
    this.#report = undefined;
    if (order) this.solver.set(order);
  }

  #show(order: Order | undefined): void {
    this.#set(order);
    this.host.showBoard();
  }

  /** These leave the page where it is, since one choice often follows the other. */
  #kinds() {
    const { t } = this;
    const { puzzle, game, theme, record } = this.solver;
    const { chosen, difficulty } = puzzle;
    const themes = [undefined, ...themesOf(game.variant)].map((value) => ({
      value,
      label: t(`puzzle.theme.${value ?? "mixed"}`),
    }));
    const difficulties = DIFFICULTIES.map((value) => ({
      value: value as number,
      label: t(`puzzle.difficulty.${value}`),
    }));
    const choose = (chosen: PuzzleTheme | undefined, difficulty: number) =>
      this.#set(
        chosen
          ? inKind(puzzle, { chosen, difficulty })
          : following({ ...puzzle, chosen }, game, record),
      );
    return html`
      ${segments(t("puzzle.theme"), themes, chosen, (value) => choose(value, difficulty))}
      ${segments(t("puzzle.difficulty"), difficulties, difficulty, (value) => choose(chosen ?? theme, value))}`;
  }

  #tasks(set: PuzzleSet) {
    const { t } = this;
    const solved = new Set(set.solved);
    const chip = (_: unknown, index: number) => {
      const [number, isSolved] = [index + 1, solved.has(index)];
      return html`<button type="button" class=${isSolved ? "done" : ""}
        aria-label=${t(isSolved ? "puzzle.set.task.solved" : "puzzle.set.task", { number })}
        aria-current=${index === set.index ? "true" : nothing}
        @click=${() => this.#show(fromSet(this.solver.puzzle, set, index))}
        >${isSolved ? "✓ " : ""}${number}</button>`;
    };
    return html`<div class="field puzzle-set" role="group" aria-label=${set.name}>
      <span class="caption"><bdi>${set.name}</bdi>
        <b>${t("puzzle.set.solved", { solved: solved.size, count: set.tasks.length })}</b></span>
      <div class="chips">${set.tasks.map(chip)}</div>
    </div>`;
  }

  #problems() {
    if (!this.#report) return nothing;
    const { heading, problems } = this.#report;
    return html`<div class="alert set-problems" part="error" role="alert"><b>${heading}</b>
      <ul tabindex="0" aria-label=${heading}>${problems.map((text) => html`<li>${text}</li>`)}</ul>
    </div>`;
  }

  /** A file that holds no puzzle leaves the one on show as it is. */
  async #open(input: HTMLInputElement): Promise<void> {
    const { t } = this;
    const file = input.files?.[0];
    if (!file) return;
    const { name } = file;
    const { tasks, problems } = await file
      .slice(0, MORE_THAN_ANY_RECORD)
      .arrayBuffer()
      .then((bytes) => readSet(t, new Uint8Array(bytes)))
      .catch((error) => ({ tasks: [], problems: [t.error(error)] }));
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    if (this.#isDisposed) return;
    this.#set(fromSet(this.solver.puzzle, { name, tasks, index: 0, solved: [] }, 0));
    const heading = t(tasks.length > 0 ? "puzzle.set.notes" : "puzzle.set.empty", { name });
    if (problems.length > 0) this.#report = { heading, problems };
    this.host.update();
  }
}
