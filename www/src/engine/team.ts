// The threads that work for one engine: its own, and for a long review or analysis a helper.

import type { Job, Order, Run, Workers } from "./jobs.ts";
import { isWorthSharing, shareAnalysis } from "./shared-analysis.ts";
import { shareReview } from "./shared-review.ts";
import { Supervisor } from "./supervisor.ts";

/** Work that is over sooner than this is not worth a second worker. */
const ALONE_MS = 50;
/** An idle helper keeps its tables this long, since one step through a game follows another. */
const LINGER_MS = 10_000;

let lastEngine = 0;

/** One set of tables, in one thread. */
class Member {
  readonly id = ++lastEngine;
  readonly supervisor: Supervisor;
  #busy = false;

  constructor(join: (id: number) => Supervisor) {
    this.supervisor = join(this.id);
  }

  run(job: Job, onProgress?: (soFar: never) => void): Promise<never> {
    this.cancel();
    this.#busy = true;
    return new Promise((resolve, reject) =>
      this.supervisor.run(this.id, {
        job,
        onProgress: (json) => onProgress?.(JSON.parse(json) as never),
        resolve: (json) => resolve(JSON.parse(json) as never),
        reject,
      }),
    );
  }

  cancel(): void {
    if (this.#busy) this.supervisor.cancel(this.id);
    this.#busy = false;
  }

  leave(): void {
    this.supervisor.leave(this.id);
  }
}

export class Team {
  readonly #own: Member;
  #helper: Member | undefined;
  #dismissal: ReturnType<typeof setTimeout> | undefined;
  #order: Order | undefined;

  constructor(workerUrl: string | undefined) {
    this.#own = new Member((id) => Supervisor.join(id, workerUrl));
  }

  /** Call `cancel` after each order, however it ended. */
  run(order: Order, onProgress: (soFar: unknown) => void): Promise<unknown> {
    this.#order = order;
    const workers: Workers = { own: this.#lend(this.#own, order), help: () => this.#help(order) };
    if (order.kind === "whole-review") return shareReview(order, workers, onProgress);
    if (isWorthSharing(order)) return shareAnalysis(order, workers, onProgress);
    return this.#own.run(order, onProgress);
  }

  /** Drops the order, which then never settles. */
  cancel(): void {
    this.#order = undefined;
    this.#own.cancel();
    this.#helper?.cancel();
    if (!this.#helper || this.#dismissal) return;
    this.#dismissal = setTimeout(() => this.#dismiss(), LINGER_MS);
    // In Node, the wait must not keep the process alive.
    (this.#dismissal as { unref?(): void }).unref?.();
  }

  leave(): void {
    this.#order = undefined;
    this.#dismiss();
    this.#own.leave();
  }

  /** What is asked for an order that has been dropped is never answered, so its work ends there. */
  #lend(member: Member, order: Order): Run {
    return (job, onProgress) =>
      this.#order === order ? member.run(job, onProgress) : new Promise(() => {});
  }

  async #help(order: Order): Promise<Run | undefined> {
    await new Promise((resolve) => setTimeout(resolve, ALONE_MS));
    const { supervisor } = this.#own;
    if (this.#order !== order || !supervisor.mayHaveHelp) return undefined;
    this.#callOffDismissal();
    const helper = this.#helper ?? new Member((id) => supervisor.joinBeside(id));
    this.#helper = helper;
    const run = this.#lend(helper, order);
    // One that cannot start, or only on the caller's thread, leaves the work to the first.
    const isUseful = await run({ kind: "warm-up" }).then(
      () => helper.supervisor.mayHaveHelp,
      () => false,
    );
    return isUseful ? run : undefined;
  }

  #callOffDismissal(): void {
    clearTimeout(this.#dismissal);
    this.#dismissal = undefined;
  }

  #dismiss(): void {
    this.#callOffDismissal();
    this.#helper?.leave();
    this.#helper = undefined;
  }
}
