import { formatFault } from '@x/atm/contract';
import type { SubmissionReport } from '../../judge/report.js';
import type { GraderErrorCode } from '../../process/error.js';

const NOT_YOURS = 'The grader could not do its work. That is no fault of yours: tell your teacher.';

const ERRORS: Partial<Record<GraderErrorCode, string>> = {
  'compile-error': 'The code does not compile.',
  'no-implementation': 'The classes of the account, the card and the ATM were not found.',
  'no-tests': 'No tests were found.',
  'not-found': 'No work was found.',
  unreadable: 'The files that you handed in could not be read.',
  'limit-exceeded': 'The work is too large, or takes too long.',
  'start-failed': 'The program stopped or hung as it started.',
  'needs-library': 'The code needs a library that the grader does not have.',
  'needs-newer-jdk': 'The code needs a newer Java than the grader has.',
  'needs-trust': 'The code tries something that the grader does not allow, such as opening a file.',
  'not-own-work': "The classes come from the grader's own package, and were not written by you.",
};

/** The words of the page. */
export const ENGLISH = {
  language: 'en',
  title: 'ATM assignment: feedback',
  late: 'handed in late',
  mark: 'Your mark',
  verdicts: {
    passed: 'Your code passes every rule that counts.',
    failed: 'Your code does not pass every rule.',
    'not-judged': 'Your work could not be run, so it was not judged.',
  },
  rulesPassed: (passed: number, total: number) => `Rules passed: ${passed} of ${total}.`,
  whyNotJudged: 'Why it was not judged',
  partNotRun: 'What could not be counted',
  errors: ERRORS,
  notYours: NOT_YOURS,
  parts: (code: string, tests: string, share: string) =>
    `Your code earned ${code}, and your tests ${tests}. The tests are ${share} of the mark.`,
  comment: "Your teacher's comment:",
  ledger: 'How the mark was made',
  entries: {
    'not-own-work': 'The code is not your own',
    'public-members': 'Public members outside the interfaces',
    tests: 'Faults that your tests do not catch',
    adjustment: "Your teacher's adjustment",
  },
  broken: 'Broken rule:',
  blocks: 'It also stops',
  fullMark: 'Full mark',
  faults: 'What went wrong',
  howToRead:
    'Each example is a short run that shows the fault. Its last line is the one that went wrong.',
  hardening: 'Worth mending too',
  hardeningCostsNothing: 'These faults show only on unusual input. They did not lower your mark.',
  expected: 'Expected',
  actual: 'Your code gave',
  inherited: 'Rules that are broken only because of this, at no further cost',
  skipped: 'Rules that could not be judged because of this',
  passedRules: 'Rules that you passed',
  publicCostsNothing: 'The assignment allows none. They are not part of the mark above.',
  publicCost: (cost: string) =>
    `The assignment allows none. Together they cost ${cost} of the mark for your code.`,

  translate: (report: SubmissionReport) => report,
  describeFault: formatFault,
};

/** What a language must give. */
export type Words = typeof ENGLISH;
