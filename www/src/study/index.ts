// Only element/lazy.ts imports this, and on demand.

import type { StudyHost, StudyView } from "../kit/study.ts";
import type { Study } from "../play/study.ts";
import { AnalysisView } from "./analysis.ts";
import { PuzzleView } from "./puzzle.ts";

export { Records } from "./records.ts";
export { studyStyles } from "./styles.ts";

export const viewStudy = (host: StudyHost, study: Study): StudyView =>
  study.puzzle ? new PuzzleView(host, study) : new AnalysisView(host, study);
