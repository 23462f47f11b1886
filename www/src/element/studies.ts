import type { BoardView } from "../board/index.ts";
import { GameError } from "../engine/index.ts";
import { viewOf } from "../kit/board-view.ts";
import type { StudyHost, StudyView } from "../kit/study.ts";
import type { SearchSettings } from "../play/search-settings.ts";
import type { Study } from "../play/study.ts";
import type { LazyStudy } from "./lazy-study.ts";

/** Whether its view sets the position, and judges the moves. */
const isSet = ({ mode }: Study) => mode !== "analyse";

/** Gives the study on show its view, and stands in for that until it has been loaded. */
export class Studies {
  view: StudyView | null = null;
  #shown: Study | null = null;
  #opening = false;

  constructor(
    private readonly host: StudyHost,
    private readonly lazy: LazyStudy,
  ) {}

  /** With null, every search of the last view is dropped. */
  show(study: Study | null): void {
    const module = this.lazy.loaded;
    if (study !== this.#shown) {
      const { view } = this;
      this.#shown = study;
      this.view = null;
      view?.dispose();
      if (study && !module) void this.lazy.load();
    }
    // A view that is being made may change its study, which leads back here.
    if (!study || !module || this.view || this.#opening) return;
    this.#opening = true;
    try {
      this.view = module.viewStudy(this.host, study);
    } finally {
      this.#opening = false;
    }
  }

  /** A puzzle or a course takes no move until its view has loaded, and has set it. */
  get isPreparing(): boolean {
    return Boolean(this.view ? this.view.isPreparing : this.#shown && isSet(this.#shown));
  }

  board(study: Study): BoardView {
    return this.view?.board() ?? { ...viewOf(study.game), ...(isSet(study) && { moves: [] }) };
  }

  play(study: Study, move: string): void {
    if (this.view) this.view.play(move);
    else if (isSet(study)) throw new GameError("illegal-move", this.host.t("puzzle.wait"));
    else this.host.moved(study.play(move));
  }

  /** A change that names an algorithm opens the view of the search. */
  readonly steer = (study: Study, change: SearchSettings): void => {
    if (this.view) {
      this.view.steer?.(change);
      return;
    }
    study.setSearch(change);
    if (change.search) study.showTab("tree");
  };

  undo(study: Study): void {
    if (this.view) this.view.undo();
    else if (!isSet(study)) study.go(study.at - 1);
  }

  redo(study: Study): void {
    if (this.view) this.view.redo?.();
    else if (!isSet(study)) study.go(study.at + 1);
  }
}
