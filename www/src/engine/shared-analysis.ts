// An analysis on two workers. It begins on one; once a helper is ready, each takes half the moves.

import type { Job, Run, Workers } from "./jobs.ts";
import type { Analysis } from "./types.ts";

type Analyse = Extract<Job, { progress: boolean }> & { kind: "analyse"; timeMs: number };
/** An entry for each of some moves, best first. */
type Ranking = readonly Analysis[];

/** The halves start again from the first depth, which a shorter search would not make up for. */
const LEAST_MS = 500;

/** A seed or a count of nodes asks for the work of one search. */
export const isWorthSharing = (job: Job): job is Analyse =>
  job.kind === "analyse" &&
  (job.timeMs ?? 0) >= LEAST_MS &&
  job.seed === undefined &&
  job.nodes === undefined;

export function shareAnalysis(
  job: Analyse,
  { own, help }: Workers,
  onProgress: (soFar: Ranking) => void,
): Promise<Ranking> {
  return new Promise((resolve, reject) => {
    let alone: Ranking = [];

    async function split(): Promise<void> {
      const end = performance.now() + job.timeMs;
      const helper = await help();
      const timeMs = end - performance.now();
      if (!helper || unproved(alone).length < 2 || timeMs < LEAST_MS / 2) return;
      resolve(await inHalves({ ...job, timeMs }, [own, helper], alone, onProgress));
    }

    // The time runs from the first report. A tournament opening makes none, and stays on one worker.
    own<"analyse">({ ...job, progress: true }, (ranking) => {
      if (alone.length === 0) split().catch(reject);
      alone = ranking;
      onProgress(ranking);
    }).then(resolve, reject);
  });
}

async function inHalves(
  job: Analyse,
  workers: readonly Run[],
  before: Ranking,
  onProgress: (soFar: Ranking) => void,
): Promise<Ranking> {
  const reports = workers.map((): Ranking[] => []);
  await Promise.all(
    workers.map(async (run, half) => {
      const hear = (ranking: Ranking) => {
        reports[half]?.push(ranking);
        if (reports.every(({ length }) => length > 0)) onProgress(merge(reports, before));
      };
      hear(await run<"analyse">({ ...job, half, progress: true }, hear));
    }),
  );
  return merge(reports, before);
}

/**
 * One ranking from all that each half has reported, and from what was known `before` they began.
 * Scores drift from one depth to the next, so estimates are taken at the depth that both halves
 * have reached. A proof counts whenever it was found.
 */
export function merge(reports: readonly (readonly Ranking[])[], before: Ranking): Ranking {
  const latest = reports.map((all) => all.at(-1) ?? []);
  const depth = Math.min(...latest.map(depthOf));
  const level = reports.flatMap(
    (all) => all.findLast((it) => depthOf(it) <= depth) ?? all[0] ?? [],
  );
  const proved = [before, ...latest].flat().filter(({ proof }) => proof);
  const nodes = [before, ...latest].reduce((sum, [first]) => sum + (first?.nodes ?? 0), 0);
  return (depth < depthOf(before) ? before : level)
    .map((entry) => ({ ...(proved.findLast(({ move }) => move === entry.move) ?? entry), nodes }))
    .sort((a, b) => worthOf(b) - worthOf(a));
}

const unproved = (ranking: Ranking) => ranking.filter(({ proof }) => !proof);

function depthOf(ranking: Ranking): number {
  const depths = unproved(ranking).map(({ depth }) => depth);
  return depths.length > 0 ? Math.max(...depths) : Infinity;
}

/** The expected points; above them the wins, fastest first, and below them the losses, slowest first. */
function worthOf({ proof, chances: { win, draw } }: Analysis): number {
  const haste = proof?.plies ? 1 / proof.plies : 0;
  return win + draw / 2 + (proof?.result === "win" ? haste : -haste);
}
