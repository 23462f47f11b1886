import type { Side } from "../engine/index.ts";

/** How much time the players have, in milliseconds. */
export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
  /** Each move starts again from `initial`. */
  readonly perMove: boolean;
}

/** Reads `off` (null), `10s` (seconds a move) or `3+2` (minutes a game, seconds of increment). */
export function timeControl(text: string): TimeControl | null | undefined {
  if (text === "off") return null;
  const perMove = /^(\d{1,4}(?:\.\d+)?) ?s?$/.exec(text);
  // A "+" typed into a URL arrives as a space.
  const perGame = /^(\d{1,4}(?:\.\d+)?)m?(?:[ +]+(\d{1,4})s?)?$/.exec(text);
  const initial = perMove ? Number(perMove[1]) * 1000 : Number(perGame?.[1]) * 60_000;
  if (!(initial > 0)) return undefined;
  return { initial, increment: Number(perGame?.[2] ?? 0) * 1000, perMove: perMove !== null };
}

/** Milliseconds, by side. */
export type Times = Partial<Record<Side, number>>;

/**
 * Both players' time. It subtracts readings of the wall clock and never counts ticks, so it stays
 * true while a background tab's timers are throttled.
 */
export class Clock {
  readonly #left: Times;
  readonly #spent: Times;
  #running: Side | null = null;
  #since = 0;

  constructor(
    readonly control: TimeControl | null,
    saved?: { left: Times; spent: Times },
  ) {
    this.#left = { ...saved?.left };
    this.#spent = { ...saved?.spent };
  }

  get running(): Side | null {
    return this.#running;
  }

  /** Infinite without a time control. */
  left(side: Side): number {
    const banked = this.#left[side] ?? this.control?.initial ?? Infinity;
    return Math.max(0, banked - this.#elapsed(side));
  }

  spent(side: Side): number {
    return (this.#spent[side] ?? 0) + this.#elapsed(side);
  }

  /** Charges the side that was running, then runs `side`'s time, or nobody's. */
  run(side: Side | null): void {
    const previous = this.#running;
    if (previous) {
      if (this.control) this.#left[previous] = this.left(previous);
      this.#spent[previous] = this.spent(previous);
    }
    this.#running = side;
    this.#since = Date.now();
  }

  /** Stops, and gives `side` the time that a move earns. */
  credit(side: Side): void {
    this.run(null);
    if (!this.control) return;
    const { perMove, initial, increment } = this.control;
    this.#left[side] = perMove ? initial : this.left(side) + increment;
  }

  save(): { left: Times; spent: Times } {
    this.run(this.#running);
    return { left: { ...this.#left }, spent: { ...this.#spent } };
  }

  #elapsed(side: Side): number {
    return side === this.#running ? Math.max(0, Date.now() - this.#since) : 0;
  }
}
