import { formatFault, type RuleResult } from '@x/atm/contract';
import type { ClassReport, SubmissionReport } from '../judge/report.js';
import { ledgerOf, signed } from './ledger.js';
import { describeEntry, describeMark } from './marks.js';
import { markup, type Markup } from './markup.js';
import { describePublicMembers, fraction } from './wording.js';

/** The id of a submission's section, or of a part of it. */
export function anchorOf(row: number, part?: string): string {
  return part ? `s${row}-${part}` : `s${row}`;
}

/** The verdict, in its colour. */
export function verdictBadge({ verdict }: SubmissionReport): Markup {
  return markup`<span class="badge ${verdict}">${verdict.replace('-', ' ')}</span>`;
}

/** Each submission's errors, notes and counterexamples. */
export function details({ submissions }: ClassReport): Markup {
  return markup`<section><h2>Each submission</h2>${submissions.map(section)}</section>`;
}

function section(submission: SubmissionReport, row: number): Markup {
  const { name, verdict, core, edge, error, notes, rules, late, adjustment } = submission;
  const mark = describeMark(submission);
  const said = [...describePublicMembers(submission), ...notes];
  const ledger = ledgerOf(submission).map(
    (entry) => markup`<li><b>${signed(entry)}</b> ${describeEntry(entry)}</li>`,
  );
  const faults = rules
    .filter(({ status, cause }) => status === 'failed' || (status === 'skipped' && !cause))
    .sort((a, b) => a.tier.localeCompare(b.tier));
  return markup`<article class="card" id="${anchorOf(row)}">
<h3>${name} ${verdictBadge(submission)} ${late && markup`<span class="tag">late</span>`} <small class="muted">${mark && `mark ${mark}, `}core ${fraction(core)}, edge ${fraction(edge)}</small></h3>
${ledger.length > 0 && markup`<ul class="changes">${ledger}</ul>`}
${adjustment?.comment && markup`<p class="comment"><b>Your comment:</b> ${adjustment.comment}</p>`}
${said.length > 0 && markup`<ul class="notes">${said.map((note) => markup`<li>${note}</li>`)}</ul>`}
${error && markup`<div class="finding" id="${anchorOf(row, 'error')}"><pre>${error.message}</pre></div>`}
${verdict !== 'not-judged' && faults.map((rule) => finding(rule, row, submission))}
</article>\n`;
}

function finding(rule: RuleResult, row: number, submission: SubmissionReport): Markup {
  const { id, tier, description, counterexample, message, reason } = rule;
  const skipped = submission.rules.filter(({ cause }) => cause === id).map((other) => other.id);
  const evidence = counterexample
    ? markup`<pre>${counterexample.code}</pre>
<dl><dt>Expected</dt><dd>${counterexample.expected}</dd><dt>Actual</dt><dd>${counterexample.actual}</dd></dl>`
    : message
      ? markup`<pre>${message}</pre>`
      : markup`<p>${reason}</p>`;
  return markup`<div class="finding" id="${anchorOf(row, id)}">
<p><b>${formatFault(rule, submission.notation)}</b> <code class="muted">${id}</code> ${tier === 'edge' && markup`<span class="tag">edge</span>`}</p>
<p class="muted">Rule: ${description}</p>
${evidence}
${skipped.length > 0 && markup`<details><summary>Broken or skipped because of this: ${skipped.length}</summary><code>${skipped.join(', ')}</code></details>`}
</div>`;
}
