import { html, LitElement, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { ref } from "lit/directives/ref.js";
import { createBoard } from "../board/index.ts";
import { type Game, GameError } from "../engine/index.ts";
import { initFirstRules } from "../engine/load.ts";
import { ENGLISH, type Messages, translator } from "../kit/messages/index.ts";
import { ATTRIBUTES, readAttributes } from "../play/attributes.ts";
import { reconfigure } from "../play/reconfigure.ts";
import { App, type Shell } from "./app.ts";
import { ignoreStrayClicks } from "./double-click.ts";
import { prefetchEngine } from "./engines.ts";
import { layout, revealBoard, trouble } from "./layout.ts";
import { adoptSheets } from "./sheets.ts";
import { matchesOnPage, openStores, wasReloaded, watchStorage } from "./storage.ts";
import { styles } from "./styles/index.ts";

const TAG = "ply-ground";

/**
 * A board game against the computer: tic-tac-toe, k in a row, gomoku, Renju or Kōnane.
 *
 * @attr variant - The game: `tictactoe` (the default), `gomoku`, `renju`, `konane`, `mnk:7x6x4`, `konane:6x6`…
 * @attr position - The position to start from. It names its own variant.
 * @attr moves - Moves already played, parted by spaces or commas.
 * @attr at - How many of `moves` are on the board; the rest can be redone.
 * @attr mode - `play` (the default), `two-players`, `watch`, `analyse` or `puzzle`.
 * @attr side - The human's side: `x` or `o`; in Kōnane `b` or `w`. Before a tournament opening, `x` opens.
 * @attr first - Who starts: `human` or `computer`. In Renju and Kōnane it settles the colours.
 * @attr level - The computer's strength, from 1 to 8.
 * @attr clock - `off`, seconds a move (`10s`), or minutes a game and an increment (`3+2`).
 * @attr autostart - Skips the set-up and the choice of a hand.
 * @attr controls - The panels to show: `none`, `all`, or any of `setup players status actions chances moves learn help scores share settings games embed`.
 * @attr theme - `auto` (the default), `light` or `dark`.
 * @attr banter - `on` (the default) or `off`.
 * @attr storage-key - Keeps settings, scores and the game in localStorage, under this prefix.
 * @attr worker-url - The site's own copy of `worker.js`, where blob workers are forbidden.
 * @prop game - A copy of the game on show; null until the rules have loaded.
 * @prop messages - All visible text, by key. Set some keys to replace them.
 * @fires move - After each move. `detail`: `{ move, position, by }`.
 * @fires gameover - When a game ends or stops early. `detail`: `{ winner, reason, line, position }`.
 * @fires error - On a bad attribute or a failure of the engine. `detail`: `{ message, code, attribute }`.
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
  };

  declare variant?: string | null;
  declare position?: string | null;
  declare moves?: string | null;
  declare at?: number | string | null;
  declare mode?: string | null;
  declare side?: string | null;
  declare first?: string | null;
  declare level?: number | string | null;
  declare clock?: string | null;
  declare autostart?: boolean | string | null;
  declare controls?: string | null;
  declare theme?: string | null;
  declare banter?: boolean | string | null;
  declare storageKey?: string | null;
  declare workerUrl?: string | null;

  #messages: Messages = ENGLISH;
  #loaded = false;
  #loading: Promise<void> | undefined;
  /** Null until the rules have loaded. */
  #app: App | null = null;
  #board: ReturnType<typeof createBoard> | null = null;
  /** What last went wrong. */
  #problem: unknown = null;
  /** Whether the attributes have changed since they were last read. */
  #stale = true;
  /** Whether one of them was bad, so that its message stands in the game's place. */
  #refused = false;
  #connection = new AbortController();
  #tick: ReturnType<typeof setTimeout> | undefined;
  #hadFocus = false;
  #configuring = false;

  readonly #shell: Shell = {
    t: translator(() => this.#messages),
    workerUrl: () => this.workerUrl ?? undefined,
    update: () => this.requestUpdate(),
    emit: (type, detail) => this.#emit(type, detail),
    fail: (error) => this.#fail(error),
    report: (error) => this.#report(error),
    settled: async () => {
      await this.updateComplete;
      await this.#board?.settled();
    },
    revealBoard: () => void this.updateComplete.then(() => revealBoard(this.renderRoot)),
    // Not a supported event: by it the static page takes a link out of its address.
    leavingStudy: () => {
      this.dispatchEvent(new Event("plyground-leave-study"));
      return this.#current()?.flow;
    },
  };

  get messages(): Messages {
    return this.#messages;
  }

  set messages(messages: Messages | null | undefined) {
    this.#messages = { ...ENGLISH, ...messages };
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

  /** Starts a game with the present choices. One in progress goes among the recent games. */
  newGame(): void {
    this.#command((app) => app.newGame());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStyles();
    this.#loading ??= this.#load();
    this.#connection = new AbortController();
    const options = { signal: this.#connection.signal };
    this.addEventListener("keydown", (event) => this.#hearKey(event), options);
    this.addEventListener(
      "dragover",
      (event) => this.#sharing() && event.preventDefault(),
      options,
    );
    for (const type of ["drop", "paste"] as const) {
      this.addEventListener(type, (event) => this.#sharing()?.receive(event), options);
    }
    ignoreStrayClicks(this, options.signal);
    watchStorage(() => this.#active?.flow, options.signal);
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
    await this.#app?.lazy.pending;
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#stale ||= changed.size > 0;
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (this.#loaded && this.isConnected && this.#stale) this.#configure();
    if (changed.has("workerUrl") && this.hasUpdated && this.isConnected) {
      this.#active?.suspend();
      this.#active?.resume();
    }
    this.#active?.speech.prepare();
  }

  protected override render(): unknown {
    const app = this.#active;
    const problem = this.#problem ? this.#shell.t.error(this.#problem) : null;
    if (!app) return problem ? trouble(problem) : nothing;
    const board = html`<div class="board" part="board" ${ref(this.#mountBoard)}></div>`;
    return layout(app, board, problem, () => this.#retry());
  }

  protected override updated(): void {
    const app = this.#active;
    clearTimeout(this.#tick);
    if (!app || !this.isConnected) return;
    this.#adoptStyles();
    this.#board?.set(app.view());
    this.#keepFocus();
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

  get #active(): App | null {
    return this.#refused ? null : this.#app;
  }

  /** The app, once it has heard of every attribute set so far. */
  #current(): App | null {
    if (this.#loaded && this.isUpdatePending && !this.#configuring) this.performUpdate();
    return this.#active;
  }

  /** Commands that come before the rules have loaded wait for it. */
  #command(command: (app: App) => void): void {
    if (!this.#loaded) {
      void this.updateComplete.then(() => this.#active && command(this.#active));
      return;
    }
    const app = this.#current();
    const cause = (this.#problem as Error | null)?.message ?? "no game is on show";
    if (!app) throw new GameError("not-ready", cause);
    command(app);
    if (!this.isConnected) app.suspend();
  }

  /** Brings the app into line with the attributes. A bad one only suspends it. */
  #configure(): void {
    const wasHidden = this.#refused;
    const key = this.storageKey || null;
    this.#stale = false;
    this.#configuring = true;
    this.#refused = false;
    this.#problem = null;
    try {
      const config = readAttributes(this);
      const app = this.#app;
      const stores = app?.flow.stores.device.key === key ? app.flow.stores : null;
      if (stores && app && reconfigure(app.flow, config)) {
        if (wasHidden) app.resume();
      } else {
        app?.suspend();
        // With a key, even what could not be stored outlasts a change of attributes.
        this.#app = new App(config, key && stores ? stores : openStores(key), this.#shell);
        this.#app.flow.begin(wasReloaded(), matchesOnPage);
      }
    } catch (error) {
      this.#app?.suspend();
      this.#refused = true;
      this.#fail(error);
    }
    this.#configuring = false;
  }

  #adoptStyles(): void {
    const { elementStyles } = this.constructor as typeof PlyGround;
    const study = this.#app?.lazy.module?.studyStyles;
    adoptSheets(this.renderRoot as ShadowRoot, study ? [...elementStyles, study] : elementStyles);
  }

  /** Lit calls this with the div when it enters the page, and with nothing when it leaves. */
  readonly #mountBoard = (div: Element | undefined): void => {
    this.#board?.destroy();
    this.#board = div
      ? createBoard(div as HTMLElement, {
          t: this.#shell.t,
          onMove: (move) => this.#app?.play(move),
          onCell: (cell) => this.#app?.studies.view?.pick?.(cell),
          announce: (text) => this.#app?.speech.say(text),
        })
      : null;
  };

  /** When the focused control has gone or been disabled, the keyboard goes on from the board. */
  #keepFocus(): void {
    const focused = this.shadowRoot?.activeElement;
    if (!this.#hadFocus || (focused && !focused.matches(":disabled"))) return;
    const next = this.renderRoot.querySelector<HTMLElement>(".hands button:enabled, .start");
    if (next) next.focus({ preventScroll: true });
    else this.#board?.focus();
  }

  #hearKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    const typing = target.matches("input, select, textarea");
    if (event.defaultPrevented || typing || this.#app?.dialogs.open) return;
    if (this.#app?.studies.view?.key?.(event) || this.#board?.key(event)) event.preventDefault();
  }

  /** Games can be dropped or pasted only where they can also be opened by button. */
  #sharing() {
    return this.#app?.switches.shows("share") ? this.#app.files : null;
  }

  #retry(): void {
    this.#problem = null;
    this.#app?.resume();
    this.requestUpdate();
  }

  #fail(error: unknown): void {
    this.#problem = error;
    this.requestUpdate();
    this.#report(error);
  }

  #report(error: unknown): void {
    const { message, code, attribute } = error as Error & { code?: string; attribute?: string };
    // Not in the middle of an update, where a listener's change to an attribute would be missed.
    queueMicrotask(() => this.#emitError({ message, code, attribute }));
  }

  /** It bubbles no further than the document: `window.onerror` would take it for an exception. */
  #emitError(detail: object): void {
    const { ownerDocument } = this;
    const stop = (event: Event) => event.stopPropagation();
    ownerDocument.addEventListener("error", stop);
    this.#emit("error", detail);
    ownerDocument.removeEventListener("error", stop);
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** Defines `<ply-ground>`, unless it is defined already or there is no DOM. */
export function define(): void {
  if (typeof document === "undefined" || customElements.get(TAG)) return;
  customElements.define(TAG, PlyGround);
}
