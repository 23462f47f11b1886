// Only element/lazy-study.ts imports this, and on demand.

import type { StudyHost, StudyView } from "../kit/study.ts";
import type { Study } from "../play/study.ts";
import { AnalysisView } from "./analysis.ts";
import { CourseView } from "./course/view.ts";
import { PuzzleView } from "./puzzle/view.ts";

export { exportPanel } from "./export/panel.ts";
export { Records } from "./records.ts";
export { studyStyles } from "./styles.ts";

const VIEWS = { analyse: AnalysisView, puzzle: PuzzleView, course: CourseView };

export const viewStudy = (host: StudyHost, study: Study): StudyView =>
  new VIEWS[study.mode](host, study);
