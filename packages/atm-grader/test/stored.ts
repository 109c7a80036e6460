import { readFileSync } from 'node:fs';
import { RULES } from '@x/atm/contract';
import { parseReport } from '../src/index.js';

/** A stored report, as text. */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

export const OLDEST = parseReport(fixture('class-v1.json'));
export const [PASSED, FAILED, NOT_JUDGED] = OLDEST.submissions;

/** A report out of 20 points, in which the first rules about methods have failed at these costs. */
export function costing(...costs) {
  const mark = 1 - costs.reduce((sum, cost) => sum + cost, 0);
  const counterexample = { code: 'new Account();', expected: '0', actual: '100' };
  const rules = RULES.filter(({ method }) => method).map((rule, row) =>
    row < costs.length
      ? { ...rule, status: 'failed', harm: 'money', counterexample }
      : { ...rule, status: 'passed' },
  );
  return {
    ...FAILED,
    mark,
    points: Math.round(2000 * mark) / 100,
    maxPoints: 20,
    extraMethods: [],
    rules,
    deductions: costs.map((cost, row) => ({
      rule: rules[row].id,
      harm: 'money',
      cost,
      operations: [rules[row].method],
    })),
  };
}

/** What a reader sees of a page. */
export const textOf = (html) =>
  html
    .slice(html.indexOf('<body>'))
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ');
