/** Gets a game out as a link, a file or a picture, and in from a file or the clipboard. */

import { html, nothing } from "lit";
import { paintPicture } from "../board/index.ts";
import { MORE_THAN_ANY_RECORD } from "../engine/arguments.ts";
import { messageOf } from "../engine/error.ts";
import { seek } from "../engine/game.ts";
import { Game, type RecordFormat } from "../engine/index.ts";
import { describeVariant } from "../engine/variant.ts";
import { entryOf } from "../families/index.ts";
import { viewOf } from "../kit/board-view.ts";
import type { Translate } from "../kit/messages/index.ts";
import { alert, button, download, segments, typed } from "../kit/widgets.ts";
import { movesOf } from "../play/lines.ts";
import type { Shared } from "../play/sharing.ts";
import type { StudyStart } from "../play/study.ts";
import { linkTo, studyInLink } from "./link.ts";

export interface RecordsHost {
  readonly t: Translate;
  update(): void;
  /** That of the game on show. */
  variant(): string;
  /** Throws a GameError if there is no valid game to share. */
  shared(): Shared;
  /** Shows a game that was opened. */
  open(start: StudyStart): void;
  /** Shows this panel, which has something to say. */
  reveal(): void;
}

const EXTENSIONS = { text: "txt", sgf: "sgf", psq: "psq" };
/** In CSS pixels; the file has twice as many. */
const PICTURE_SIDE = 600;

const selectAll = (event: Event) => (event.target as HTMLInputElement).select();

export class Records {
  #format: RecordFormat = "text";
  #pasted = "";
  #note = "";
  #refusal = "";

  constructor(private readonly host: RecordsHost) {}

  panel() {
    return html`${alert(this.#refusal)} ${this.#sharing()} ${this.#importing()}
      <p class="note outcome" aria-live="polite">${this.#note}</p>`;
  }

  /** Forgets what was said last time. */
  reset(): void {
    this.#note = this.#refusal = "";
  }

  /** Opens a file, a record or a link. What is refused leaves the game on show as it is. */
  async open(source: File | string): Promise<void> {
    try {
      const isText = typeof source === "string";
      const record = isText ? source : await source.slice(0, MORE_THAN_ANY_RECORD).arrayBuffer();
      this.host.open(read(record));
      this.#pasted = "";
      this.reset();
    } catch (error) {
      this.host.reveal();
      this.#say("", refusalOf(this.host.t, source, error));
    }
  }

  #sharing() {
    let shared: Shared;
    try {
      shared = this.host.shared();
    } catch (error) {
      return alert(this.host.t.error(error));
    }
    return html`${this.#link(shared)} ${this.#saving(shared.game)}`;
  }

  #link(shared: Shared) {
    const { t } = this.host;
    const link = linkTo(shared);
    return html`<div class="field">
      <span class="caption" aria-hidden="true">${t("record.link")}</span>
      <div class="row beside">
        <input type="text" readonly aria-label=${t("record.link")} .value=${link} @focus=${selectAll} />
        ${button(t("record.copyLink"), () => this.#copy(link))}
      </div>
    </div>`;
  }

  #saving(shown: Game) {
    const { t } = this.host;
    const game = shown.clone();
    seek(game, movesOf(game).length);
    const offered = describeVariant(game.variant).formats;
    const format = offered.includes(this.#format) ? this.#format : "text";
    const formats = offered.map((value) => ({
      value,
      label: t(`record.${value}`),
    }));
    const { record, problem } = write(t, game, format);
    const save = () => download(fileName(game, EXTENSIONS[format]), new Blob([record]));
    const choose = (format: RecordFormat) => {
      this.#format = format;
      this.#say("");
    };
    return html`<div class="stack tight">
      ${formats.length < 2 ? nothing : segments(t("record.format"), formats, format, choose)}
      ${problem ? alert(problem) : html`<textarea readonly rows="3" aria-label=${t("record")} .value=${record} @focus=${selectAll}></textarea>`}
      <div class="row">
        ${button(t("record.copy"), () => this.#copy(record), { disabled: !record })}
        ${button(t("record.save"), save, { disabled: !record })}
        ${button(t("record.picture"), () => savePicture(shown))}
      </div>
    </div>`;
  }

  #importing() {
    const { t } = this.host;
    const onInput = (event: Event) => {
      this.#pasted = typed(event);
      this.#say("");
    };
    const onFile = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) void this.open(input.files[0]);
      // So that the same file, once mended, can be chosen again.
      input.value = "";
    };
    return html`<div class="stack tight">
      <label class="field">
        <span class="caption">${t("record.paste")}</span>
        <textarea rows="2" spellcheck="false" placeholder=${t("record.example", { example: exampleOf(this.host.variant()) })} .value=${this.#pasted}
          @input=${onInput}></textarea>
      </label>
      <div class="row">
        ${button(t("record.open"), () => this.open(this.#pasted), { disabled: !this.#pasted.trim() })}
        <label class="button" part="button">${t("record.file")}<input type="file" @change=${onFile} /></label>
      </div>
    </div>`;
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#say(this.host.t("embed.copied"));
    } catch {
      this.#say(this.host.t("embed.refused"));
    }
  }

  #say(note: string, refusal = ""): void {
    this.#note = note;
    this.#refusal = refusal;
    this.host.update();
  }
}

/** A record comes first, since its comments may hold links to other games. */
function read(record: string | ArrayBuffer): StudyStart {
  try {
    return { mode: "analyse", game: Game.fromRecord(record), brought: true };
  } catch (error) {
    const link = typeof record === "string" && studyInLink(record);
    if (!link) throw error;
    return link;
  }
}

function refusalOf(t: Translate, source: File | string, error: unknown): string {
  if (typeof source !== "string") return `${source.name}: ${t.error(error)}`;
  return messageOf(error)?.key === "record.no-game" ? t("record.noGame") : t.error(error);
}

/** A record of one move. It names the variant, since bare moves would be read as gomoku's. */
function exampleOf(variant: string): string {
  const moves = new Game(variant).legalMoves();
  return `${variant} ${moves[moves.length >> 1]?.name ?? ""}`;
}

const fileName = ({ variant }: Game, extension: string) =>
  `plyground-${entryOf(variant).id}.${extension}`;

function savePicture(game: Game): void {
  const canvas = document.createElement("canvas");
  const view = viewOf(game);
  const { width, height } = view.board;
  paintPicture(canvas, view, PICTURE_SIDE * Math.min(1, width / height), 2);
  canvas.toBlob((png) => png && download(fileName(game, "png"), png));
}

/** Not every format can hold every game. */
function write(t: Translate, game: Game, format: RecordFormat) {
  try {
    return { record: game.toRecord(format), problem: "" };
  } catch (error) {
    return { record: "", problem: t.error(error) };
  }
}
