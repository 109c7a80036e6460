import { stringify } from 'csv-stringify/sync';
import * as v from 'valibot';
import { parseArgument } from '../judge/options.js';
import { asClass, type ClassReport, type SubmissionReport } from '../judge/report.js';
import type { CrossRun, SuiteReport } from '../judge/suite-report.js';
import { namesOf } from './suite-findings.js';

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
  const { submissions, cross } = asClass(report);
  const rows = submissions.map((submission) => ({
    name: submission.name,
    verdict: submission.verdict,
    core_passed: submission.core.passed,
    core_total: submission.core.total,
    edge_passed: submission.edge.passed,
    edge_total: submission.edge.total,
    ...(submission.tests && testColumns(submission.tests)),
    ...(cross && crossColumns(submission.name, cross)),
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

function testColumns({ caught, total, tests, error }: SuiteReport) {
  return {
    faults_caught: caught,
    faults_total: total,
    tests_total: tests.length,
    tests_scored: tests.filter(({ scored }) => scored).length,
    tests_unfair: namesOf(tests, 'unfair').length,
    tests_wrong: namesOf(tests, 'wrong').length,
    tests_outside: namesOf(tests, 'outside').length,
    tests_error: error?.message ?? '',
  };
}

function crossColumns(name: string, cross: CrossRun[]) {
  const finds = cross.filter(({ failures }) => failures.some(({ fair }) => fair));
  return {
    cross_finds_fault_in: finds.filter(({ tests }) => tests === name).length,
    cross_found_faulty_by: finds.filter(({ implementation }) => implementation === name).length,
  };
}
