import { counts, LAYERS, methodName, METHODS, termsOf, type MethodId } from '@x/atm/contract';
import { publicMembersOf } from '../../judge/mark.js';
import type { SubmissionReport } from '../../judge/report.js';
import { ledgerOf, signed, type Entry } from '../ledger.js';
import { markup, type Markup } from '../markup.js';
import type { Words } from './english.js';
import { anchorOf } from './faults.js';
import { bar } from './parts.js';

const written = (points: number, { language }: Words) =>
  points.toLocaleString(language, { maximumFractionDigits: 2 });
const percent = (share: number, words: Words) => `${written(100 * share, words)}%`;

function headline({ mark, points, maxPoints }: SubmissionReport, words: Words): Markup | false {
  if (mark === undefined || points === undefined) return false;
  return markup`<p class="muted">${words.mark}</p>
<p class="mark">${written(points, words)} <small>/ ${written(maxPoints, words)}${maxPoints !== 100 && ` (${percent(mark, words)})`}</small></p>${bar(mark)}`;
}

function parts(
  { codeMark, testsMark, assignment }: SubmissionReport,
  words: Words,
): Markup | false {
  if (codeMark === undefined || testsMark === undefined) return false;
  const shown = (share: number) => percent(share, words);
  return markup`<p>${words.parts(shown(codeMark), shown(testsMark), shown(termsOf(assignment).testShare))}</p>`;
}

/** The grade, if the report has one, the verdict, and what the teacher said. */
export function summary(report: SubmissionReport, words: Words): Markup {
  const { verdict, rules, strict, adjustment } = report;
  const counted = rules.filter((rule) => counts(rule, strict));
  const passed = counted.filter(({ status }) => status === 'passed');
  return markup`<section class="card summary">${headline(report, words)}
<p><b class="${verdict}">${words.verdicts[verdict]}</b> ${verdict !== 'not-judged' && words.rulesPassed(passed.length, counted.length)}</p>
${parts(report, words)}
${adjustment?.comment && markup`<p class="comment"><b>${words.comment}</b> ${adjustment.comment}</p>`}
</section>`;
}

function reasonOf(
  entry: Entry,
  { rules, notation }: SubmissionReport,
  words: Words,
): Markup | string {
  if (entry.kind !== 'fault') return words.entries[entry.kind];
  const row = rules.findIndex(({ id }) => id === entry.deduction.rule);
  const rule = rules[row]!;
  const nameOf = (id: MethodId) => {
    const { layer } = METHODS[id];
    return `${notation.classNames?.[layer] ?? LAYERS[layer].className}.${methodName(id, notation)}`;
  };
  const blocked = entry.deduction.operations.filter((id) => id !== rule.method).map(nameOf);
  return markup`<a href="#${anchorOf(row)}">${words.describeFault(rule, notation)}</a><br>
<small class="muted">${words.broken} ${rule.description}${blocked.length > 0 && markup` ${words.blocks} <code>${blocked.join(', ')}</code>`}</small>`;
}

/** The way from the full mark to this grade, a line for each step. */
export function ledger(report: SubmissionReport, words: Words): Markup | false {
  const { points, maxPoints, verdict } = report;
  const lines = ledgerOf(report).map(
    (entry) =>
      markup`<li><span>${reasonOf(entry, report, words)}</span><b class="${entry.change < 0 && 'failed'}">${signed(entry, words.language)}</b></li>`,
  );
  if (points === undefined || lines.length === 0) return false;
  return markup`<section><h2>${words.ledger}</h2><ul class="ledger card">
${verdict !== 'not-judged' && markup`<li><span>${words.fullMark}</span><b>${written(maxPoints, words)}</b></li>`}${lines}
<li><b>${words.mark}</b><b>${written(points, words)}</b></li></ul></section>`;
}

/** The public members that the assignment does not allow, and whether they cost anything. */
export function publicMembers(report: SubmissionReport, words: Words): Markup | false {
  const members = publicMembersOf(report);
  const { extraPublic } = termsOf(report.assignment);
  const cost =
    extraPublic > 0 ? words.publicCost(percent(extraPublic, words)) : words.publicCostsNothing;
  return (
    members.length > 0 &&
    markup`<section><h2>${words.entries['public-members']}</h2><p class="muted">${cost}</p><div class="card"><code>${members.join(', ')}</code></div></section>`
  );
}
