import { formatResult } from '@x/atm/contract';
import * as v from 'valibot';
import { GraderError } from '../process/error.js';
import { parseArgument } from '../judge/options.js';
import type { SubmissionReport } from '../judge/report.js';
import { counts, remarks } from './wording.js';

/** The options of {@link formatGradescope}. */
export interface GradescopeOptions {
  /** The score for passing every rule that counts, by default 100. */
  points?: number;
}

const Options = v.object({ points: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), 100) });

/** Gradescope's `results.json`. The score is the share of the rules that count that were passed. */
export function formatGradescope(
  report: SubmissionReport,
  options: GradescopeOptions = {},
): string {
  const { points } = parseArgument(Options, options, 'options');
  if ('submissions' in report) {
    throw new GraderError('invalid-argument', 'Gradescope takes one submission, not a class');
  }
  const applicable = report.rules.filter(({ status }) => status !== 'not-applicable');
  const counted = applicable.filter((rule) => counts(rule, report));
  const passed = counted.filter(({ status }) => status === 'passed').length;
  const headline = `Passed ${passed} of the ${counted.length} rules that count (seed ${report.seed}).`;
  const results = {
    score: Math.round((100 * points * passed) / counted.length) / 100,
    output: [headline, ...remarks(report)].join('\n\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: applicable.map((rule) => ({
      name: counts(rule, report) ? rule.id : `${rule.id} (not scored)`,
      status: rule.status === 'passed' ? 'passed' : 'failed',
      output: formatResult(rule),
      tags: [rule.tier, rule.layer],
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
