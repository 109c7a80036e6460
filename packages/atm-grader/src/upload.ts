import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { ZipFile } from 'yazl';
import { fillGrades } from './gradebook/fill.js';
import { matchStudents } from './gradebook/match.js';
import { readGradebook } from './gradebook/read.js';
import { numberIn, type Row } from './intake/sheet.js';
import { parseOptions, refuseSurplus } from './judge/arguments.js';
import { GRADE_OPTIONS } from './judge/options.js';
import { asClass } from './judge/parse-report.js';
import type { Report } from './judge/report.js';
import { FEEDBACK_OPTIONS, formatFeedback, type FeedbackOptions } from './reports/feedback/page.js';

/** The options of {@link prepareUpload}. */
export interface UploadOptions extends FeedbackOptions {
  /** The path of Moodle's grading worksheet, or of Canvas's gradebook. */
  gradebook: string;
  /** Which assignment of a Canvas gradebook: its title, its id, or the whole heading. */
  column?: string;
}

/** The two files to give back to the platform, and who needs the teacher's attention. */
export interface Upload {
  platform: 'moodle' | 'canvas';
  /** The sheet, as CSV, with the grades filled in. */
  grades: string;
  /** A zip of feedback pages, named for the platform's bulk upload. */
  feedback: Uint8Array;
  /** Students of the sheet who have no submission. Their cells stay as they were. */
  withoutSubmission: string[];
  /** Students of the sheet whose work has no mark. Their cells stay as they were. */
  withoutGrade: string[];
  /** Students whose cell held another grade before. */
  regraded: string[];
  /** Students who get no page, as Canvas takes one only in reply to a file that was uploaded to it. */
  withoutPage: string[];
  /** Submissions of nobody in the sheet. */
  notInSheet: string[];
}

const OPTIONS = {
  gradebook: v.unwrap(GRADE_OPTIONS.gradebook),
  column: GRADE_OPTIONS.column,
  ...FEEDBACK_OPTIONS,
};

/**
 * Fills a class's grades into the sheet that Moodle or Canvas exported, and packs the feedback
 * pages. It writes nothing. Give `gradeClass` the sheet too, and a mistake shows before grading.
 * @throws GraderError `invalid-argument` where the column, the scale or a student is in doubt
 */
export async function prepareUpload(report: Report, options: UploadOptions): Promise<Upload> {
  refuseSurplus('prepareUpload', 2, arguments.length);
  const { gradebook, column, language } = parseOptions(OPTIONS, options);
  const { submissions, layout } = asClass(report);
  const book = readGradebook(gradebook, submissions[0]!.maxPoints, column);
  const matches = matchStudents(book, submissions, layout);

  const zip = new ZipFile();
  const grades = new Map<Row, number>();
  const [withoutGrade, regraded, withoutPage]: [string[], string[], string[]] = [[], [], []];
  for (const [student, work] of matches) {
    const before = student.row.cells[book.column]?.trim();
    if (work.points === undefined) withoutGrade.push(student.name);
    else {
      grades.set(student.row, work.points);
      if (before && numberIn(before) !== work.points) regraded.push(student.name);
    }
    const pageName = book.pageName(student, work);
    if (pageName) zip.addBuffer(Buffer.from(formatFeedback(work, { language })), pageName);
    else withoutPage.push(student.name);
  }
  zip.end();

  const matched = new Set(matches.values());
  return {
    platform: book.platform,
    grades: fillGrades(book, grades),
    feedback: await buffer(zip.outputStream),
    withoutSubmission: book.students.filter((one) => !matches.has(one)).map(({ name }) => name),
    withoutGrade,
    regraded,
    withoutPage,
    notInSheet: submissions.filter((work) => !matched.has(work)).map(({ name }) => name),
  };
}
