import type { BoardView, Objection } from "../board/index.ts";
import { forbiddenPointsOf } from "../engine/game.ts";
import type { Move } from "../engine/index.ts";
import { afterFrame } from "../kit/after-frame.ts";
import { objectionTo, viewOf } from "../kit/board-view.ts";
import type { Language } from "../kit/language/language.ts";
import { LazyPart } from "../kit/lazy-part.ts";
import type { Translate } from "../kit/messages/index.ts";
import { stoneNumbers } from "../kit/move-numbers.ts";
import type { StudyHost } from "../kit/study.ts";
import type { Config } from "../play/attributes.ts";
import { isChoice } from "../play/choices.ts";
import { Flow } from "../play/flow.ts";
import type { MatchEvent, Mover } from "../play/match.ts";
import type { Opponent } from "../play/opponent.ts";
import type { MatchServices } from "../play/services.ts";
import type { Stores } from "../play/stores.ts";
import { Dialogs } from "./dialogs.ts";
import { Engines, prefetchEngine } from "./engines.ts";
import type { Events } from "./events.ts";
import { Files } from "./files.ts";
import { LazyFriend } from "./lazy-friend.ts";
import { LazyLibrary } from "./lazy-library.ts";
import { LazyStudy } from "./lazy-study.ts";
import { Lobby } from "./lobby.ts";
import { settle } from "./pacing.ts";
import { revealBoard } from "./reveal.ts";
import { Sounds } from "./sounds.ts";
import { Speech } from "./speech.ts";
import { Studies } from "./studies.ts";
import { Switches } from "./switches.ts";

/** What the app needs from the element that shows it. */
export interface Shell {
  readonly t: Translate;
  readonly language: Pick<Language, "failed" | "retry">;
  readonly events: Events;
  workerUrl(): string | undefined;
  opponent(): Opponent | null;
  update(): void;
  /** Shows the error, and reports it. */
  fail(error: unknown): void;
  /** Resolves when the board has finished animating its present view. */
  settled(): Promise<void>;
  /** Runs one of reveal.ts, once what has changed is rendered. */
  reveal(what: (root: ParentNode) => void): void;
  /** The player leaves a study for play. Gives the flow to play in, which a link's page replaces. */
  leavingStudy(): Flow | undefined;
}

/** Makes the owner of each job, and joins them. A panel picks from it those that it uses. */
export class App {
  readonly t: Translate;
  readonly flow: Flow;
  readonly switches: Switches;
  readonly dialogs: Dialogs;
  readonly speech: Speech;
  readonly lobby: Lobby;
  readonly lazy: LazyStudy;
  readonly studies: Studies;
  readonly library: LazyLibrary;
  readonly friend: LazyFriend;
  readonly files: Files;
  readonly voices = new LazyPart(
    () => afterFrame().then(() => import("../kit/voices.ts")),
    () => this.shell.update(),
  );
  readonly people = new LazyPart(
    () => import("./panels/people.ts"),
    () => this.shell.update(),
  );
  readonly #sounds: Sounds;
  readonly #engines: Engines;
  /** The legal move that is pointed at in the list. */
  #preview: Move | null = null;

