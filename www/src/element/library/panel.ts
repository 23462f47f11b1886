/** The dialog "My games". */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { ENTRIES } from "../../families/index.ts";
import { libraryMessages } from "../../kit/messages/library.ts";
import { alert, button, download, select, typed } from "../../kit/widgets.ts";
import { gameName } from "../../kit/words.ts";
import { backUp } from "../../play/library/backup.ts";
import { type Entry, RESULTS } from "../../play/library/entry.ts";
import { exportGames, type Names } from "../../play/library/exporting.ts";
import { importFiles, storing } from "../../play/library/importing.ts";
import { Library } from "../../play/library/library.ts";
import type { Query } from "../../play/library/query.ts";
import { Report } from "../../play/library/report.ts";
import type { GameFile } from "../../play/study.ts";
import type { LibraryHost, Words } from "./host.ts";
import { remarksOf, summaryOf } from "./report.ts";
import { kindName, playersOf, row, titleOf } from "./row.ts";
import { libraryStyles } from "./styles.ts";

const PAGE = 8;
/** A list this short is taken in at a glance, and needs no search. */
const SHORT = 4;

/** What came of the last thing that was done. */
interface Outcome {
  readonly note?: string;
  readonly refusal?: string;
  /** Buttons or remarks under the note. */
  readonly more?: unknown;
}

