import type { SuiteReport } from '../judge/suite-report.js';
import { describeTests, headline, sectionsOf } from './suite-findings.js';

const BAR_WIDTH = 20;

/** The score of a suite as plain text, in paragraphs. The last is the score itself. */
export function formatSuite(report: SuiteReport): string {
  const { error, methods, notes } = report;
  if (error) return `The tests were not scored: ${error.message}`;
  const sections = sectionsOf(report).map(({ title, items }) => [
    title,
    ...items.flatMap(({ name, remarks }) => [
      `  ${name}`,
      ...remarks.map((remark) => `    ${remark}`),
    ]),
  ]);
  const width = Math.max(...methods.map(({ method }) => method.length));
  const table = methods.map(({ method, caught, total }) => {
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * caught) / total)).padEnd(BAR_WIDTH, '░');
    return `  ${method.padEnd(width)}  ${bar}  ${caught}/${total}`;
  });
  return [
    ...sections,
    ...(notes.length > 0 ? [['Notes', notes.join('\n').replace(/^/gm, '  ')]] : []),
    ['Faults caught, by method', ...table],
    [`${headline(report)} ${describeTests(report)}`],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
