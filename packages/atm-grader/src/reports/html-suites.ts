import type { ClassReport } from '../judge/report.js';
import type { SuiteReport } from '../judge/suite-report.js';
import { countedOf, tallyByMethod } from '../judge/tests-mark.js';
import { anchorOf } from './html-details.js';
import { markup, type Markup } from './markup.js';
import {
  asWritten,
  describeTests,
  describeTestsMark,
  headline,
  percentOf,
  sectionsOf,
} from './suite-findings.js';

/** Each submission's score for its tests, which opens to all that was found. */
export function suites({ submissions }: ClassReport): Markup | false {
  const rows = submissions.flatMap(({ tests }, row) => (tests ? suite(asWritten(tests), row) : []));
  return (
    rows.length > 0 &&
    markup`<section><h2>How good the tests are</h2>
<p class="muted">Each suite is run on implementations with one fault each. A test is unfair if it fails on a correct implementation.</p>
<div class="suites card">${rows}</div></section>`
  );
}

function suite(report: SuiteReport, row: number): Markup {
  const { name, caught, total, error } = report;
  return markup`<details id="${anchorOf(row, 'tests')}"><summary><span>${name}</span>${bar(report)}<b>${caught} of ${total}</b>
<small>${error ? 'Not scored.' : describeTests(report)}</small></summary>
${error ? markup`<pre>${error.message}</pre>` : findings(report)}</details>\n`;
}

function findings(report: SuiteReport): Markup {
  const methods = tallyByMethod(countedOf(report.faults)).map(
    (one) =>
      markup`<li><code>${one.method}</code>${bar(one)}<b>${one.caught}/${one.total}</b></li>`,
  );
  const sections = sectionsOf(report).map(({ title, items }) => {
    const lists = items.map(
      ({ name, remarks }) =>
        markup`<li>${name}${remarks.length > 0 && markup`<ul>${remarks.map((remark) => markup`<li>${remark}</li>`)}</ul>`}</li>`,
    );
    return markup`<h3>${title}</h3><ul class="findings">${lists}</ul>`;
  });
  return markup`<h3>${headline(report)}</h3><p>${describeTestsMark(report).join(' ')}</p><ul class="methods">${methods}</ul>
${report.notes.map((note) => markup`<pre>${note}</pre>`)}${sections}`;
}

function bar(tally: { caught: number; total: number }): Markup {
  return markup`<span class="bar caught"><i style="width:${percentOf(tally)}%"></i></span>`;
}