  constructor(
    config: Config,
    stores: Stores,
    readonly shell: Shell,
  ) {
    const { t, update } = shell;
    this.t = t;
    this.#engines = new Engines(shell.workerUrl);
    this.flow = new Flow(config, stores, this.#matchServices(), (event) => this.#hear(event));
    this.switches = new Switches(this.flow);
    this.dialogs = new Dialogs(update);
    this.speech = new Speech(t, this.flow, this.dialogs, update);
    this.lobby = new Lobby(this.flow, this.speech, shell);
    this.#sounds = new Sounds(this.switches);
    this.lazy = new LazyStudy(
      () => this.#changed(),
      (error) => shell.events.report(error),
    );
    this.studies = new Studies(this.#studyHost(), this.lazy);
    this.library = new LazyLibrary({ t, flow: this.flow, dialogs: this.dialogs, update });
    this.friend = new LazyFriend(this, update);
    this.files = new Files(
      t,
      this.flow,
      this.dialogs,
      this.lazy,
      this.library,
      this.friend,
      update,
    );
  }

  view(): BoardView {
    const { study, match, game, boardTakes } = this.flow;
    const isOpen = match?.awaitsHuman ?? boardTakes === "move";
    const aids = {
      keys: this.switches.keys && (isOpen || !boardTakes),
      numbers: this.switches.numbers ? stoneNumbers(game) : [],
      orientation: this.switches.orientation,
      forbidden: this.switches.forbidden ? forbiddenPointsOf(game).map(({ cell }) => cell) : [],
      objectionTo: (cell: number, from: number | null) => this.#objectionTo(cell, from),
    };
    if (study) return { ...aids, ...this.studies.board(study) };
    const hint = this.#preview ?? match?.hint;
    return {
      ...viewOf(game),
      ...(!isOpen && { moves: [] }),
      ...(!isOpen && !match && { square: null }),
      hint: hint && !isChoice(hint) ? hint : null,
      threats: match?.threats ?? [],
      ...aids,
    };
  }

  play(move: string): void {
    const { study } = this.flow;
    if (study) this.studies.play(study, move);
    else this.flow.play(move);
  }

  /** A move made on the board, which unlike a script's may start the game. */
  playOnBoard(move: string): void {
    if (this.flow.boardTakes === "move") this.flow.startWith(move);
    else this.play(move);
  }

  undo(): void {
    const { study, match } = this.flow;
    if (study) this.studies.undo(study);
    else match?.undo();
  }

  redo(): void {
    const { study, match } = this.flow;
    if (study) this.studies.redo(study);
    else match?.redo();
  }

  hint(): void {
    if (this.flow.study) this.studies.view?.hint?.();
    else this.flow.match?.askHint();
  }

  newGame(): void {
    this.flow.newGame();
    this.speech.sayStatus();
  }

  readonly leaveStudy = (): void => this.shell.leavingStudy()?.leaveStudy();

  readonly preview = (move: Move | null): void => {
    this.#preview = move;
    this.shell.update();
  };

  /** Lets go of every search, timer and worker. `resume` goes on from the same position. */
  suspend(): void {
    this.flow.suspend();
    this.studies.show(null);
    this.#engines.close();
    this.dialogs.open = null;
  }

  resume(): void {
    this.flow.resume();
    this.#changed();
  }

  #objectionTo(cell: number, from: number | null): Objection | null {
    const { study, match, game, boardTakes } = this.flow;
    if (study || match?.awaitsHuman || boardTakes === "move")
      return objectionTo(this.t, game, cell, from);
    // The rules do not know who sits where.
    const isEarly = match?.human && !match.ending && !match.paused;
    return isEarly ? { cell, lines: [], text: this.t("board.wait") } : null;
  }

  #matchServices(): MatchServices {
    return {
      player: (level) => this.#engines.player(level),
      warmUp: (level, signal) => this.#engines.warmUp(level, signal),
      whenIdle: prefetchEngine,
      analyst: () => this.#engines.analyst,
      opponent: this.shell.opponent,
      report: (error) => this.shell.events.report(error),
      wantsForecasts: () => this.switches.chances,
      stopsEarly: () => this.switches.shows("status"),
      settle: (mode) => settle(mode, this.shell.settled),
    };
  }

  #studyHost(): StudyHost {
    const { t, events, update, leavingStudy, reveal } = this.shell;
    const engines = this.#engines;
    return {
      t,
      update,
      get engine() {
        return engines.analyst;
      },
      progress: this.flow.progress,
      display: this.switches,
      announce: (text) => this.speech.say(text),
      moved: (move, by = "human") => {
        this.speech.sayMove(move);
        this.#report(move, by);
      },
      attempted: (solved, attempts) => events.emit("puzzle", { solved, attempts }),
      playFrom: (game) => {
        leavingStudy()?.playFrom(game);
        reveal(revealBoard);
      },
      playEasy: (variant) => {
        leavingStudy()?.playEasy(variant);
        reveal(revealBoard);
      },
      showBoard: () => reveal(revealBoard),
      cheer: () => this.#sounds.cheer(),
      open: (start) => this.flow.open(start),
    };
  }

  #changed(): void {
    this.studies.show(this.flow.suspended ? null : this.flow.study);
    this.library.keepUp();
    this.shell.update();
  }

  #hear(event: MatchEvent): void {
    const { match, game } = this.flow;
    const { events, fail } = this.shell;
    if (event.type !== "forecast") this.#preview = null;
    this.#changed();
    this.speech.hear(event);
    if (event.type === "move") this.#report(event.move, event.by);
    if (event.type === "undo" || event.type === "redo") events.look(this.flow, event.type);
    // A match shows its own fault, for as long as the turn lasts.
    if (event.type === "error" && match?.fault) events.report(event.error);
    else if (event.type === "error") fail(event.error);
    if (event.type === "end" && match) {
      this.#sounds.ending(match);
      events.emit("gameover", { ...event.ending, position: game.position });
    }
  }

  #report(move: Move, by: Mover): void {
    const { game } = this.flow;
    this.#sounds.move(game, move);
    this.shell.events.moved(this.flow, { move: move.name, position: game.position, by });
  }
}
