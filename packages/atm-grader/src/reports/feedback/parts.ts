import type { SubmissionReport } from '../../judge/report.js';
import { markup, type Markup } from '../markup.js';
import type { Words } from './english.js';
import { withoutPaths } from './paths.js';

/** A message from a compiler, a test or the student's code. */
export const quoted = (message: string): Markup => markup`<pre>${withoutPaths(message)}</pre>`;

/** A bar that is filled to this share, from 0 to 1. */
export const bar = (share: number): Markup =>
  markup`<span class="bar caught"><i style="width:${Math.round(100 * share)}%"></i></span>`;

/** A list that opens on demand, or nothing if it is empty. */
export function folded(title: string, items: (Markup | string)[]): Markup | false {
  return (
    items.length > 0 &&
    markup`<details><summary>${title} (${items.length})</summary><ul>${items.map((item) => markup`<li>${item}</li>`)}</ul></details>`
  );
}

/** Why code could not be run. The message of an error that is the grader's own is for the teacher. */
export function explain(error: NonNullable<SubmissionReport['error']>, words: Words): Markup {
  const sentence = words.errors[error.code];
  return markup`<p><b>${sentence ?? words.notYours}</b></p>${sentence !== undefined && quoted(error.message)}`;
}
