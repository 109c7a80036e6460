import { counts, type RuleResult } from '@x/atm/contract';
import type { SubmissionReport } from '../../judge/report.js';
import { markup, type Markup } from '../markup.js';
import type { Words } from './english.js';
import { folded, quoted } from './parts.js';
import { withoutPaths } from './paths.js';

/** The id of the part of the page about the rule at this place in the report. */
export const anchorOf = (row: number): string => `rule-${row}`;

function fault(rule: RuleResult, { rules, notation }: SubmissionReport, words: Words): Markup {
  const { id, description, counterexample, message = rule.reason } = rule;
  const caused = (status: RuleResult['status']) =>
    rules
      .filter((other) => other.cause === id && other.status === status)
      .map((other) => other.description);
  const evidence = counterexample
    ? markup`${quoted(counterexample.code)}
<dl><dt>${words.expected}</dt><dd>${counterexample.expected}</dd><dt>${words.actual}</dt><dd>${withoutPaths(counterexample.actual)}</dd></dl>`
    : message !== undefined && quoted(message);
  return markup`<article class="card" id="${anchorOf(rules.indexOf(rule))}">
<h3>${words.describeFault(rule, notation)}</h3>
<p class="muted">${words.broken} ${description} <code>${id}</code></p>
${evidence}
${folded(words.inherited, caused('inherited'))}
${folded(words.skipped, caused('skipped'))}
</article>\n`;
}

/** The broken rules that count, the dearest first; those that do not; and the rules that passed. */
export function faults(report: SubmissionReport, words: Words): Markup {
  const { rules, strict, error, deductions } = report;
  const costOf = ({ id }: RuleResult) => deductions.find(({ rule }) => rule === id)?.cost ?? 0;
  const broken = rules
    .filter(
      ({ status, cause }) => status === 'failed' || (status === 'skipped' && !cause && !error),
    )
    .sort((a, b) => costOf(b) - costOf(a));
  const section = (title: string, lead: string, counted: boolean) => {
    const shown = broken.filter((rule) => counts(rule, strict) === counted);
    return (
      shown.length > 0 &&
      markup`<section><h2>${title}</h2><p class="muted">${lead}</p>${shown.map((rule) => fault(rule, report, words))}</section>`
    );
  };
  const passed = rules.filter((rule) => rule.status === 'passed' && counts(rule, strict));
  return markup`${section(words.faults, words.howToRead, true)}
${section(words.hardening, words.hardeningCostsNothing, false)}
${folded(
  words.passedRules,
  passed.map(({ description }) => description),
)}`;
}
