import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { writeFiles } from './projects.js';

/** A new folder with these files, which goes when the tests end. */
export function folderWith(files = {}) {
  return writeFiles(mkdtempSync(join(inject('scratchRoot'), 'case-')), files);
}

/** The path of a new file. */
export function fileWith(name, content) {
  return join(folderWith({ [name]: content }), name);
}

export const failedRules = (report) => report.rules.filter(({ status }) => status === 'failed');
