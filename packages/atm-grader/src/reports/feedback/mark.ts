import { counts, LAYERS, METHODS, type MethodId } from '@x/atm/contract';
import type { SubmissionReport } from '../../judge/report.js';
import { markup, type Markup } from '../markup.js';
import type { Words } from './english.js';
import { anchorOf } from './faults.js';
import { bar } from './parts.js';

const written = (points: number, { language }: Words) =>
  points.toLocaleString(language, { maximumFractionDigits: 2 });

function headline(report: SubmissionReport, words: Words): Markup | false {
  const { mark, points, maxPoints = 100 } = report;
  if (mark === undefined || points === undefined) return false;
  const percent = maxPoints !== 100 && ` (${written(100 * mark, words)}%)`;
  return markup`<p class="muted">${words.mark}</p>
<p class="mark">${written(points, words)} <small>/ ${written(maxPoints, words)}${percent}</small></p>${bar(mark)}`;
}

/** The points, if the report has them, and the verdict. */
export function summary(report: SubmissionReport, words: Words): Markup {
  const { verdict, rules, strict } = report;
  const counted = rules.filter((rule) => counts(rule, strict));
  const passed = counted.filter(({ status }) => status === 'passed');
  return markup`<section class="card summary">${headline(report, words)}
<p><b class="${verdict}">${words.verdicts[verdict]}</b> ${verdict !== 'not-judged' && words.rulesPassed(passed.length, counted.length)}</p>
</section>`;
}

const nameOf = (id: MethodId) => `${LAYERS[METHODS[id].layer].className}.${METHODS[id].name}`;

/** The way from the full mark to this one, a fault a line. */
export function deductions(report: SubmissionReport, words: Words): Markup | false {
  const { deductions = [], rules, points, maxPoints = 100 } = report;
  if (points === undefined || deductions.length === 0) return false;
  // What is left is rounded, and not each cost, so that the column adds up.
  let share = 1;
  let left = maxPoints;
  const lines = deductions.map((deduction, index) => {
    const before = left;
    share -= deduction.cost;
    const rounded = Math.round(100 * share * maxPoints) / 100;
    left = index === deductions.length - 1 ? points : Math.max(points, rounded);
    const row = rules.findIndex(({ id }) => id === deduction.rule);
    const methods = deduction.operations.map(nameOf).join(', ');
    return markup`<li><span><a href="#${anchorOf(row)}">${rules[row]?.description}</a><br>
<small class="muted">${methods && markup`<code>${methods}</code>: `}${words.describeHarm(deduction)}</small></span><b class="failed">−${written(before - left, words)}</b></li>`;
  });
  return markup`<section><h2>${words.deductions}</h2><p class="muted">${words.deductionsLead}</p><ul class="ledger card">
<li><span>${words.fullMark}</span><b>${written(maxPoints, words)}</b></li>${lines}
<li><b>${words.mark}</b><b>${written(points, words)}</b></li></ul></section>`;
}
