import type { RuleResult } from '@x/atm/contract';
import type { ClassReport, SubmissionReport } from '../judge/report.js';
import { anchorOf, verdictBadge } from './html-details.js';
import { markup, type Markup } from './markup.js';
import { fraction } from './wording.js';

const SYMBOLS = { passed: '✓', failed: '✕', inherited: '↳', skipped: '?', 'not-applicable': '–' };

/** Students × rules. A cell that is not a pass links to its explanation. */
export function matrix({ submissions, faults }: ClassReport): Markup {
  const broken = new Set(faults.map(({ id }) => id));
  const quiet = ({ id }: RuleResult) => !broken.has(id) && ' quiet';
  const hasMarks = submissions.some(({ mark }) => mark !== undefined);
  const heads = submissions[0]!.rules.map(
    (rule) =>
      markup`<th scope="col" class="rule${quiet(rule)}" title="${rule.description}"><span>${rule.id}${rule.tier === 'edge' && markup` <i>edge</i>`}</span></th>`,
  );
  const rows = submissions.map((submission, row) => {
    const cells = submission.rules.map(
      (rule) =>
        markup`<td class="${rule.status} ${rule.tier}${quiet(rule)}">${symbol(submission, row, rule)}</td>`,
    );
    return markup`<tr><th scope="row"><a href="#${anchorOf(row)}">${submission.name}</a></th>
<td class="sum${hasMarks && ' wide'}">${verdictBadge(submission)}</td>${hasMarks && markup`<td class="sum">${submission.mark?.toFixed(2) ?? '–'}</td><td class="sum wide">${submission.points ?? '–'}</td>`}<td class="sum wide">${fraction(submission.core)}</td><td class="sum wide">${fraction(submission.edge)}</td>${cells}</tr>\n`;
  });
  return markup`<section><h2 id="matrix-title">Who broke which rule</h2>
<div class="legend">
<span><b class="passed">${SYMBOLS.passed}</b> passed</span>
<span><b class="failed core">${SYMBOLS.failed}</b> failed</span>
<span><b class="failed edge">${SYMBOLS.failed}</b> failed an edge rule</span>
<span><b class="inherited">${SYMBOLS.inherited}</b> broken by another fault</span>
<span><b class="skipped">${SYMBOLS.skipped}</b> skipped</span>
<span><b class="not-applicable">${SYMBOLS['not-applicable']}</b> not applicable</span>
<label><input type="checkbox" id="all-rules"${broken.size === 0 && ' checked'}> Show the rules that nobody broke</label>
</div>
<div class="matrix card" role="group" aria-labelledby="matrix-title" tabindex="0"><table>
<thead><tr><th scope="col">Submission</th><th scope="col"${hasMarks && markup` class="wide"`}>Verdict</th>${hasMarks && markup`<th scope="col">Mark</th><th scope="col" class="wide">Points</th>`}<th scope="col" class="wide">Core</th><th scope="col" class="wide">Edge</th>${heads}</tr></thead>
<tbody>${rows}</tbody></table></div>
<p class="muted">Choose a marked cell to see the calls that break the rule, or the fault behind it.</p></section>`;
}

function symbol({ verdict }: SubmissionReport, row: number, rule: RuleResult): Markup | string {
  const { id, status, cause } = rule;
  if (status === 'passed' || status === 'not-applicable') return SYMBOLS[status];
  const explanation = verdict === 'not-judged' ? 'error' : (cause ?? id);
  const label = cause ? `${status} because of ${cause}` : status;
  return markup`<a href="#${anchorOf(row, explanation)}" title="${id}: ${label}" aria-label="${label}">${SYMBOLS[status]}</a>`;
}
