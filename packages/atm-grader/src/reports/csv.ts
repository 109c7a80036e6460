import { stringify } from 'csv-stringify/sync';
import * as v from 'valibot';
import { parseArgument } from '../options.js';
import { asClass, type ClassReport, type SubmissionReport } from '../report.js';

/** The options of {@link formatCsv}. */
export interface CsvOptions {
  /** A comma by default. Excel expects a semicolon where the decimal mark is a comma. */
  delimiter?: ',' | ';';
}

const Options = v.object({ delimiter: v.optional(v.picklist([',', ';']), ',') });

/** A row for each submission and a column for each rule. No cell can be taken for a formula. */
export function formatCsv(
  report: ClassReport | SubmissionReport,
  options: CsvOptions = {},
): string {
  const { delimiter } = parseArgument(Options, options, 'options');
  const rows = asClass(report).submissions.map((submission) => ({
    name: submission.name,
    verdict: submission.verdict,
    core_passed: submission.core.passed,
    core_total: submission.core.total,
    edge_passed: submission.edge.passed,
    edge_total: submission.edge.total,
    extra_methods: submission.extraMethods.join(' '),
    error: submission.error?.message ?? '',
    notes: submission.notes.join(' '),
    ...Object.fromEntries(submission.rules.map(({ id, status }) => [id, status])),
  }));
  return stringify(rows, {
    header: true,
    // Without the mark, Excel does not read UTF-8.
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    // A spreadsheet may split at either delimiter, and start a formula after it.
    quoted_match: /[,;\t\r\n]/,
    escape_formulas: true,
  });
}
