import { counts, formatResult, type RuleResult } from '@x/atm/contract';
import * as v from 'valibot';
import { parseOptions, refuseSurplus } from '../judge/arguments.js';
import { roundPoints } from '../judge/mark.js';
import { asSubmission } from '../judge/parse-report.js';
import type { SubmissionReport } from '../judge/report.js';
import { formatMark } from './marks.js';
import { remarks } from './wording.js';

/** The options of {@link formatGradescope}. */
export interface GradescopeOptions {
  /** The score for a mark of 1. By default the report's `maxPoints`. */
  points?: number;
  /** When students see the results, in Gradescope's words. By default, at once. */
  visibility?: 'visible' | 'after_due_date' | 'after_published' | 'hidden';
}

/** The schema of the option `visibility`. */
export const Visibility = v.optional(
  v.picklist(['visible', 'after_due_date', 'after_published', 'hidden']),
  'visible',
);

const OPTIONS = {
  points: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  visibility: Visibility,
};

const AS_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
const WITHHELD = 'The submission was graded. Your teacher decides when the results are shown.';
/** Gradescope shows the total in spite of `hidden` tests, but not while one waits to be published. */
const HIDES_THE_TOTAL = { name: 'Graded', status: 'passed', visibility: 'after_published' };

const toFile = (results: object) =>
  `${JSON.stringify({ ...results, ...AS_TEXT, stdout_visibility: 'hidden' }, null, 2)}\n`;

/** The results where there is no mark. Gradescope demands a score, so the text says what the 0 is. */
export function formatNoGrade(why: string): string {
  const output = `This score of 0 is no grade: Gradescope needs a number, and there is none to give.\n\n${why}`;
  return toFile({ score: 0, output, visibility: 'visible' });
}

/** Gradescope's `results.json`. Students read it, so it does not hold the seed. */
export function formatGradescope(
  submission: SubmissionReport,
  options: GradescopeOptions = {},
): string {
  refuseSurplus('formatGradescope', 2, arguments.length);
  const given = asSubmission(submission);
  const { points = given.maxPoints, visibility } = parseOptions(OPTIONS, options);
  const { rules, strict, verdict, mark, error } = given;
  if (mark === undefined) {
    return formatNoGrade(
      error ? `The submission was not judged: ${error.message}` : 'The report has no mark.',
    );
  }

  const report = outOf(points, given, mark);
  const shown = verdict === 'not-judged' ? [] : rules.filter((r) => r.status !== 'not-applicable');
  const counted = shown.filter((rule) => counts(rule, strict));
  const passed = counted.filter(({ status }) => status === 'passed').length;
  const summary = [
    formatMark(report),
    ...(counted.length > 0 ? [`Passed ${passed} of the ${counted.length} rules that count.`] : []),
    ...remarks(report),
  ].join('\n\n');
  const tests = shown.map((rule) => toTest(rule, strict));
  const head = { score: report.points, visibility, extra_data: { walls: report.walls } };
  if (visibility === 'visible') return toFile({ ...head, output: summary, tests });

  // Students see the top-level output whatever the visibility, so the summary goes among the tests.
  const first = { name: 'Mark', status: mark === 1 ? 'passed' : 'failed', output: summary };
  const last = visibility === 'hidden' ? [HIDES_THE_TOTAL] : [];
  return toFile({ ...head, output: WITHHELD, tests: [first, ...tests, ...last] });
}

/** The report on another scale of points. */
function outOf(maxPoints: number, report: SubmissionReport, mark: number): SubmissionReport {
  const scaled = (points?: number) =>
    points && roundPoints((points * maxPoints) / report.maxPoints);
  const { adjustment } = report;
  return {
    ...report,
    points: roundPoints(mark * maxPoints),
    maxPoints,
    adjustment: adjustment && {
      ...adjustment,
      points: scaled(adjustment.points),
      earned: scaled(adjustment.earned),
    },
  };
}

function toTest(rule: RuleResult, strict: boolean) {
  const { id, status, cause, tier, layer } = rule;
  const labels = [
    status === 'inherited' && `broken only by ${cause!}, at no further cost`,
    status === 'skipped' && 'not judged',
    !counts(rule, strict) && 'not scored',
  ].filter(Boolean);
  return {
    name: labels.length > 0 ? `${id} (${labels.join('; ')})` : id,
    status: status === 'passed' ? 'passed' : 'failed',
    output: formatResult(rule),
    tags: [tier, layer],
  };
}
