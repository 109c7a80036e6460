import { termsOf, type Assignment } from '@x/atm/contract';
import { wordAssumption } from '../../judge/assumption.js';
import type { FaultResult, SuiteReport, TestResult } from '../../judge/suite-report.js';
import { countedOf, meanShare, tally, tallyByMethod } from '../../judge/tests-mark.js';
import { markup, type Markup } from '../markup.js';
import { asWritten, group, percent } from '../suite-findings.js';
import type { Words } from './english.js';
import { bar, explain, folded, quoted } from './parts.js';
import { withoutPaths } from './paths.js';
import { testsWordsIn, type TestsWords } from './tests-words.js';

const nameOf = ({ name }: TestResult) => markup`<code>${withoutPaths(name)}</code>`;

function why({ reason, reasonCode }: Pick<TestResult, 'reason' | 'reasonCode'>, words: TestsWords) {
  return reasonCode ? words.reasons[reasonCode] : reason !== undefined && quoted(reason);
}

function score(suite: SuiteReport, assignment: Assignment | undefined, words: TestsWords): Markup {
  const { faults, mark, untested } = suite;
  const { testShare, testTarget } = termsOf(assignment);
  const { caught, total } = tally(countedOf(faults));
  const weight =
    testShare > 0
      ? words.counted(percent(meanShare(faults)), percent(testTarget), percent(mark!))
      : words.notCounted;
  const methods = tallyByMethod(countedOf(faults)).map(
    (one) =>
      markup`<li><code>${one.method}</code>${bar(one.caught / one.total)}<b>${one.caught}/${one.total}</b></li>`,
  );
  const names = untested.map((method, at) => markup`${at > 0 && ', '}<code>${method}</code>`);
  return markup`<h3>${words.caught(caught, total)}</h3><p class="muted">${words.method} ${weight}</p>
<ul class="methods">${methods}</ul>
${names.length > 0 && markup`<p><b>${words.untested}</b> ${names}</p>`}`;
}

function missed(faults: FaultResult[], assignment: Assignment | undefined, words: TestsWords) {
  const list = (counts: boolean) =>
    faults
      .filter((fault) => fault.status !== 'caught' && fault.counts === counts)
      .map(
        (fault) =>
          markup`<code class="muted">${fault.method}</code> ${words.describe(fault, assignment)}${fault.status === 'crashed' && ` (${words.crashed})`}`,
      );
  return markup`${folded(words.missed, list(true))}${folded(words.missedFreely, list(false))}`;
}

/** One line for each assumption, the commonest first, which opens to the tests that make it. */
function unfair(tests: TestResult[], words: TestsWords): Markup | false {
  const groups = group(
    tests.flatMap((test) =>
      test.assumptions.map((each) => [wordAssumption(each, words.assumption), test] as const),
    ),
  ).sort(([, a], [, b]) => b.length - a.length);
  const lines = groups.map(([assumption, own]) =>
    folded(
      words.assumes(assumption),
      own.map((test) => markup`${nameOf(test)}${!test.scored && ` (${words.notScored})`}`),
    ),
  );
  return lines.length > 0 && markup`<p><b>${words.unfair}</b></p>${lines}`;
}

function unscored(tests: TestResult[], words: TestsWords): (Markup | false)[] {
  // For the others, the status says it all.
  const hasReason = ({ status }: TestResult) => status !== 'unstable' && status !== 'skipped';
  return Object.entries(words.statuses).map(([status, title]) =>
    folded(
      title,
      tests
        .filter((test) => test.status === status)
        .map((test) => markup`${nameOf(test)} ${hasReason(test) && why(test, words)}`),
    ),
  );
}

/** The score of the student's own tests, and how to raise it. */
export function testScore(
  given: SuiteReport,
  assignment: Assignment | undefined,
  page: Words,
): Markup {
  const words = testsWordsIn(page.language);
  const suite = asWritten(given);
  const { error, faults, tests, leftOut } = suite;
  const findings = !error
    ? markup`${score(suite, assignment, words)}
${missed(faults, assignment, words)}
${unscored(tests, words)}
${unfair(tests, words)}`
    : error.code === 'no-tests'
      ? markup`<p><b>${page.errors['no-tests']}</b></p>`
      : explain(error, page);
  const files = leftOut.map(
    (one) => markup`<code>${withoutPaths(one.file)}</code> ${why(one, words)}`,
  );
  return markup`<section><h2>${words.title}</h2><div class="card">
${findings}
${folded(words.leftOut, files)}</div></section>`;
}
