/** The tab that sets up a position. The draft may be anything; the engine says whether it is valid. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { piece, squareName } from "../board/index.ts";
import { type Board, Game, type Side } from "../engine/index.ts";
import { lookOf } from "../families/index.ts";
import { button, segments, typed } from "../kit/widgets.ts";
import { sideName } from "../kit/words.ts";
import { isKonane, reshape, sidesOf } from "../play/variant.ts";
import type { Desk, Tab } from "./tab.ts";
import { alert } from "./task.ts";

interface Draft {
  readonly variant: string;
  readonly board: Board;
  readonly turn: Side;
}

const draftOf = ({ variant, board, turn }: Game): Draft => ({ variant, board, turn });

function textOf({ variant, board: { width, height, cells }, turn }: Draft): string {
  const letters = cells.map((side) => side ?? ".").join("");
  const rows = Array.from({ length: height }, (_, row) =>
    letters.slice(row * width, (row + 1) * width),
  );
  return `${variant} ${rows.join("/")} ${turn}`;
}

/** The game that starts at `position`, or why there is none. */
function check(position: string): Game | string {
  try {
    return new Game(position);
  } catch (error) {
    return (error as Error).message;
  }
}

export class Editor implements Tab {
  #draft!: Draft;
  /** The draft as text, or what was typed over it. */
  #text = "";
  /** The game's position when the draft began. A draft outlasts a visit to another tab. */
  #origin = "";
  /** What a click puts on a cell. */
  #brush: Side | null = null;

  constructor(private readonly desk: Desk) {}

  look(): void {
    const { game } = this.desk.line;
    if (game.position === this.#origin) return;
    this.#origin = game.position;
    this.#brush = game.turn;
    this.#change(draftOf(game));
  }

  leave(): void {}

  marks() {
    const { variant, board, turn } = this.#draft;
    return { look: lookOf(variant), board, turn, editing: true, last: null, line: [] };
  }

  /** Paints a cell, or clears it if it has that piece already. */
  pick(cell: number): void {
    const { host } = this.desk;
    const { variant, board } = this.#draft;
    const cells = [...board.cells];
    const side = cells[cell] === this.#brush ? null : this.#brush;
    cells[cell] = side;
    this.#change({ board: { ...board, cells } });
    host.announce(
      `${squareName(board, cell)}, ${side ? sideName(host.t, variant, side) : host.t("board.empty")}`,
    );
  }

  panel() {
    const { host } = this.desk;
    const { t } = host;
    const { variant, turn } = this.#draft;
    const sides = sidesOf(variant).map((value) => {
      const label = sideName(t, variant, value);
      return {
        value,
        label,
        face: html`<canvas ${piece(lookOf(variant), value, 22)}></canvas>${label}`,
      };
    });
    const brushes = [...sides, { value: null, label: t("edit.erase") }];
    const game = check(this.#text);
    const valid = game instanceof Game;
    return html`
      ${segments<Side | null>(t("edit.brush"), brushes, this.#brush, (side) => this.#dip(side))}
      ${segments(t("edit.turn"), sides, turn, (turn) => this.#change({ turn }))} ${this.#presets()}
      <label class="field">
        <span class="caption">${t("edit.text")}</span>
        <textarea rows="3" spellcheck="false" autocapitalize="off" .value=${live(this.#text)}
          @input=${(event: Event) => this.#retype(typed(event))}></textarea>
      </label>
      ${alert(valid ? "" : game)}
      <div class="row wrap">
        ${button(t("edit.done"), () => valid && this.#finish(game), { disabled: !valid })}
        ${button(t("analyse.play"), () => valid && host.playFrom(game), { disabled: !valid || !!game.outcome })}
      </div>`;
  }

  #presets() {
    const { t } = this.desk.host;
    const { variant, board } = this.#draft;
    const empty = () => this.#change({ board: { ...board, cells: board.cells.map(() => null) } });
    const startOf = (variant: string) => () => this.#change(draftOf(new Game(variant)));
    const full = startOf(reshape(variant, { option: true }));
    const opened = startOf(reshape(variant, { option: false }));
    return html`<div class="row">
      ${button(t("edit.empty"), empty)}
      ${isKonane(variant) ? [button(t("edit.full"), full), button(t("edit.opened"), opened)] : nothing}
    </div>`;
  }

  #dip(side: Side | null): void {
    this.#brush = side;
    this.desk.host.update();
  }

  #change(change: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...change };
    this.#text = textOf(this.#draft);
    this.desk.host.update();
  }

  #retype(text: string): void {
    const game = check(text);
    this.#text = text;
    if (game instanceof Game) {
      if (game.variant !== this.#draft.variant) this.#brush = game.turn;
      this.#draft = draftOf(game);
    }
    this.desk.host.update();
  }

  #finish(game: Game): void {
    this.#origin = "";
    this.desk.load(game);
  }
}