/** Brings news into view, with the focus on its way back. A focus whose button has gone stays inside. */
const guide = (panel: Element | undefined, isNews: boolean) =>
  queueMicrotask(() => {
    const first = (selector: string) => panel?.querySelector<HTMLElement>(selector);
    const focused = (panel?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    const isLost = !focused?.matches("dialog, dialog :enabled");
    if (isNews) first(".next")?.scrollIntoView({ block: "nearest" });
    const wayBack = isNews && first(".next > button");
    (wayBack || (isLost && first(".entry:enabled, [type=file]")) || undefined)?.focus();
  });

export class LibraryPanel {
  readonly library: Library;
  readonly styles = libraryStyles;
  readonly #t: Words;
  #query: Query = {};
  #skipped = 0;
  /** With one more than a page, if there is another. Undefined until it has been read. */
  #rows: Entry[] | undefined;
  #isSearched = false;
  #listings = 0;
  #outcome: Outcome = {};
  /** Whether the player has yet to see the outcome. */
  #isNews = false;
  /** The end of the tasks, which run one after another. */
  #tasks = Promise.resolve();
  /** Whether the browser has promised to keep its storage; undefined until it has been asked. */
  #persists: boolean | undefined;

  constructor(private readonly host: LibraryHost) {
    this.library = new Library(host.flow);
    this.#t = host.t.with(libraryMessages);
  }

  /** For a localStorage that is full, if the database is not. */
  get onlyGames(): string | undefined {
    return this.library.fault ? undefined : this.#t("library.onlyGames");
  }

  keepUp(): void {
    const { fault } = this.library;
    void this.library.copyShelf().then(() => this.library.fault !== fault && this.host.update());
  }

  /** For when the dialog has opened, perhaps for `files` that were dropped. */
  show(files: readonly File[]): void {
    if (!this.#isNews) this.#outcome = {};
    this.#rows = undefined;
    void this.#list();
    if (files.length > 0)
      this.#import((report) => importFiles(this.library, files, report, this.#names));
  }

  /** Keeps the games of a file that is being opened. The analysis shows its notices. */
  keep(file: string, { trees, ids }: GameFile): void {
    if (!this.library.key) return;
    const arrivals = trees.map((tree, index) => ({
      file,
      index,
      tree: () => tree,
      id: ids[index],
    }));
    this.#import(async (report) => {
      await storing(this.library, report, this.#names)(arrivals);
      if (this.library.fault) this.host.dialogs.show("library");
    }, "quietly");
  }

  render() {
    const t = this.#t;
    const { fault, key } = this.library;
    const { note, refusal = "", more } = this.#outcome;
    const none = this.#isNarrowed && this.#rows?.length === 0 ? t("library.none") : "";
    const isNews = this.#isNews;
    this.#isNews = false;
    return html`<div class="stack library" ${ref((panel) => guide(panel, isNews))}>
      ${fault ? html`<p class="notice" role="note">${t(`library.fault.${fault}`)}</p>` : nothing}
      ${this.#isSearched ? this.#search() : nothing}
      <div class="row wrap next">${alert(refusal)}<p role="status">${note ?? none}</p>${more}</div>
      ${this.#rows ? this.#page(this.#rows) : html`<p class="note" aria-busy="true">${t("loading")}</p>`}
      ${this.#files()}
      ${key ? html`<p class="note">${t("library.files")} ${this.#persists === false ? t("library.mayClear") : ""}</p>` : nothing}
    </div>`;
  }

  #search() {
    const t = this.#t;
    const { text = "", game, result } = this.#query;
    const any = { value: undefined, label: t("library.any") };
    const games = ENTRIES.map(({ id }) => ({ value: id, label: t(`game.${id}`) }));
    const results = [...RESULTS, "deleted" as const].map((value) => ({
      value,
      label: t(`library.${value}`),
    }));
    const label = t("library.search");
    return html`<input type="text" role="searchbox" dir="auto" enterkeyhint="search" aria-label=${label}
        placeholder=${label} .value=${text} @input=${(event: Event) => this.#narrow({ text: typed(event) })} />
      <div class="row">
        ${select(t("games"), [any, ...games], game, (game) => this.#narrow({ game }))}
        ${select(t("library.result"), [any, ...results], result, (result) => this.#narrow({ result }))}
      </div>`;
  }

  #page(rows: readonly Entry[]) {
    const t = this.#t;
    if (rows.length === 0) {
      return this.#isNarrowed ? nothing : html`<p class="empty">${t("library.empty")}</p>`;
    }
    const item = (entry: Entry) => {
      const [ids, game] = [[entry.id], titleOf(t, entry)];
      const action = entry.deleted
        ? button(t("library.undelete", { game }), () => this.#move(ids, false), {
            icon: "undo",
            look: "quiet icon",
          })
        : button(t("library.delete", { game }), () => this.#delete(ids), {
            icon: "bin",
            look: "quiet icon",
          });
      return keyed(
        entry.id,
        html`<li>${row(t, entry, () => this.#open(entry))}${this.#canChange ? action : nothing}</li>`,
      );
    };
    const turn = (name: "newer" | "older", by: number, disabled: boolean) => {
      // Saying nothing brings the top of the list into view.
      const act = () => this.#list(this.#skipped + by).then(() => this.#say({}));
      return button(t(`library.${name}`), act, { disabled, look: "quiet" });
    };
    const [isFirst, isLast] = [this.#skipped === 0, rows.length <= PAGE];
    return html`<ol start=${this.#skipped + 1}>${rows.slice(0, PAGE).map(item)}</ol>
      ${isFirst && isLast ? nothing : html`<div class="row">${turn("newer", -PAGE, isFirst)}${turn("older", PAGE, isLast)}</div>`}`;
  }

  #files() {
    const t = this.#t;
    const { key } = this.library;
    const disabled = !this.#rows?.length;
    const onFiles = (event: Event) => {
      const input = event.target as HTMLInputElement;
      this.show([...(input.files ?? [])]);
      // So that the same file, once mended, can be chosen again.
      input.value = "";
    };
    const deleteAll = async () => this.#delete(await this.library.find(this.#asked));
    return html`<div class="row wrap">
      ${key ? html`<label class="button" part="button">${t("library.import")}<input type="file" multiple @change=${onFiles} /></label>` : nothing}
      ${button(t("library.export"), () => this.#run(() => this.#export()), { disabled })}
      ${key ? button(t("library.backUp"), () => this.#run(() => this.#backUp())) : nothing}
      ${this.#canChange && this.#isNarrowed ? button(t("library.deleteAll"), deleteAll, { disabled, look: "danger" }) : nothing}
    </div>`;
  }

  readonly #names: Names = (match) =>
    playersOf(this.#t, match, this.host.flow.preferences.settings.name);

  get #canChange(): boolean {
    const { key, fault = "full" } = this.library;
    return key !== null && fault === "full";
  }

  get #isNarrowed(): boolean {
    const { text, game, result } = this.#query;
    return Boolean(text || game || result);
  }

  /** Without the picker, only the games of these attributes are listed. */
  get #asked(): Query {
    const t = this.#t;
    const { config, saves } = this.host.flow;
    return {
      ...this.#query,
      origin: config.controls.has("games") ? undefined : saves.origin,
      describe: (variant, kind) => `${gameName(t, variant)} ${kindName(t, kind)}`,
    };
  }

  #narrow(change: Query): void {
    this.#query = { ...this.#query, ...change };
    this.#outcome = {};
    void this.#list(0);
  }

  async #list(skipped = this.#skipped): Promise<void> {
    const { library } = this;
    const listing = ++this.#listings;
    const rows = await library.list(this.#asked, skipped, PAGE + 1);
    // The search is also the way into the bin.
    this.#isSearched ||=
      rows.length > SHORT || (await library.list({ result: "deleted" }, 0, 1)).length > 0;
    if (listing !== this.#listings) return;
    if (rows.length === 0 && skipped > 0) return this.#list(0);
    [this.#rows, this.#skipped] = [rows, skipped];
    this.host.update();
    if (rows.length > 0 && this.host.dialogs.open === "library") void this.#askToPersist();
  }

  /** Firefox puts this to the player, so it waits until they are looking at games of their own. */
  async #askToPersist(): Promise<void> {
    if (this.#persists !== undefined || !this.library.key) return;
    this.#persists = true;
    this.#persists = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
    this.host.update();
  }

  #say(outcome: Outcome): void {
    this.#outcome = outcome;
    this.#isNews = true;
    this.host.update();
  }

  #run(task: () => Promise<Outcome>): void {
    const t = this.#t;
    this.#say({ note: t("library.busy") });
    this.#tasks = this.#tasks.then(async () => {
      const outcome = await task().catch((error) => ({ refusal: t.error(error) }));
      await this.#list();
      this.#say(outcome);
    });
  }

  async #open({ id, deleted }: Entry): Promise<void> {
    const { flow, dialogs } = this.host;
    try {
      if (deleted) await this.library.setDeleted([id], false);
      // The match that waits under a study is on show already.
      if (id === flow.match?.id) flow.leaveStudy();
      else await this.library.open(id);
      dialogs.show(null);
    } catch (error) {
      this.#say({ refusal: this.#t.error(error) });
    }
  }

  /** From the bin, and where storage has no room for one, games go for good. That asks first. */
  #delete(ids: readonly string[]): void {
    const t = this.#t;
    const count = ids.length;
    if (this.#query.result !== "deleted" && !this.library.fault) {
      this.#move(ids, true);
      return;
    }
    const erase = async () => {
      await this.library.erase(ids);
      return { note: t("library.wasDeleted", { count }) };
    };
    this.#say({
      more: html`${button(t("library.cancel"), () => this.#say({}))}
        ${button(t("library.erase", { count }), () => this.#run(erase), { look: "danger" })}`,
    });
  }

  #move(ids: readonly string[], deleted: boolean): void {
    const t = this.#t;
    this.#run(async () => {
      await this.library.setDeleted(ids, deleted);
      return {
        note: t(deleted ? "library.wasDeleted" : "library.wasUndeleted", { count: ids.length }),
        more: deleted ? button(t("undo"), () => this.#move(ids, false)) : nothing,
      };
    });
  }

  /** Done `quietly`, it reports only if a game was not kept. */
  #import(work: (report: Report) => Promise<void>, quietly?: "quietly"): void {
    const t = this.#t;
    this.#run(async () => {
      const report: Report = new Report(() =>
        this.#say({ note: `${t("library.busy")} ${report.added + report.known}` }),
      );
      await work(report);
      // What has come is seen, whatever was being looked for.
      [this.#query, this.#skipped] = [{}, 0];
      if (quietly && !report.remarks.some(({ cause }) => "trouble" in cause)) return {};
      return { note: summaryOf(t, report), more: remarksOf(t, report) };
    });
  }

  async #export(): Promise<Outcome> {
    const [t, { library }] = [this.#t, this];
    const ids = await library.find(this.#asked);
    const { files, damaged, ...leftOut } = await exportGames(library, ids, this.#names);
    let count = 0;
    for (const [index, { format, records }] of files.entries()) {
      const part = files.length > 1 ? `-${index + 1}` : "";
      download(`plyground-games${part}.${format === "sgf" ? "sgf" : "txt"}`, new Blob(records));
      count += records.length;
    }
    const refusal = damaged > 0 ? t("library.damaged", { count: damaged }) : "";
    const more = (["sealed", "drafts"] as const)
      .filter((kind) => leftOut[kind] > 0)
      .map((kind) => html`<p>${t(`library.${kind}`, { count: leftOut[kind] })}</p>`);
    return { note: t("library.exported", { count }), refusal, more };
  }

  async #backUp(): Promise<Outcome> {
    const { file, isWhole } = await backUp(this.library);
    download(`plyground-backup-${new Date().toISOString().slice(0, 10)}.jsonl`, file);
    return isWhole
      ? { note: this.#t("library.backedUp") }
      : { refusal: this.#t("library.partial") };
  }
}
