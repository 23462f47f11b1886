import type { Study, StudyHost, StudyStart } from "../kit/study.ts";
import { AnalysisStudy } from "./analysis.ts";
import { PuzzleStudy } from "./puzzle.ts";

export { Records } from "./records.ts";
export { studyStyles } from "./styles.ts";

export function openStudy(host: StudyHost, { mode, game, custom }: StudyStart): Study {
  if (mode === "puzzle") return new PuzzleStudy(host, game, custom);
  return new AnalysisStudy(host, game, mode === "review" ? "review" : "values");
}
