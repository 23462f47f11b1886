import type { Translate } from "../kit/messages/index.ts";
import type { Flow } from "../play/flow.ts";
import { sharedFrom } from "../play/sharing.ts";
import type { Records } from "../study/index.ts";
import type { Dialogs } from "./dialogs.ts";
import type { LazyFriend } from "./lazy-friend.ts";
import type { LazyLibrary } from "./lazy-library.ts";
import type { LazyStudy } from "./lazy-study.ts";

/** Games that are dropped or pasted on the element, and the Share dialog that opens them. */
export class Files {
  #records: Records | undefined;
  /** What came before the code that reads it had been loaded. */
  #waiting: File | string | undefined;

  constructor(
    private readonly t: Translate,
    private readonly flow: Flow,
    private readonly dialogs: Dialogs,
    private readonly lazy: LazyStudy,
    private readonly library: LazyLibrary,
    private readonly friend: LazyFriend,
    private readonly update: () => void,
  ) {}

  /** Undefined until it has been loaded. */
  get records(): Records | undefined {
    const { t, flow, dialogs, update } = this;
    const module = this.lazy.loaded;
    this.#records ??=
      module &&
      new module.Records({
        t,
        update,
        variant: () => flow.game.variant,
        shared: () => sharedFrom(flow.game, flow.study, flow.recordedNames),
        open: (start) => {
          flow.open(start);
          dialogs.show(null);
        },
        keep: (name, file) => this.library.use((panel) => panel.keep(name, file)),
        handsOver: (files) => this.library.takes(files),
        takesLink: (text) => this.friend.takes(text),
        reveal: () => dialogs.show("share"),
      });
    return this.#records;
  }

  share(): void {
    this.records?.reset();
    this.dialogs.show("share");
    void this.load();
  }

  /** Loads the reader, and opens what has been waiting for it. The dialog tells of a failure. */
  async load(): Promise<void> {
    if (!this.lazy.loaded) await this.lazy.load();
    const { records } = this;
    const record = this.#waiting;
    if (record === undefined) return;
    if (!records) return this.dialogs.show("share");
    this.#waiting = undefined;
    await records.open(record);
  }

  /** Text that is pasted into a field stays there. */
  receive(event: DragEvent | ClipboardEvent): void {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    const inField = (event.composedPath()[0] as Element).matches("input, textarea");
    const record = data?.files[0] ?? (inField ? "" : data?.getData("text/plain"));
    if (!record) return;
    event.preventDefault();
    if (this.library.takes([...(data?.files ?? [])])) return;
    this.#waiting = record;
    void this.load();
  }
}
