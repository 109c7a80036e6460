import type { ClassReport } from '../judge/report.js';
import type { CrossRun } from '../judge/suite-report.js';
import { markup, type Markup } from './markup.js';

const FAILURES_SHOWN = 10;

/** Tests × implementations. A cell counts the tests that fail, and opens the list of them. */
export function crossMatrix({ cross, submissions }: ClassReport): Markup | false {
  if (!cross) return false;
  const columns = submissions.filter(({ verdict }) => verdict !== 'not-judged');
  const heads = columns.map(
    ({ name }) => markup`<th scope="col" class="rule"><span>${name}</span></th>`,
  );
  const explanations: Markup[] = [];

  function cell(run: CrossRun | undefined): Markup {
    if (!run) return markup`<td class="not-applicable">–</td>`;
    const { failures, total } = run;
    if (failures.length === 0) return markup`<td class="passed">✓</td>`;
    const id = `cross-${explanations.length}`;
    explanations.push(explain(run, id));
    const tier = failures.some(({ fair }) => fair) ? 'core' : 'edge';
    const count = tier === 'core' ? failures.length : `(${failures.length})`;
    return markup`<td class="failed ${tier}"><a href="#${id}" title="${failures.length} of ${total} tests fail">${count}</a></td>`;
  }

  const rows = [...new Set(cross.map(({ tests }) => tests))].map((author) => {
    const runs = cross.filter(({ tests }) => tests === author);
    const cells = columns.map(({ name }) => cell(runs.find((run) => run.implementation === name)));
    return markup`<tr><th scope="row">${author}</th>${cells}</tr>\n`;
  });
  const table = markup`<div class="legend">
<span><b class="passed">✓</b> all pass</span>
<span><b class="failed core">3</b> fail, a fair test among them</span>
<span><b class="failed edge">(3)</b> fail, all of them unfair</span>
<span><b class="not-applicable">–</b> not run, as on a card of the other edition</span>
</div>
<div class="matrix card" role="group" aria-labelledby="cross-title" tabindex="0"><table>
<thead><tr><th scope="col">Tests of ↓, run on →</th>${heads}</tr></thead>
<tbody>${rows}</tbody></table></div>
<p class="muted">Choose a number to see which tests fail.</p>
<div class="on-demand">${explanations}</div>`;
  return markup`<section><h2 id="cross-title">Everyone's tests on everyone's code</h2>
${rows.length > 0 ? table : markup`<p>No suite could be run on any implementation.</p>`}</section>`;
}

function explain({ implementation, total, failures }: CrossRun, id: string): Markup {
  const items = failures
    .toSorted((a, b) => Number(b.fair) - Number(a.fair))
    .slice(0, FAILURES_SHOWN)
    .map(
      ({ test, fair, reason }) =>
        markup`<li>${test} ${!fair && markup`<span class="tag">unfair</span>`}<ul><li>${reason}</li></ul></li>`,
    );
  const more = failures.length - items.length;
  return markup`<div class="finding" id="${id}"><p><b>${failures.length} of ${total} tests fail on the code of ${implementation}.</b></p>
<ul class="findings">${items}${more > 0 && markup`<li>and ${more} more</li>`}</ul></div>\n`;
}
