import { formatDeduction, type Deduction } from '@x/atm/contract';
import type { SubmissionReport } from '../judge/report.js';

/** Points, to the hundredth. */
export const roundPoints = (points: number): number => Math.round(100 * points) / 100;

/** `0.85 (17 of 20 points)`, or nothing for a submission that has no mark. */
export function describeMark({ mark, points, maxPoints }: SubmissionReport): string | undefined {
  if (mark === undefined) return undefined;
  const shown = mark.toFixed(2);
  return points === undefined ? shown : `${shown} (${points} of ${maxPoints} points)`;
}

/** What a fault cost: `−3`. */
export function describeCost({ cost }: Deduction, { maxPoints = 100 }: SubmissionReport): string {
  return `−${roundPoints(cost * maxPoints)}`;
}

/** The mark, then a line for each fault that took from it. It is empty if there is no mark. */
export function formatMark(report: SubmissionReport): string {
  const { deductions = [] } = report;
  const costs = deductions.map((deduction) => describeCost(deduction, report));
  const width = Math.max(...costs.map(({ length }) => length));
  const lines = deductions.map(
    (deduction, index) =>
      `  ${costs[index]!.padStart(width)}  ${deduction.rule}: ${formatDeduction(deduction)}`,
  );
  const mark = describeMark(report);
  return mark === undefined ? '' : [`Mark: ${mark}`, ...lines].join('\n');
}
