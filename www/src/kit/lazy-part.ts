/** A wait for a module that is left out of the start. */
export class LazyPart<Module> {
  /** Whether the last try failed. `get` does not try again. */
  failed = false;
  /** Undefined until it has been loaded. */
  loaded: Module | undefined;
  /** Settles when the try under way has, and never rejects. */
  pending: Promise<void> | undefined;

  constructor(
    private readonly download: () => Promise<Module>,
    private readonly changed: () => void,
    private readonly report?: (error: unknown) => void,
  ) {}

  /** As `loaded`, but the first call sets about loading it. */
  get(): Module | undefined {
    if (!this.failed) void this.load();
    return this.loaded;
  }

  /** Tries to load it, unless it is here or on its way. */
  readonly load = async (): Promise<void> => {
    if (this.loaded) return;
    this.pending ??= this.#try();
    if (this.failed) {
      this.failed = false;
      this.changed();
    }
    await this.pending;
  };

  async #try(): Promise<void> {
    try {
      this.loaded = await this.download();
    } catch (error) {
      this.failed = true;
      this.report?.(error);
    }
    this.pending = undefined;
    this.changed();
  }
}
