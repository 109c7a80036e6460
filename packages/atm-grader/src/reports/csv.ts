import { stringify } from 'csv-stringify/sync';
import * as v from 'valibot';
import { parseOptions, refuseSurplus } from '../judge/arguments.js';
import { asClass, type ClassReport, type SubmissionReport } from '../judge/report.js';
import type { CrossRun, SuiteReport } from '../judge/suite-report.js';
import { describeCost } from './marks.js';
import { namesOf } from './suite-findings.js';

/** The options of {@link formatCsv}. */
export interface CsvOptions {
  /** A comma by default. Excel expects a semicolon where the decimal mark is a comma, so that gives marks a comma too. */
  delimiter?: ',' | ';';
}

const OPTIONS = { delimiter: v.optional(v.picklist([',', ';']), ',') };

/** A row for each submission and a column for each rule. No cell can be taken for a formula. */
export function formatCsv(
  report: ClassReport | SubmissionReport,
  options: CsvOptions = {},
): string {
  refuseSurplus('formatCsv', 2, arguments.length);
  const { delimiter } = parseOptions(OPTIONS, options);
  const { submissions, cross, layout } = asClass(report);
  // A report stored before there were marks keeps the columns that it had.
  const hasMarks =
    layout !== undefined || submissions.some(({ contractVersion }) => contractVersion);
  // A spreadsheet that splits at semicolons reads 12.5 as a date.
  const decimal = (value?: number) =>
    value?.toString().replace('.', delimiter === ';' ? ',' : '.') ?? '';
  const rows = submissions.map((submission) => ({
    name: submission.name,
    verdict: submission.verdict,
    core_passed: submission.core.passed,
    core_total: submission.core.total,
    edge_passed: submission.edge.passed,
    edge_total: submission.edge.total,
    ...(hasMarks && {
      mark: decimal(submission.mark),
      points: decimal(submission.points),
      student_id: submission.studentId ?? '',
      late: submission.late?.toString() ?? '',
      deductions: describeDeductions(submission),
    }),
    ...(submission.tests && testColumns(submission.tests)),
    ...(cross && crossColumns(submission.name, cross)),
    extra_methods: submission.extraMethods.join(' '),
    error: submission.error?.message ?? '',
    notes: submission.notes.join(' '),
    ...Object.fromEntries(submission.rules.map(({ id, status }) => [id, status])),
  }));
  return stringify(rows, {
    header: true,
    columns: [...new Set(rows.flatMap(Object.keys))],
    // Without the mark, Excel does not read UTF-8.
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    // A spreadsheet may split at either delimiter, and start a formula after it.
    quoted_match: /[,;\t\r\n]/,
    escape_formulas: true,
  });
}

function describeDeductions(report: SubmissionReport): string {
  const { deductions = [] } = report;
  return deductions.map((one) => `${one.rule} (${describeCost(one, report)})`).join(' ');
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
