import { blocksPass, counts, formatResult, inPolish, type RuleResult } from '@x/atm/contract';
import type { SubmissionReport } from '../judge/report.js';

const WORDS = {
  en: {
    expected: 'Expected:',
    actual: 'Actual:  ',
    optional: 'does not count',
    extraMethods: 'Public methods outside the interfaces',
    passed: 'PASSED',
    failed: 'FAILED',
    summary: (kept: number, total: number) => `${kept} of ${total} rules kept, mark`,
  },
  pl: {
    expected: 'Oczekiwano:',
    actual: 'Otrzymano: ',
    optional: 'nie liczy się do oceny',
    extraMethods: 'Metody publiczne spoza interfejsów',
    passed: 'ZALICZONE',
    failed: 'NIEZALICZONE',
    summary: (kept: number, total: number) => `spełnione reguły: ${kept} z ${total}, ocena`,
  },
};

function describe(rule: RuleResult, words: (typeof WORDS)['en']): string {
  if (!rule.counterexample) return formatResult(rule);
  const { code, expected, actual } = rule.counterexample;
  const calls = code.replace(/^/gm, '    ');
  return `${rule.description}\n\n${calls}\n\n${words.expected} ${expected}\n${words.actual} ${actual}`;
}

/** What the starter's checker prints: each broken rule with its calls, then the verdict. */
export function formatCheck(given: SubmissionReport, lang: keyof typeof WORDS): string {
  const report = lang === 'pl' ? inPolish(given) : given;
  const { rules, strict, error, extraMethods, notes, passed, mark = 0 } = report;
  const words = WORDS[lang];
  const show = (rule: RuleResult) =>
    (counts(rule, strict) ? `✕ ${rule.id}\n` : `! ${rule.id} (${words.optional})\n`) +
    describe(rule, words).replace(/^(?=.)/gm, '  ');

  const counted = rules.filter((rule) => counts(rule, strict));
  const kept = counted.filter((rule) => !blocksPass(rule, strict));
  const failed = rules.filter(({ status }) => status === 'failed');
  // Rounded down, so that only a pass shows 100%.
  const percent = Math.floor(mark * 100 + 1e-9);
  const blocks = [
    error?.message,
    ...failed.toSorted((a, b) => a.tier.localeCompare(b.tier)).map(show),
    extraMethods.length > 0 && `${words.extraMethods}: ${extraMethods.join(', ')}`,
    ...notes,
    `${passed ? words.passed : words.failed}: ${words.summary(kept.length, counted.length)} ${percent}%`,
  ];
  return blocks.filter(Boolean).join('\n\n');
}
