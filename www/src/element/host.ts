import { type BoardView, playMoveSound, playSound } from "../board/index.ts";
import type { Engine, Game, Move } from "../engine/index.ts";
import { lookOf } from "../families/index.ts";
import type { Study, StudyHost, StudyStart, Translate } from "../kit/study.ts";
import { moveSentence, statusOf } from "../kit/words.ts";
import type { Config, Control } from "../play/attributes.ts";
import type { Ending } from "../play/ending.ts";
import type { MatchEvent, Mover, Venue } from "../play/match.ts";
import { Store } from "../play/store.ts";
import { Table } from "../play/table.ts";
import { type GameId, gameOf } from "../play/variant.ts";
import { openStudy, Records } from "../study/index.ts";
import { Engines } from "./engines.ts";
import { Speech } from "./speech.ts";

/** The least time that a move, or an opened hand, stays on show before the game goes on. */
const BEAT_MS = { reply: 420, watch: 800, hand: 1400 };

const wait = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

export type DialogName = "help" | "scores" | "settings" | "share" | "embed";

/** What the host needs from the element that shows it. */
export interface Shell {
  readonly t: Translate;
  workerUrl(): string | undefined;
  update(): void;
  emit(type: "move" | "gameover", detail: object): void;
  fail(error: unknown): void;
  /** Resolves when the board has finished animating its present view. */
  settled(): Promise<void>;
}

/** Runs a table, or a study over it: lends them engines, and gives their events sound and speech. */
export class Host implements Venue, StudyHost {
  readonly t: Translate;
  readonly table: Table;
  dialog: DialogName | null = null;
  /** What the open dialog has to remember, and to say about the last thing done in it. */
  sheet: { note?: string; variant?: string; confirming?: boolean } = {};
  /** The legal move that is pointed at in the list. */
  preview: Move | null = null;
  /** While there is one it has the board, and the match waits. */
  study: Study | null = null;
  readonly records: Records;
  readonly speech = new Speech();
  #studied: StudyStart | null = null;
  #asleep = false;
  readonly #engines: Engines;

