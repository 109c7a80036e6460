import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { ClassReport } from '@x/atm-grader';
import { inert, printNote } from '../../output.js';

/** Leaves room for a number and `.html` in 255 bytes. */
const LONGEST_NAME = 60;

/** Refuses a folder that could not take the pages, before the long work and not after it. */
export function checkFeedbackFolder(folder: string, download: string): void {
  const refuse = (why: string) => new Error(`cannot write feedback to ${folder}: ${why}`);
  if (statSync(resolve(folder), { throwIfNoEntry: false })?.isFile()) throw refuse('it is a file');
  if ((resolve(folder) + sep).startsWith(resolve(download) + sep)) {
    throw refuse("it is inside the class's folder, where it would be taken for a student");
  }
}

/** Writes a page for each student, named after them. */
export async function writeFeedback(
  { submissions }: ClassReport,
  folder: string,
  language: 'en' | 'pl',
) {
  const { formatFeedback } = await import('@x/atm-grader');
  mkdirSync(folder, { recursive: true });
  // Some file systems ignore letter case, and no student may get another's page.
  const taken = new Set<string>();
  for (const submission of submissions) {
    const wanted = submission.name.slice(0, LONGEST_NAME).replace(/[\p{C}<>:"/\\|?*]|^\./gu, '_');
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted} (${copy})`;
    taken.add(name.toLowerCase());
    writeFileSync(join(folder, `${name}.html`), formatFeedback(submission, { language }));
  }
  printNote(`Wrote a page for each student to ${inert(folder)}`);
}
