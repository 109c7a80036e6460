export { type AutograderOptions, writeAutograder } from './autograder.js';
export { checkSubmission } from './check.js';
export type { Layout } from './intake/layouts/layout.js';
export type { Target } from './judge/check-one.js';
export { GraderError, type GraderErrorCode } from './process/error.js';
export { gradeClass } from './grade.js';
export { initAssignment, type InitOptions } from './init.js';
export { LIMITS } from './process/limits.js';
export type { Confinement, Wall } from './process/walls.js';
export type { CheckOptions, GradeOptions, ScoreOptions } from './judge/options.js';
export { parseReport } from './judge/parse-report.js';
export type { Adjustment, ClassReport, Report, Score, SubmissionReport } from './judge/report.js';
export { formatCsv, type CsvOptions } from './reports/csv.js';
export { formatFeedback, type FeedbackOptions } from './reports/feedback/page.js';
export { formatGradescope, type GradescopeOptions } from './reports/gradescope.js';
export { formatHtml } from './reports/html.js';
export { formatJUnit } from './reports/junit.js';
export { formatMark } from './reports/marks.js';
export type {
  Assumption,
  CrossRun,
  FaultResult,
  SuiteReport,
  TestResult,
} from './judge/suite-report.js';
export { scoreTests } from './score-tests.js';
export { formatSuite } from './reports/suite-text.js';
export { prepareUpload, type Upload, type UploadOptions } from './upload.js';
