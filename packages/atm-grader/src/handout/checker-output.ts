import { blocksPass, counts, inPolish, termsOf, type RuleResult } from '@x/atm/contract';
import { faultInPolish, formatFault } from '@x/atm/contract';
import { publicMembersOf } from '../judge/mark.js';
import type { SubmissionReport } from '../judge/report.js';

const ENGLISH = {
  translate: (report: SubmissionReport) => report,
  heading: formatFault,
  rule: 'Rule:',
  expected: 'Expected:',
  actual: 'Actual:  ',
  optional: 'does not count',
  inherited: 'Broken only because of this, at no further cost:',
  skipped: 'Not judged until this is mended:',
  publicMembers: 'Public members outside the interfaces',
  tests: (share: string) =>
    `Your tests earn ${share} of the final mark. Only your teacher's grader scores them.`,
  passed: 'PASSED',
  failed: 'FAILED',
  summary: (kept: number, total: number) => `${kept} of ${total} rules kept, mark for the code`,
};

const POLISH: typeof ENGLISH = {
  translate: inPolish,
  heading: faultInPolish,
  rule: 'Reguła:',
  expected: 'Oczekiwano:',
  actual: 'Otrzymano: ',
  optional: 'nie liczy się do oceny',
  inherited: 'Złamane tylko przez ten błąd, bez dodatkowej straty punktów:',
  skipped: 'Nieoceniane do czasu poprawienia tego błędu:',
  publicMembers: 'Składowe publiczne spoza interfejsów',
  tests: (share) => `Twoje testy dają ${share} oceny końcowej. Ocenia je dopiero osoba prowadząca.`,
  passed: 'ZALICZONE',
  failed: 'NIEZALICZONE',
  summary: (kept, total) => `spełnione reguły: ${kept} z ${total}, ocena za kod`,
};

/** The ids that are named of the rules that one fault takes with it. */
const IDS_SHOWN = 6;

// Rounded down, so that only a full mark shows 100%.
const percent = (share: number) => `${Math.floor(share * 100 + 1e-9)}%`;

function describe(fault: RuleResult, report: SubmissionReport, words: typeof ENGLISH): string {
  const { id, description, counterexample: example, message } = fault;
  const caused = (['inherited', 'skipped'] as const).map((status) => {
    const ids = report.rules
      .filter((rule) => rule.cause === id && rule.status === status)
      .map((rule) => rule.id);
    const more = ids.length > IDS_SHOWN ? ` (+${ids.length - IDS_SHOWN})` : '';
    return ids.length > 0 && `${words[status]} ${ids.slice(0, IDS_SHOWN).join(', ')}${more}`;
  });
  const body = [
    `${words.heading(fault, report.notation)}\n${words.rule} ${description}`,
    example?.code.replace(/^/gm, '    ') ?? message,
    example && `${words.expected} ${example.expected}\n${words.actual} ${example.actual}`,
    caused.filter(Boolean).join('\n'),
  ];
  const head = counts(fault, report.strict) ? `✕ ${id}` : `! ${id} (${words.optional})`;
  return `${head}\n${body
    .filter(Boolean)
    .join('\n\n')
    .replace(/^(?=.)/gm, '  ')}`;
}

/** What the starter's checker prints for code that was judged: each fault, then the verdict. */
export function formatCheck(given: SubmissionReport, lang: 'en' | 'pl'): string {
  const words = lang === 'pl' ? POLISH : ENGLISH;
  const report = words.translate(given);
  const { rules, strict, error, notes, passed, mark, assignment } = report;
  const { testShare, extraPublic } = termsOf(assignment);
  const counted = rules.filter((rule) => counts(rule, strict));
  const kept = counted.filter((rule) => !blocksPass(rule, strict));
  const faults = rules
    .filter(({ status }) => status === 'failed')
    .sort((a, b) => a.tier.localeCompare(b.tier));
  const members = publicMembersOf(report);
  const cost = extraPublic > 0 ? `−${percent(extraPublic)}` : words.optional;
  const blocks = [
    error?.message,
    ...faults.map((fault) => describe(fault, report, words)),
    members.length > 0 && `${words.publicMembers} (${cost}): ${members.join(', ')}`,
    ...notes,
    testShare > 0 && words.tests(percent(testShare)),
    `${passed ? words.passed : words.failed}: ${words.summary(kept.length, counted.length)} ${percent(mark!)}`,
  ];
  return blocks.filter(Boolean).join('\n\n');
}
