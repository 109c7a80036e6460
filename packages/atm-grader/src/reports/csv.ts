import { stringify } from 'csv-stringify/sync';
import * as v from 'valibot';
import { parseOptions, refuseSurplus } from '../judge/arguments.js';
import { publicMembersOf } from '../judge/mark.js';
import { asClass } from '../judge/parse-report.js';
import type { Report, SubmissionReport } from '../judge/report.js';
import type { CrossRun, SuiteReport } from '../judge/suite-report.js';
import { ledgerOf, signed } from './ledger.js';
import { namesOf } from './suite-findings.js';

/** The options of {@link formatCsv}. */
export interface CsvOptions {
  /** A comma by default. Excel expects a semicolon where the decimal mark is a comma, so that gives marks a comma too. */
  delimiter?: ',' | ';';
}

const OPTIONS = { delimiter: v.optional(v.picklist([',', ';']), ',') };

/** A row for each submission and a column for each rule. No cell can be taken for a formula. */
export function formatCsv(report: Report, options: CsvOptions = {}): string {
  refuseSurplus('formatCsv', 2, arguments.length);
  const { delimiter } = parseOptions(OPTIONS, options);
  const { submissions, cross } = asClass(report);
  // A spreadsheet that splits at semicolons reads 12.5 as a date.
  const decimal = (value: number) => String(value).replace('.', delimiter === ';' ? ',' : '.');
  const rows = submissions.map((submission) => ({
    name: submission.name,
    verdict: submission.verdict,
    core_passed: submission.core.passed,
    core_total: submission.core.total,
    edge_passed: submission.edge.passed,
    edge_total: submission.edge.total,
    mark: submission.mark,
    points: submission.points,
    student_id: submission.studentId ?? '',
    late: submission.late?.toString() ?? '',
    deductions: describeDeductions(submission),
    code_mark: submission.codeMark,
    tests_mark: submission.testsMark,
    adjustment: submission.adjustment?.points,
    comment: submission.adjustment?.comment ?? '',
    ...(submission.tests && testColumns(submission.tests)),
    ...(cross && crossColumns(submission.name, cross)),
    extra_methods: publicMembersOf(submission).join(' '),
    error: submission.error?.message ?? '',
    walls: submission.walls.join(' '),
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
    // A negative number is no formula.
    cast: { number: (value) => ({ value: decimal(value), escape_formulas: false }) },
  });
}

function describeDeductions(report: SubmissionReport): string {
  return ledgerOf(report)
    .map(
      (entry) => `${entry.kind === 'fault' ? entry.deduction.rule : entry.kind} (${signed(entry)})`,
    )
    .join(' ');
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
