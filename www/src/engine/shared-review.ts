// A review on one worker or two. Each takes the latest position that nobody has, and searches it.
// The engine's own worker also puts the findings together: see src/study/review.rs.

import type { Review, Run, WholeReview, Workers } from "./jobs.ts";

export async function shareReview(
  { kind: _, position, moves, anew, ...bounds }: WholeReview,
  { own, help }: Workers,
  onProgress: (soFar: Review) => void,
): Promise<Review> {
  // Every finding is sent each time, so a worker that has been replaced catches up.
  const found = Array<string>(moves.length + 1).fill("");
  const taken = new Set<number>();
  let review = await own({ kind: "review", position, moves, found, anew });

  /** Tells whether a position was left to search. */
  async function searchNext(run: Run): Promise<boolean> {
    const index = review.remaining.find((index) => !taken.has(index));
    if (index === undefined) return false;
    taken.add(index);
    const played = moves.slice(0, index);
    const seed = bounds.seed ?? 0;
    found[index] = await run({ ...bounds, kind: "appraise", position, moves: played, seed });
    return true;
  }

  async function assist(): Promise<void> {
    // Which worker gets a position is a matter of timing, and a seed promises one answer.
    const helper = bounds.seed === undefined ? await help() : undefined;
    while (helper && (await searchNext(helper)));
  }

  async function lead(assisting: Promise<void>): Promise<Review> {
    for (;;) {
      onProgress(review);
      const [next] = review.remaining;
      if (next === undefined) return review;
      while (!found[next]) if (!(await searchNext(own))) await assisting;
      review = await own({ kind: "review", position, moves, found, anew: false });
    }
  }

  // The review ends with its last position, or with either worker's failure.
  const assisting = assist();
  const leading = lead(assisting);
  return Promise.race([leading, assisting.then(() => leading)]);
}
