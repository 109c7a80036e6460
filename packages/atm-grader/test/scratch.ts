import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { writeFiles } from './projects.js';

const root = mkdtempSync(join(tmpdir(), 'quartet-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder with these files, which goes when the test file ends. */
export function folderWith(files = {}) {
  return writeFiles(mkdtempSync(join(root, 'case-')), files);
}

/** The path of a new file. */
export function fileWith(name, content) {
  return join(folderWith({ [name]: content }), name);
}

export const failedRules = (report) => report.rules.filter(({ status }) => status === 'failed');
