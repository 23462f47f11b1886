import type { Side } from "../engine/index.ts";
import type { MatchEnding } from "./ending.ts";
import { provedResult } from "./forecast.ts";
import type { Match, MatchEvent } from "./match.ts";

/** What the computer may remark on, each with the face it pulls. */
export const MOODS = {
  start: "calm",
  blunder: "smug",
  slip: "shocked",
  winning: "smug",
  losing: "shocked",
  forked: "shocked",
  fork: "smug",
  combo: "shocked",
  ownCombo: "smug",
  longThink: "asleep",
  undo: "calm",
  hint: "smug",
  won: "happy",
  lost: "sad",
  draw: "calm",
  timeout: "happy",
  streak: "sad",
  ownStreak: "happy",
} as const;

export type Topic = keyof typeof MOODS;

export interface Remark {
  readonly topic: Topic;
  /** Goes up by one with each remark on a topic, so that its lines all come before any repeats. */
  readonly serial: number;
  /** The length of a streak. */
  readonly count: number;
}

/** A remark is withdrawn after this many moves. */
const LIFETIME = 4;
const STREAK = 3;

/**
 * The computer's table talk. It speaks of wins and blunders only where the engine has a proof, and
 * only to a player who has asked to be told of proofs.
 */
export class Banter {
  remark: Remark | null = null;
  readonly #serials = new Map<Topic, number>();
  readonly #saidThisGame = new Set<Topic>();
  #age = 0;
  /** The human's unaided wins in a row, or minus their losses in a row. */
  #run = 0;
  /** The matches whose first ending has gone into the run. */
  readonly #counted = new Set<string>();

  greet(): void {
    this.#saidThisGame.clear();
    this.#say("start");
  }

  hear(event: MatchEvent, match: Match): void {
    const human = match.humanSide;
    // The lines are the engine's, and would be put in the mouth of a bot or a friend.
    if (match.hosted) this.remark = null;
    if (!human || match.hosted) return;
    if (event.type === "move" && ++this.#age >= LIFETIME) this.remark = null;
    if (event.type === "undo" || (event.type === "forecast" && this.#isOutdated(match))) {
      this.remark = null;
    }
    if (event.type === "end") {
      this.#say(this.#lastWord(event.ending, match));
      return;
    }
    const topic = topicOf(event, match, human);
    if (topic && !this.#saidThisGame.has(topic)) this.#say(topic);
  }

  /** Whether the remark speaks of a win that is no longer proved. */
  #isOutdated({ forecasts, game, humanSide: human }: Match): boolean {
    const winner = provedResult(forecasts[game.history.length])?.winner;
    const topic = this.remark?.topic;
    if (topic === "losing") return winner !== human;
    return topic === "winning" && (!winner || winner === human);
  }

  #lastWord({ winner, reason }: MatchEnding, { id, humanSide, unranked }: Match): Topic {
    const sign = winner ? (winner === humanSide ? 1 : -1) : 0;
    if (!this.#counted.has(id)) {
      this.#counted.add(id);
      const step = sign > 0 && unranked ? 0 : sign;
      this.#run = Math.sign(this.#run) === step ? this.#run + step : step;
      if (Math.abs(this.#run) >= STREAK) return sign > 0 ? "streak" : "ownStreak";
    }
    if (sign === 0) return "draw";
    if (sign > 0) return "lost";
    return reason === "time" ? "timeout" : reason === "fork" ? "fork" : "won";
  }

  #say(topic: Topic): void {
    const serial = (this.#serials.get(topic) ?? Math.floor(Math.random() * 1000)) + 1;
    this.#serials.set(topic, serial);
    this.#saidThisGame.add(topic);
    this.#age = 0;
    this.remark = { topic, serial, count: Math.abs(this.#run) };
  }
}

function topicOf(event: MatchEvent, match: Match, human: Side): Topic | null {
  switch (event.type) {
    case "move":
      if (match.threats.length > 0 && event.side === human) return "forked";
      if (event.move.captures.length < 2) return null;
      return event.side === human ? "combo" : "ownCombo";
    case "forecast":
      return match.wantsVerdict && match.threats.length === 0 ? turnOfFortune(match, human) : null;
    case "long-think":
      return "longThink";
    case "undo":
    case "hint":
      return event.type;
    default:
      return null;
  }
}

/** A newly proved win. It is the mover's fault only if the position before was proved better. */
function turnOfFortune({ forecasts, game }: Match, human: Side): Topic | null {
  const played = game.history.length;
  const now = provedResult(forecasts[played]);
  const before = provedResult(forecasts[played - 1]);
  if (played === 0 || !now?.winner || now.winner === before?.winner) return null;
  if (before && now.winner === game.turn) return now.winner === human ? "slip" : "blunder";
  return now.winner === human ? "losing" : "winning";
}
