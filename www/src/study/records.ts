/** Gets a game out as a link, a file or a picture, and in from a file or the clipboard. */

import { html, nothing } from "lit";
import { paintPicture } from "../board/index.ts";
import { Game, type RecordFormat } from "../engine/index.ts";
import type { Translate } from "../kit/study.ts";
import { button, download, segments, typed } from "../kit/widgets.ts";
import { gameOf, isKonane } from "../play/variant.ts";
import { seek, viewOf } from "./line.ts";
import { gameInLink, linkTo } from "./link.ts";
import { alert } from "./task.ts";

export interface RecordsHost {
  readonly t: Translate;
  update(): void;
  game(): Game;
  isPuzzle(): boolean;
  /** Shows a game that was opened. */
  load(game: Game): void;
  /** Shows this panel, which has something to say. */
  reveal(): void;
}

const EXTENSIONS = { text: "txt", sgf: "sgf", psq: "psq" };
/** More than the engine accepts, so a huge file is refused without being read whole. */
const MOST_BYTES = 3 << 20;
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
    const { t } = this.host;
    const link = linkTo(this.host.game(), this.host.isPuzzle());
    return html`
      ${alert(this.#refusal)}
      <div class="field">
        <span class="caption" aria-hidden="true">${t("record.link")}</span>
        <div class="row beside">
          <input type="text" readonly aria-label=${t("record.link")} .value=${link} @focus=${selectAll} />
          ${button(t("record.copyLink"), () => this.#copy(link))}
        </div>
      </div>
      ${this.#saving()} ${this.#opening()}
      <p class="note outcome" aria-live="polite">${this.#note}</p>`;
  }

  /** Forgets what was said last time. */
  reset(): void {
    this.#note = this.#refusal = "";
  }

  /** Opens what was dropped or pasted on the element. Text pasted into a field stays there. */
  receive(event: DragEvent | ClipboardEvent): void {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    const inField = (event.composedPath()[0] as Element).matches("input, textarea");
    const record = data?.files[0] ?? (inField ? "" : data?.getData("text/plain"));
    if (!record) return;
    event.preventDefault();
    void this.#open(record);
  }

  #saving() {
    const { t } = this.host;
    const game = seek(this.host.game().clone(), Number.POSITIVE_INFINITY);
    const onlyText = isKonane(game.variant);
    const format = onlyText ? "text" : this.#format;
    const formats = (["text", "sgf", "psq"] as const).map((value) => ({
      value,
      label: t(`record.${value}`),
    }));
    const { record, problem } = write(game, format);
    const save = () => download(this.#fileName(EXTENSIONS[format]), new Blob([record]));
    const choose = (format: RecordFormat) => {
      this.#format = format;
      this.#say("");
    };
    return html`<div class="stack tight">
      ${onlyText ? nothing : segments(t("record.format"), formats, format, choose)}
      ${problem ? alert(problem) : html`<textarea readonly rows="3" aria-label=${t("record")} .value=${record} @focus=${selectAll}></textarea>`}
      <div class="row">
        ${button(t("record.copy"), () => this.#copy(record), { disabled: !record })}
        ${button(t("record.save"), save, { disabled: !record })}
        ${button(t("record.picture"), () => this.#savePicture())}
      </div>
    </div>`;
  }

  #opening() {
    const { t } = this.host;
    const onInput = (event: Event) => {
      this.#pasted = typed(event);
      this.#say("");
    };
    const onFile = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) void this.#open(input.files[0]);
      // So that the same file, once mended, can be chosen again.
      input.value = "";
    };
    return html`<div class="stack tight">
      <label class="field">
        <span class="caption">${t("record.paste")}</span>
        <textarea rows="2" spellcheck="false" placeholder=${t("record.example")} .value=${this.#pasted}
          @input=${onInput}></textarea>
      </label>
      <div class="row">
        ${button(t("record.open"), () => this.#open(this.#pasted), { disabled: !this.#pasted.trim() })}
        <label class="button" part="button">${t("record.file")}<input type="file" @change=${onFile} /></label>
      </div>
    </div>`;
  }

  async #open(source: File | string): Promise<void> {
    try {
      const game =
        typeof source === "string"
          ? (gameInLink(source) ?? Game.fromRecord(source))
          : Game.fromRecord(await source.slice(0, MOST_BYTES).arrayBuffer());
      this.#pasted = "";
      this.reset();
      this.host.load(game);
    } catch (error) {
      const { message } = error as Error;
      this.host.reveal();
      this.#say("", typeof source === "string" ? message : `${source.name}: ${message}`);
    }
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#say(this.host.t("embed.copied"));
    } catch {
      this.#say(this.host.t("embed.refused"));
    }
  }

  #savePicture(): void {
    const canvas = document.createElement("canvas");
    const view = viewOf(this.host.game());
    const { width, height } = view.board;
    paintPicture(canvas, view, PICTURE_SIDE * Math.min(1, width / height), 2);
    canvas.toBlob((png) => png && download(this.#fileName("png"), png));
  }

  #fileName(extension: string): string {
    return `plyground-${gameOf(this.host.game().variant)}.${extension}`;
  }

  #say(note: string, refusal = ""): void {
    this.#note = note;
    this.#refusal = refusal;
    this.host.update();
  }
}

/** Not every format can hold every game. */
function write(game: Game, format: RecordFormat) {
  try {
    return { record: game.toRecord(format), problem: "" };
  } catch (error) {
    return { record: "", problem: (error as Error).message };
  }
}
