import * as v from 'valibot';
import { parseOptions, refuseSurplus } from '../../judge/arguments.js';
import { asSubmission } from '../../judge/parse-report.js';
import type { SubmissionReport } from '../../judge/report.js';
import { STYLE } from '../html-style.js';
import { Markup, markup } from '../markup.js';
import { ENGLISH } from './english.js';
import { faults } from './faults.js';
import { ledger, publicMembers, summary } from './mark.js';
import { explain } from './parts.js';
import { withoutPaths } from './paths.js';
import { POLISH } from './polish.js';
import { testScore } from './tests.js';

/** The options of {@link formatFeedback}. */
export interface FeedbackOptions {
  /** English by default. Messages of compilers, tests and exceptions stay as they were written. */
  language?: 'en' | 'pl';
}

/** The schemas of {@link FeedbackOptions}. */
export const FEEDBACK_OPTIONS = { language: v.optional(v.picklist(['en', 'pl']), 'en') };

const OWN_STYLE = `
body { max-width: 48rem; }
h3 { font-size: 1.05rem; }
details { margin-top: .5rem; }
main > details { margin-top: 1.5rem; }
details li { margin: .35rem 0; }
details ul { margin: .25rem 0; padding-left: 1.2rem; }
.summary { margin-top: 1rem; }
.summary .bar { display: block; margin-bottom: .9rem; background: var(--bad-wash); }
.summary > :first-child { margin: 0; }
.mark { margin: 0 0 .4rem; font-size: 2.75rem; font-weight: 700; line-height: 1.15; }
.mark small { color: var(--muted); font-size: 1.25rem; }
.ledger { margin: 0; padding-block: .3rem; list-style: none; }
.ledger li { display: flex; justify-content: space-between; gap: 1rem; padding: .55rem 0; }
.ledger li + li { border-top: 1px solid var(--line); }
.ledger li > :last-child { font-variant-numeric: tabular-nums; white-space: nowrap; }
.ledger a { text-decoration-color: var(--line); }
article { break-inside: avoid; }
@media (max-width: 26rem) { .methods li { grid-template-columns: 1fr 1.5rem 2.75rem; } }
`;

/**
 * One self-contained HTML page to hand back to a student: the mark, where each point went, the
 * counterexamples and the score of their tests. It leaves out the seed, the paths of this machine,
 * and the report's `notes`, which are for the teacher and may name other students.
 * @throws GraderError `invalid-argument` for a whole class's report, or an unknown option
 */
export function formatFeedback(
  submission: SubmissionReport,
  options: FeedbackOptions = {},
): string {
  refuseSurplus('formatFeedback', 2, arguments.length);
  const words = parseOptions(FEEDBACK_OPTIONS, options).language === 'pl' ? POLISH : ENGLISH;
  const report = words.translate(asSubmission(submission));
  const { studentId, late, verdict, error, tests, assignment } = report;
  const name = withoutPaths(report.name);
  const judged = verdict !== 'not-judged';
  return markup`<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name} · ${words.title}</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLE + OWN_STYLE)}</style>
</head>
<body>
<header>
<p class="muted">${words.title}</p>
<h1>${name} ${studentId !== undefined && !name.includes(studentId) && markup`<small class="muted">${studentId}</small>`} ${late === true && markup`<span class="tag">${words.late}</span>`}</h1>
</header>
<main>
${summary(report, words)}
${error && markup`<section><h2>${judged ? words.partNotRun : words.whyNotJudged}</h2><div class="card">${explain(error, words)}</div></section>`}
${ledger(report, words)}
${judged && faults(report, words)}
${publicMembers(report, words)}
${tests && testScore(tests, assignment, words)}
</main>
</body>
</html>
`.source;
}
