import { termsOf, type Deduction } from '@x/atm/contract';
import { roundPoints } from '../judge/mark.js';
import type { SubmissionReport } from '../judge/report.js';

type Reason =
  | { kind: 'fault'; deduction: Deduction }
  | { kind: 'not-own-work' | 'public-members' | 'tests' | 'adjustment' };

/** One step from the full mark to the grade. `change` is in points, and negative for a loss. */
export type Entry = Reason & { change: number };

/** The way from the full mark to the points, or from 0 for work that was not judged. The changes add up. */
export function ledgerOf(report: SubmissionReport): Entry[] {
  const { points, maxPoints, adjustment, verdict } = report;
  if (points === undefined) return [];
  const earned = adjustment ? (adjustment.earned ?? 0) : points;
  const losses = verdict === 'not-judged' ? [] : lossesOf(report);
  // What is left is rounded, and not each cost, so that the column adds up.
  let share = 1;
  let left = maxPoints;
  const entries = losses.map(({ cost, ...reason }, index): Entry => {
    const before = left;
    share -= cost;
    left = index === losses.length - 1 ? earned : Math.max(earned, roundPoints(share * maxPoints));
    return { ...reason, change: roundPoints(left - before) };
  });
  if (adjustment?.points === undefined) return entries;
  return [...entries, { kind: 'adjustment', change: roundPoints(points - earned) }];
}

/** Each as a part of the full mark. */
function lossesOf(report: SubmissionReport): (Reason & { cost: number })[] {
  const { deductions, extraPublicCost, testsMark = 1, error, assignment } = report;
  const { testShare } = termsOf(assignment);
  const codeShare = report.testsMark === undefined ? 1 : 1 - testShare;
  const others = [
    { kind: 'not-own-work', cost: error?.code === 'not-own-work' ? codeShare : 0 },
    { kind: 'public-members', cost: extraPublicCost * codeShare },
    { kind: 'tests', cost: (1 - testsMark) * testShare },
  ] as const;
  return [
    ...deductions.map((deduction) => ({
      kind: 'fault' as const,
      deduction,
      cost: deduction.cost * codeShare,
    })),
    ...others.filter(({ cost }) => cost > 0),
  ];
}

/** `−2.5` or `+1`, in a language's way of writing numbers. */
export function signed({ kind, change }: Entry, language = 'en'): string {
  const isGain = change > 0 || (change === 0 && kind === 'adjustment');
  return (isGain ? '+' : '−') + Math.abs(change).toLocaleString(language, { useGrouping: false });
}
