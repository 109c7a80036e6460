import { refuseSurplus } from '../judge/arguments.js';
import { asClass } from '../judge/parse-report.js';
import type { ClassReport, Report, SubmissionReport } from '../judge/report.js';
import { crossMatrix } from './html-cross.js';
import { details } from './html-details.js';
import { matrix } from './html-matrix.js';
import { STYLE } from './html-style.js';
import { suites } from './html-suites.js';
import { Markup, markup } from './markup.js';
import { wallsOf } from './wording.js';

const COMMONEST_SHOWN = 8;

// A cell links to its explanation below. With scripts on, that opens in a dialog instead.
const SCRIPT = `
const dialog = document.querySelector('dialog');
document.querySelector('main').addEventListener('click', (event) => {
  const link = event.target.closest('td a');
  if (!link) return;
  event.preventDefault();
  const explanation = document.getElementById(link.hash.slice(1)).cloneNode(true);
  explanation.removeAttribute('id');
  dialog.querySelector('h2').textContent = link.closest('tr').querySelector('th').textContent;
  dialog.querySelector('div').replaceChildren(explanation);
  dialog.showModal();
});
dialog.addEventListener('click', (event) => event.target === dialog && dialog.close());
`;

/** One self-contained page: the commonest faults, students × rules, and every counterexample. */
export function formatHtml(report: Report): string {
  refuseSurplus('formatHtml', 1, arguments.length);
  const whole = asClass(report);
  const { submissions, seed, strict, ignored, contractVersion, assignment } = whole;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ATM contract report</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<h1>ATM contract report</h1>
<p class="muted">Seed ${seed}, contract version ${contractVersion}. Sandbox: ${wallsOf(submissions).join(', ') || 'none'}. ${strict ? 'Core and edge rules decide the verdict.' : 'Core rules decide the verdict; edge rules are only reported.'}</p>
${assignment && markup`<details><summary>The assignment</summary><pre>${JSON.stringify(assignment, null, 2)}</pre></details>`}
${ignored.length > 0 && markup`<details><summary>Not submissions: ${ignored.length}</summary><pre>${ignored.join('\n')}</pre></details>`}
${totals(submissions)}
</header>
<main>
${submissions.length > 1 && commonestFaults(whole)}
${matrix(whole)}
${suites(whole)}
${crossMatrix(whole)}
${details(whole)}
</main>
<dialog aria-labelledby="dialog-title"><form method="dialog"><h2 id="dialog-title">Submission</h2><button>Close</button></form><div></div></dialog>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}

function totals(submissions: SubmissionReport[]): Markup {
  const tiles = (['passed', 'failed', 'not-judged'] as const).map((verdict) => {
    const count = submissions.filter((submission) => submission.verdict === verdict).length;
    return markup`<li class="card"><b class="${verdict}">${count}</b> ${verdict.replace('-', ' ')}</li>`;
  });
  return markup`<ul class="totals"><li class="card"><b>${submissions.length}</b> in all</li>${tiles}</ul>`;
}

function commonestFaults({ faults, submissions }: ClassReport): Markup {
  const coreFirst = faults.toSorted((a, b) => a.tier.localeCompare(b.tier));
  const items = coreFirst.slice(0, COMMONEST_SHOWN).map(({ id, tier, description, count }) => {
    const percent = Math.round((100 * count) / submissions.length);
    return markup`<li><span>${description} <code class="muted">${id}</code> ${tier === 'edge' && markup`<span class="tag">edge</span>`}</span>
<span class="bar ${tier}"><i style="width:${percent}%"></i></span><b>${count} of ${submissions.length}</b></li>`;
  });
  return markup`<section><h2>Commonest faults</h2>
${items.length > 0 ? markup`<ol class="faults card">${items}</ol>` : markup`<p>No rule was seen broken.</p>`}</section>`;
}
