import { refuseSurplus } from '../judge/arguments.js';
import { asSuite } from '../judge/parse-report.js';
import type { SuiteReport } from '../judge/suite-report.js';
import { countedOf, tallyByMethod } from '../judge/tests-mark.js';
import {
  asWritten,
  describeTests,
  describeTestsMark,
  headline,
  sectionsOf,
} from './suite-findings.js';

const BAR_WIDTH = 20;

/** The score of a suite as plain text, in paragraphs. The last is the score itself. */
export function formatSuite(suite: SuiteReport): string {
  refuseSurplus('formatSuite', 1, arguments.length);
  const report = asWritten(asSuite(suite));
  const { error, faults, notes } = report;
  if (error) return `The tests were not scored: ${error.message}`;
  const sections = sectionsOf(report).map(({ title, items }) => [
    title,
    ...items.flatMap(({ name, remarks }) => [
      `  ${name}`,
      ...remarks.map((remark) => `    ${remark}`),
    ]),
  ]);
  const methods = tallyByMethod(countedOf(faults));
  const width = Math.max(...methods.map(({ method }) => method.length));
  const table = methods.map(({ method, caught, total }) => {
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * caught) / total)).padEnd(BAR_WIDTH, '░');
    return `  ${method.padEnd(width)}  ${bar}  ${caught}/${total}`;
  });
  return [
    ...sections,
    ...(notes.length > 0 ? [['Notes', notes.join('\n').replace(/^/gm, '  ')]] : []),
    ['Faults caught of those that count, by method', ...table],
    describeTestsMark(report),
    [`${headline(report)} ${describeTests(report)}`],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
