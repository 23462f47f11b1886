import { otherSeat, type Seat } from "./seats.ts";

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

/** With this little left, a player is warned. */
export const LOW_SECONDS = 10;

/** Milliseconds, by seat. */
export type Times = Partial<Record<Seat, number>>;

export interface ClockState {
  readonly left: Times;
  readonly spent: Times;
  /** How many plies have earned their increment. One that is played again earns no second. */
  readonly paid: number;
}

/**
 * Both players' time. It subtracts readings of the wall clock and never counts ticks, so it stays
 * true while a background tab's timers are throttled.
 */
export class Clock {
  readonly #left: Times;
  readonly #spent: Times;
  #paid: number;
  #running: Seat | null = null;
  #since = 0;

  constructor(
    readonly control: TimeControl | null,
    saved?: ClockState,
  ) {
    this.#left = { ...saved?.left };
    this.#spent = { ...saved?.spent };
    this.#paid = saved?.paid ?? 0;
  }

  get running(): Seat | null {
    return this.#running;
  }

  /** Infinite without a time control. */
  left(seat: Seat): number {
    const banked = this.#left[seat] ?? this.control?.initial ?? Infinity;
    return Math.max(0, banked - this.#elapsed(seat));
  }

  spent(seat: Seat): number {
    return (this.#spent[seat] ?? 0) + this.#elapsed(seat);
  }

  /** Charges the seat that was running, then runs `seat`'s time, or nobody's. */
  run(seat: Seat | null): void {
    const previous = this.#running;
    if (previous) {
      if (this.control) this.#left[previous] = this.left(previous);
      this.#spent[previous] = this.spent(previous);
    }
    this.#running = seat;
    this.#since = Date.now();
  }

  /**
   * Stops, and hands out the time that is due when `seat` has played the game's `ply`th move.
   * A turn of several actions earns one increment, with its last.
   */
  credit(seat: Seat, ply: number, actsAgain = false): void {
    this.run(null);
    if (!this.control) return;
    const { perMove, initial, increment } = this.control;
    if (perMove) this.#left[seat] = this.#left[otherSeat(seat)] = initial;
    else if (ply > this.#paid && !actsAgain) this.#left[seat] = this.left(seat) + increment;
    this.#paid = Math.max(this.#paid, ply);
  }

  save(): ClockState {
    this.run(this.#running);
    return { left: { ...this.#left }, spent: { ...this.#spent }, paid: this.#paid };
  }

  #elapsed(seat: Seat): number {
    return seat === this.#running ? Math.max(0, Date.now() - this.#since) : 0;
  }
}
