import { html, LitElement, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { ref } from "lit/directives/ref.js";
import { createBoard } from "../board/index.ts";
import { type Game, GameError } from "../engine/index.ts";
import { initFirstRules } from "../engine/load.ts";
import { watchStalls } from "../engine/stalls.ts";
import { Language } from "../kit/language/language.ts";
import { ENGLISH, type Messages, type Translate, translator } from "../kit/messages/index.ts";
import { replacementsIn } from "../kit/messages/wording.ts";
import { ATTRIBUTES } from "../play/attributes.ts";
import type { Opponent } from "../play/opponent.ts";
import type { App, Shell } from "./app.ts";
import { AppSlot } from "./app-slot.ts";
import { BoardFirst } from "./board-first.ts";
import { prefetchEngine } from "./engines.ts";
import { Events } from "./events.ts";
import { type Board, keepFocus, listenForInput } from "./input.ts";
import { layout, trouble } from "./layout.ts";
import { sheetStylesOf } from "./panels/dialog.ts";
import { adoptSheets } from "./sheets.ts";
import { watchStorage } from "./storage.ts";
import { styles } from "./styles/index.ts";

const TAG = "ply-ground";

/** Not supported: by this method the static page keeps the screens in history, and prints. */
export const APP = Symbol();
/** Not supported: by this method the static page translates its own words. */
export const WORDS = Symbol();
/** Not supported: by this method the static page has its board painted before the panels. */
export const BOARD_FIRST = Symbol();

/**
 * A board game against the computer: tic-tac-toe, k in a row, gomoku, Renju or Kōnane.
 *
 * @attr variant - The game: `tictactoe` (the default), `gomoku`, `renju`, `konane`, `mnk:7x6x4`, `konane:6x6`…
 * @attr position - The position to start from. It names its own variant.
 * @attr moves - Moves already played, parted by spaces or commas.
 * @attr at - How many of `moves` are on the board; the rest can be redone.
 * @attr tree - The variations and notes around `moves`: the field `tree` of a link from Share.
 * @attr mode - `play` (the default), `two-players`, `friend`, `watch`, `analyse` or `puzzle`.
 * @attr puzzle - The theme of a puzzle: `win`, `fours` or `defence`.
 * @attr side - The human's side: `x` or `o`; in Kōnane `b` or `w`. Before a tournament opening, `x` opens.
 * @attr first - Who starts: `human` or `computer`. In Renju and Kōnane it settles the colours.
 * @attr level - The computer's strength, from 1 to 8.
 * @attr think - The seconds that level 8 takes for a move, from 1 (the default) to 600.
 * @attr clock - `off`, seconds a move (`10s`), or minutes a game and an increment (`3+2`).
 * @attr autostart - Skips the set-up and the choice of a hand.
 * @attr search - Opens the view of the search, on `minimax`, `alpha-beta` or `table` (alpha-beta with the table).
 * @attr depth - That search's depth, from 1 to 9.
 * @attr order - Its order of moves: `reading` (the default), `best` or `worst`.
 * @attr evaluation - Its evaluation: a name, or a mix such as `mobility:3,corners:-2`.
 * @attr step - Its step on show, from 1; by default the last.
 * @attr exercise - Hides its values and cuts, and asks for them.
 * @attr controls - The panels to show: `none`, `all`, or any of `setup players status actions chances moves learn help scores share settings games embed`.
 * @attr theme - `auto` (the default), `light` or `dark`.
 * @attr lang - The language: `en`, `es`, `ja`, `ko`, `ru`, `vi`, `zh-Hans` or `zh-Hant`. By default the page's, if it can be had.
 * @attr banter - `on` (the default) or `off`.
 * @attr storage-key - Keeps settings, scores and games in localStorage and IndexedDB, under this prefix.
 * @attr worker-url - The site's own copy of `worker.js`, where blob workers are forbidden.
 * @prop game - A copy of the game on show; null until the rules have loaded.
 * @prop messages - All visible text in English, by key. Set some keys to replace them, in any language.
 * @prop opponent - A function `(game, { signal }) => Promise<string>` that moves in the computer's place.
 * @fires ready - Once, when the board is on show and takes input.
 * @fires change - When the position on show has changed, by whatever cause. `detail`: `{ position, cause }`.
 * @fires puzzle - When a puzzle is solved or failed. `detail`: `{ solved, attempts }`.
 * @fires move - After each move. `detail`: `{ move, position, by }`.
 * @fires gameover - When a game ends or stops early. `detail`: `{ winner, reason, line, position }`.
 * @fires error - On a bad attribute, or a failure of the engine or of `opponent`. `detail`: `{ message, code, attribute, cause }`.
 * @slot title - Stands at the start of the header.
 * @csspart frame - The box around everything.
 * @csspart header - The row above the board.
 * @csspart games - The picker of games.
 * @csspart players - The two players and their clocks.
 * @csspart board - The board.
 * @csspart panel - The column beside or under the board.
 * @csspart status - The headline and its detail.
 * @csspart setup - The choices before Start.
 * @csspart actions - The row of Undo, Redo and their neighbours.
 * @csspart chances - The bar of winning chances.
 * @csspart banter - The computer's remark.
 * @csspart moves - The list of moves.
 * @csspart button - Every button.
 * @csspart dialog - The dialog for help, scores and settings.
 * @csspart error - The message about a fault.
 * @cssprop --ply-accent - The colour of Start and of marks of attention.
 * @cssprop --ply-on-accent - The colour of text on the accent.
 * @cssprop --ply-background - The colour behind everything.
 * @cssprop --ply-surface - The colour of cards and dialogs.
 * @cssprop --ply-text - The colour of text.
 * @cssprop --ply-muted - The colour of lesser text.
 * @cssprop --ply-font - The font family of text.
 * @cssprop --ply-display-font - The font family of headlines.
 * @cssprop --ply-radius - The radius of corners.
 * @cssprop --ply-x - The ink of X on paper boards.
 * @cssprop --ply-o - The ink of O on paper boards.
 * @cssprop --ply-paper - The colour of paper boards.
 * @cssprop --ply-board-max-height - The most room that the board takes.
 */
export class PlyGround extends LitElement {
  static override styles = styles;
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(ATTRIBUTES.map((name) => [name, {}])),
    storageKey: { attribute: "storage-key" },
    workerUrl: { attribute: "worker-url" },
    messages: { attribute: false },
    opponent: { attribute: false },
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit lists the attributes of the class that asks.
    return [...super.observedAttributes, "lang"];
  }

  declare variant?: string | null;
  declare position?: string | null;
  declare moves?: string | null;
  declare at?: number | string | null;
  declare tree?: string | null;
  declare mode?: string | null;
  declare puzzle?: string | null;
  declare side?: string | null;
  declare first?: string | null;
  declare level?: number | string | null;
  declare think?: number | string | null;
  declare clock?: string | null;
  declare autostart?: boolean | string | null;
  declare search?: string | null;
  declare depth?: number | string | null;
  declare order?: string | null;
  declare evaluation?: string | null;
  declare step?: number | string | null;
  declare exercise?: boolean | string | null;
  declare controls?: string | null;
  declare theme?: string | null;
  declare banter?: boolean | string | null;
  declare storageKey?: string | null;
  declare workerUrl?: string | null;
  declare opponent?: Opponent | null;

  #messages: Messages = ENGLISH;
  #replaced: Messages = {};
  #loaded = false;
  #loading: Promise<void> | undefined;
  #board: Board | null = null;
  /** What last went wrong, unless it was in a turn of a match. */
  #problem: unknown = null;
  /** Whether the attributes have changed since they were last read. */
  #stale = true;
  #connection = new AbortController();
  #tick: ReturnType<typeof setTimeout> | undefined;
  #hadFocus = false;

  readonly #events = new Events(this);
  readonly #language = new Language(this, () => this.requestUpdate());
  readonly #shell: Shell = {
    t: translator(() => this.#replaced, this.#language),
    language: this.#language,
    events: this.#events,
    workerUrl: () => this.workerUrl ?? undefined,
    opponent: () => this.opponent ?? null,
    update: () => this.requestUpdate(),
    fail: (error) => this.#fail(error),
    settled: async () => {
      await this.updateComplete;
      await this.#board?.settled();
    },
    reveal: (what) => void this.updateComplete.then(() => what(this.renderRoot)),
    // Not a supported event: by it the static page takes a link out of its address.
    leavingStudy: () => {
      this.dispatchEvent(new Event("plyground-leave-study"));
      return this.#current()?.flow;
    },
  };
  readonly #boardFirst = new BoardFirst(() => this.requestUpdate());
  readonly #slot = new AppSlot(this.#shell);

  get messages(): Messages {
    return this.#messages;
  }

  set messages(messages: Messages | null | undefined) {
    this.#messages = { ...ENGLISH, ...messages };
    this.#replaced = replacementsIn(messages, ENGLISH);
  }

  get game(): Game | null {
    return this.#current()?.flow.game.clone() ?? null;
  }

  /** Plays a move or a choice for the human whose turn it is, or throws a GameError and changes nothing. */
  play(move: string): void {
    this.#command((app) => app.play(move));
  }

  /** Goes back to the human's previous turn, if there is one. */
  undo(): void {
    this.#command((app) => app.undo());
  }

  /** Plays again what `undo` took back, if anything. */
  redo(): void {
    this.#command((app) => app.redo());
  }

  /** Has the engine mark a move for the human, if it is their turn in a match or a puzzle. */
  hint(): void {
    this.#command((app) => app.hint());
  }

  /** Starts a game with the present choices. One in progress is kept among the player's games. */
  newGame(): void {
    this.#command((app) => {
      app.newGame();
      // A script that moves for both players goes on to `play` at once.
      app.flow.skipHands();
    });
  }

  [APP](): App | null {
    return this.#current();
  }

  [BOARD_FIRST](): void {
    this.#boardFirst.isWanted = true;
  }

  [WORDS](): Translate {
    return this.#shell.t;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name !== "lang" || old === value) return;
    // The newest word wins, so a changed attribute clears the player's own choice.
    const preferences = this.#app?.flow.preferences;
    if (preferences?.settings.language) preferences.change({ language: undefined });
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStyles();
    this.#loading ??= this.#load();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    listenForInput(this, () => ({ app: this.#app, board: this.#board }), signal);
    watchStalls(() => this.requestUpdate(), signal);
    addEventListener("hashchange", () => this.requestUpdate(), { signal });
    this.#language.watch(signal);
    watchStorage(() => this.#active?.flow, signal);
    // Not a supported event: by it the static page says that the attributes are another link's.
    const openLink = () => {
      this.#slot.startsAfresh = true;
    };
    this.addEventListener("plyground-open-link", openLink, { signal });
    this.#active?.resume();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    clearTimeout(this.#tick);
    this.#app?.suspend();
  }

  /** Without Lit's sheets, which would be refused in any document but the script's. */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof PlyGround;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#loading;
    await super.getUpdateComplete();
    await this.#language.awaited;
    await super.getUpdateComplete();
    await this.#boardFirst.pending;
    await this.#app?.lazy.pending;
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#stale ||= changed.size > 0;
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (changed.has("opponent") && (changed.get("opponent") ?? this.opponent) != null) {
      this.#app?.flow.changeOpponent();
    }
    if (this.#loaded && this.isConnected && this.#stale) this.#configure();
    if (changed.has("workerUrl") && this.hasUpdated && this.isConnected) {
      this.#active?.suspend();
      this.#active?.resume();
    }
    // The player's choice is known only once there is an app, or a reason why there is none.
    if (this.isConnected && (this.#app || this.#problem)) {
      this.#language.follow(this.#app?.flow.preferences.settings.language);
    }
    this.#active?.speech.prepare();
  }

  protected override render(): unknown {
    if (this.#language.awaited) return nothing;
    const app = this.#active;
    const fault = this.#problem ?? (app?.flow.study ? null : app?.flow.match?.fault);
    const problem = fault ? this.#shell.t.error(fault) : null;
    if (!app) return problem ? trouble(this.#shell.t, problem) : nothing;
    const board = html`<div class="board" part="board" ${ref(this.#mountBoard)}
      @click=${() => app.lobby.interceptCell()}></div>`;
    return layout(app, board, problem, () => this.#retry(), this.#boardFirst.holds(app));
  }

  protected override updated(): void {
    const app = this.#active;
    clearTimeout(this.#tick);
    if (!app || this.#language.awaited) return;
    if (this.isConnected) this.#afterRendering(app);
    // Last, since a listener may change anything.
    this.#events.look(app.flow);
    if (this.isConnected && !app.studies.isPreparing) this.#events.ready();
  }

  #afterRendering(app: App): void {
    this.#adoptStyles();
    this.#board?.set(app.view());
    app.friend.keepUp();
    if (this.#hadFocus) keepFocus(this.renderRoot as ShadowRoot, this.#board);
    if ((app.flow.match ?? app.flow.form).setup.mode !== "two-players") prefetchEngine();
    const clock = app.flow.match?.clock;
    if (!clock?.control || !clock.running) return;
    this.#tick = setTimeout(() => this.requestUpdate(), (clock.left(clock.running) % 1000) + 10);
  }

  async #load(): Promise<void> {
    try {
      await initFirstRules();
      this.#loaded = true;
      this.requestUpdate();
    } catch (error) {
      this.#fail(error);
    }
  }

  get #app(): App | null {
    return this.#slot.app;
  }

  get #active(): App | null {
    return this.#slot.active;
  }

  /** The app, once it has heard of every attribute set so far. */
  #current(): App | null {
    if (this.#loaded && this.isUpdatePending && !this.#slot.isConfiguring) this.performUpdate();
    return this.#active;
  }

  /** Commands that come before the rules have loaded wait for it. */
  #command(command: (app: App) => void): void {
    if (!this.#loaded) {
      void this.updateComplete.then(() => this.#active && this.#command(command));
      return;
    }
    const app = this.#current();
    const cause = (this.#problem as Error | null)?.message ?? "no game is on show";
    if (!app) throw new GameError("not-ready", cause);
    command(app);
    if (!this.isConnected) app.suspend();
    // A listener may have changed the attributes meanwhile, and with them the app.
    if (this.#active) this.#events.look(this.#active.flow);
  }

  #configure(): void {
    this.#stale = false;
    this.#problem = null;
    this.#slot.configure(this, this.storageKey || null);
  }

  #adoptStyles(): void {
    const { elementStyles } = this.constructor as typeof PlyGround;
    const lazy = [
      this.#app?.lazy.loaded?.studyStyles ?? [],
      this.#app?.library.panel?.styles ?? [],
      this.#app?.friend.loaded?.styles ?? [],
      this.#app ? sheetStylesOf(this.#app) : [],
    ];
    adoptSheets(this.renderRoot as ShadowRoot, [...elementStyles, ...lazy.flat()]);
  }

  /** Lit calls this with the div when it enters the page, and with nothing when it leaves. */
  readonly #mountBoard = (div: Element | undefined): void => {
    this.#board?.destroy();
    this.#board = div
      ? createBoard(div as HTMLElement, {
          t: this.#shell.t,
          onMove: (move) => this.#app?.playOnBoard(move),
          onObjection: (objection) => this.#app?.studies.view?.refused?.(objection),
          onCell: (cell) => this.#app?.studies.view?.pick?.(cell),
          announce: (text) => this.#app?.speech.say(text),
        })
      : null;
  };

  #retry(): void {
    this.#problem = null;
    this.#app?.resume();
    this.requestUpdate();
  }

  #fail(error: unknown): void {
    this.#problem = error;
    this.requestUpdate();
    this.#events.report(error);
  }
}

/** Defines `<ply-ground>`, unless it is defined already or there is no DOM. */
export function define(): void {
  if (typeof document === "undefined" || customElements.get(TAG)) return;
  customElements.define(TAG, PlyGround);
}