  constructor(
    config: Config,
    storageKey: string | null,
    private readonly shell: Shell,
  ) {
    this.t = shell.t;
    this.#engines = new Engines(shell.workerUrl);
    this.table = new Table(config, new Store(storageKey), this, (event) => this.#hear(event));
    this.records = new Records({
      t: this.t,
      update: () => this.update(),
      game: () => this.game,
      isPuzzle: () => this.studying === "puzzle",
      load: (game) => this.open({ mode: "analyse", game, custom: true }),
      reveal: () => this.show("share"),
    });
  }

  player(level: number): Engine {
    return this.#engines.player(level);
  }

  get engine(): Engine {
    return this.#engines.analyst;
  }

  get wantsForecasts(): boolean {
    const { chances, banter } = this.switches;
    return chances || (banter && this.table.setup.mode === "play");
  }

  get stopsEarly(): boolean {
    return this.shows("status");
  }

  get game(): Game {
    return this.study?.game ?? this.table.game;
  }

  get studying(): StudyStart["mode"] | undefined {
    return this.#studied?.mode;
  }

  /** The player's choices, over the attributes and the defaults. */
  get switches() {
    const { settings, config } = this.table;
    return {
      // Sound comes only with a switch to turn it off.
      sound: this.shows("settings") && (settings.sound ?? true),
      banter: this.shows("players") && (settings.banter ?? config.banter),
      chances: this.shows("chances") && (settings.chances ?? true),
      keys: settings.keys ?? gameOf(this.game.variant) === "tictactoe",
      theme: settings.theme ?? config.theme,
    };
  }

  shows(control: Control): boolean {
    return this.table.config.controls.has(control);
  }

  view(): BoardView {
    if (this.study) return { keys: this.switches.keys, ...this.study.board() };
    const { game, match } = this.table;
    return {
      look: lookOf(game.variant),
      board: game.board,
      turn: game.turn,
      moves: match?.awaitsHuman ? game.legalMoves() : [],
      last: game.lastMove,
      line: game.outcome?.line ?? [],
      hint: this.preview ?? match?.hint ?? null,
      threats: match?.threats ?? [],
      keys: this.switches.keys,
    };
  }

  /** Goes to wherever the attributes and the stored game say that play begins. */
  begin(): void {
    const { table } = this;
    table.resume();
    if (table.match) return;
    if (table.config.study) this.learn(table.config.study);
    else if (table.config.autostart) table.start();
  }

  /** Lets go of every search, timer and worker. `wake` goes on from the same position. */
  sleep(): void {
    this.#asleep = true;
    if (this.#studied && this.studying !== "puzzle") {
      this.#studied = { ...this.#studied, game: this.game.clone() };
    }
    this.study?.dispose();
    this.table.match?.suspend();
    this.table.save();
    this.#engines.close();
    this.dialog = null;
  }

  wake(): void {
    this.#asleep = false;
    if (this.#studied) this.open(this.#studied);
    else if (this.table.hands) this.table.takeStone();
    else this.table.match?.proceed();
  }

  play(move: string): void {
    (this.study ?? this.table).play(move);
  }

  undo(): void {
    (this.study ?? this.table.match)?.undo();
  }

  newGame(): void {
    if (this.studying && this.table.config.study) {
      this.table.quit();
      this.learn(this.table.config.study);
      return;
    }
    this.#closeStudy();
    this.table.start();
    this.#announceStatus();
  }

  pick(game: GameId): void {
    this.table.pick(game);
    if (this.studying) this.learn(this.studying === "puzzle" ? "puzzle" : "analyse");
  }

  /** Opens a study of the table's game. */
  learn(mode: StudyStart["mode"]): void {
    const { game, preset, config } = this.table;
    // A position that was only played from is no puzzle.
    const custom = preset !== null && config.study === mode;
    this.open({ mode, game: game.clone(), custom });
  }

  open(start: StudyStart): void {
    this.#closeStudy();
    this.table.lookAway();
    this.#studied = start;
    this.study = openStudy(this, start);
    this.show(null);
  }

  leaveStudy(): void {
    this.#closeStudy();
    if (this.table.match) this.table.match.proceed();
    else this.quit();
  }

  playFrom(game: Game): void {
    this.#closeStudy();
    this.table.playFrom(game);
  }

  quit(): void {
    this.table.quit();
    // Without the set-up there would be no way back in.
    if (!this.shows("setup")) this.table.start();
  }

  nextLevel(): void {
    this.table.choose({ level: this.table.setup.level + 1 });
    this.newGame();
  }

  async pickHand(hand: 0 | 1): Promise<void> {
    this.table.pickHand(hand);
    const { hands } = this.table;
    this.#announceStatus();
    await wait(BEAT_MS.hand);
    if (this.table.hands === hands && !this.#asleep) this.table.takeStone();
  }

  async settle(): Promise<void> {
    await wait(this.table.setup.mode === "watch" ? BEAT_MS.watch : BEAT_MS.reply);
    await this.shell.settled();
  }

  show(dialog: DialogName | null): void {
    this.dialog = dialog;
    this.sheet = {};
    if (!dialog) this.records.reset();
    if (dialog === "scores") this.table.scores.refresh();
    this.update();
  }

  remember(change: Host["sheet"]): void {
    this.sheet = { ...this.sheet, ...change };
    this.update();
  }

  update(): void {
    this.shell.update();
  }

  announce(text: string): void {
    this.speech.say(text);
    this.update();
  }

  moved(move: Move, by: Mover = "human"): void {
    const { game } = this;
    if (this.switches.sound) playMoveSound(lookOf(game.variant), move);
    this.announce(moveSentence(this.t, game, move));
    this.shell.emit("move", { move: move.name, position: game.position, by });
  }

  #closeStudy(): void {
    this.study?.dispose();
    this.study = null;
    this.#studied = null;
  }

  #hear(event: MatchEvent): void {
    if (event.type !== "forecast") this.preview = null;
    this.update();
    switch (event.type) {
      case "move":
        this.moved(event.move, event.by);
        if (this.table.match?.awaitsHuman) this.#announceStatus();
        break;
      case "end":
        this.#declare(event.ending);
        break;
      case "hint":
        this.announce(this.t("say.hint", { move: event.move.name }));
        break;
      case "undo":
      case "redo":
        this.announce(this.t(`say.${event.type}`));
        this.#announceStatus();
        break;
      case "error":
        this.shell.fail(event.error);
    }
  }

  #announceStatus(): void {
    const [headline, detail] = statusOf(this.t, this.table);
    this.announce(`${headline}${/[.!?…]$/.test(headline) ? "" : "."} ${detail}`.trim());
  }

  #declare(ending: Ending): void {
    const { winner } = ending;
    const human = this.table.match?.human;
    this.#announceStatus();
    const lost = human && human !== winner;
    if (this.switches.sound) playSound(winner ? (lost ? "lose" : "win") : "draw");
    this.shell.emit("gameover", { ...ending, position: this.game.position });
  }
}
