import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ClassReport } from '@x/atm-grader';
import type { OutputFile } from './output-files.js';
import { identityOf } from './output-paths.js';

/** Leaves room for a number and `.html` in 255 bytes. */
const LONGEST_NAME = 60;
const FORBIDDEN = /[\p{C}<>:"/\\|?*]|^\./gu;
const DEVICE_ON_WINDOWS = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

/** The path of each student's page, which is named after them. */
export function pagePathsOf(names: string[], folder: string): string[] {
  // Some file systems ignore letter case, and no student may get another's page.
  const taken = new Set<string>();
  return names.map((student) => {
    const wanted = student
      .slice(0, LONGEST_NAME)
      .replace(FORBIDDEN, '_')
      .replace(DEVICE_ON_WINDOWS, '_');
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted} (${copy})`;
    taken.add(name.toLowerCase());
    return join(folder, `${name}.html`);
  });
}

/** Refuses a folder in which another run's pages would stay among these, and be handed out with them. */
export function refuseOtherPages(folder: string, outputs: string[]): void {
  const replaced = new Set(outputs.map(identityOf));
  const [first, ...more] = (existsSync(folder) ? readdirSync(folder) : []).filter(
    (name) => /^[^.].*\.html$/i.test(name) && !replaced.has(identityOf(join(folder, name))),
  );
  if (first === undefined) return;
  throw new Error(
    `cannot write feedback to ${folder}: it would keep pages of another run ` +
      `(${first}${more.length > 0 ? ` and ${more.length} more` : ''}). Empty it, or name another folder.`,
  );
}

/** A page for each student. */
export async function pageFilesOf(
  { submissions }: ClassReport,
  folder: string,
  language: 'en' | 'pl',
): Promise<OutputFile[]> {
  const { formatFeedback } = await import('@x/atm-grader');
  const names = submissions.map(({ name }) => name);
  return pagePathsOf(names, folder).map((path, index) => ({
    path,
    content: formatFeedback(submissions[index]!, { language }),
  }));
}
