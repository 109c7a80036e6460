import { counts, formatResult } from '@x/atm/contract';
import * as v from 'valibot';
import { parseArgument } from '../judge/arguments.js';
import type { SubmissionReport } from '../judge/report.js';
import { GraderError } from '../process/error.js';
import { roundPoints } from '../judge/mark.js';
import { formatMark } from './marks.js';
import { remarks } from './wording.js';

/** When Gradescope may show results to students. */
export const VISIBILITIES = ['visible', 'after_due_date', 'after_published', 'hidden'] as const;

/** The options of {@link formatGradescope}. */
export interface GradescopeOptions {
  /** The score for a mark of 1. By default the report's `maxPoints`, or else 100. */
  points?: number;
  /** When students see the results, in Gradescope's words. By default, at once. */
  visibility?: 'visible' | 'after_due_date' | 'after_published' | 'hidden';
}

const Options = v.object({
  points: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  visibility: v.optional(v.picklist(VISIBILITIES), 'visible'),
});

const NO_MARK = 'This submission could not be judged, so it has no mark, and scores 0 for now.';

/** Gradescope's `results.json`. Students read it, so it does not hold the seed. */
export function formatGradescope(
  report: SubmissionReport,
  options: GradescopeOptions = {},
): string {
  const { points = report.maxPoints ?? 100, visibility } = parseArgument(
    Options,
    options,
    'options',
  );
  if ('submissions' in report) {
    throw new GraderError('invalid-argument', 'Gradescope takes one submission, not a class');
  }
  const { rules, strict, verdict, mark } = report;
  const counted = rules.filter((rule) => counts(rule, strict));
  const passed = counted.filter(({ status }) => status === 'passed').length;
  // A report stored before there were marks keeps the score that it had.
  const score = roundPoints(points * (mark ?? passed / Math.max(counted.length, 1)));
  const headline = [
    verdict === 'not-judged' && mark === undefined && NO_MARK,
    formatMark({ ...report, points: score, maxPoints: points }),
    verdict !== 'not-judged' && `Passed ${passed} of the ${counted.length} rules that count.`,
  ];
  const shown = rules.filter(({ status }) => status !== 'not-applicable');
  const results = {
    score,
    output: [...headline.filter(Boolean), ...remarks(report)].join('\n\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    visibility,
    stdout_visibility: 'hidden',
    tests: shown.map((rule) => ({
      name: counts(rule, strict) ? rule.id : `${rule.id} (not scored)`,
      status: rule.status === 'passed' ? 'passed' : 'failed',
      output: formatResult(rule),
      tags: [rule.tier, rule.layer],
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
