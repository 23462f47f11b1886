import type { Flow } from "../play/flow.ts";
import type { MatchMode } from "../play/setup.ts";

/** The least time that a move, or an opened hand, stays on show before the game goes on. */
const BEAT_MS = { reply: 420, watch: 800, hand: 1400 };

const wait = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Resolves when the last move has been seen. `animated` resolves when the board is at rest. */
export async function settle(mode: MatchMode, animated: () => Promise<void>): Promise<void> {
  await wait(mode === "watch" ? BEAT_MS.watch : BEAT_MS.reply);
  await animated();
}

/** Opens a hand, and begins the match once the stone has been seen. */
export async function openHand(flow: Flow, hand: 0 | 1): Promise<void> {
  const { hands } = flow;
  flow.pickHand(hand);
  await wait(BEAT_MS.hand);
  if (flow.hands === hands && !flow.suspended) flow.takeStone();
}
