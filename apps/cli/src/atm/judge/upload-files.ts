import { join } from 'node:path';
import type { Upload } from '@x/atm-grader';
import { printNote } from '../../output.js';
import type { OutputFile } from './output-files.js';
import { oneLine } from './print-class.js';

const HEADINGS = [
  ['withoutSubmission', 'In the sheet, with no submission'],
  ['notInSheet', 'Submitted, but not in the sheet'],
  ['withoutGrade', 'Not judged, so given no grade'],
  ['regraded', 'Had another grade in the sheet'],
  ['withoutPage', 'No page in the zip, as they uploaded no file to Canvas'],
] as const;

/** The two files that go back to the platform. */
export const uploadPathsOf = (folder: string): [string, string] => [
  join(folder, 'grades.csv'),
  join(folder, 'feedback.zip'),
];

/** The same, with what they hold. */
export function uploadFilesOf({ grades, feedback }: Upload, folder: string): OutputFile[] {
  const [sheet, zip] = uploadPathsOf(folder);
  return [
    { path: sheet, content: grades },
    { path: zip, content: feedback },
  ];
}

/** Names everyone whom the teacher should look at before uploading. */
export function printUpload(upload: Upload): void {
  for (const [list, heading] of HEADINGS) {
    if (upload[list].length > 0) printNote(oneLine(`${heading}: ${upload[list].join('; ')}`));
  }
}
