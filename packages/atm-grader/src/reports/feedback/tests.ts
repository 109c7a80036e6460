import type { Assignment } from '@x/atm/contract';
import type { SuiteReport, TestResult } from '../../judge/suite-report.js';
import { markup, type Markup } from '../markup.js';
import type { Words } from './english.js';
import { bar, explain, folded, quoted } from './parts.js';
import { withoutPaths } from './paths.js';

function weakness({ name, status, assumes, reason }: TestResult, words: Words): Markup[] {
  if (status === 'fair') return [];
  return [
    markup`<code>${withoutPaths(name)}</code> ${words.testStatuses[status]}. ${assumes.map(words.assumes).join(' ')}
${reason !== undefined && quoted(reason)}`,
  ];
}

function findings(suite: SuiteReport, assignment: Assignment | undefined, words: Words): Markup {
  const { caught, total, methods, faults, tests } = suite;
  const missed = faults
    .filter(({ status }) => status !== 'caught')
    .map(
      (fault) =>
        markup`<code class="muted">${fault.method}</code> ${words.describeMutant(fault, assignment)}${fault.status === 'crashed' && ` (${words.crashed})`}`,
    );
  return markup`<h3>${words.caught(caught, total)}</h3><p class="muted">${words.testsMethod}</p>
<ul class="methods">${methods.map((one) => markup`<li><code>${one.method}</code>${bar(one.caught / one.total)}<b>${one.caught}/${one.total}</b></li>`)}</ul>
${folded(words.missed, missed)}
${folded(
  words.weakTests,
  tests.flatMap((test) => weakness(test, words)),
)}`;
}

/** The score of the student's own tests, and how to raise it. */
export function testScore(
  suite: SuiteReport,
  assignment: Assignment | undefined,
  words: Words,
): Markup {
  return markup`<section><h2>${words.tests}</h2><div class="card">
${suite.error ? explain(suite.error, words) : findings(suite, assignment, words)}</div></section>`;
}
