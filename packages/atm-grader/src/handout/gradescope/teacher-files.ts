import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { walkFolder } from '../../intake/stored-files.js';
import { GraderError } from '../../process/error.js';
import { LIMITS, MB } from '../../process/limits.js';
import type { Files } from '../new-files.js';

function tooLarge(what: string): GraderError {
  const limit = `${LIMITS.entries} files or ${LIMITS.submissionBytes / MB} MB`;
  return new GraderError('limit-exceeded', `${what}: an autograder takes at most ${limit} of it`);
}

/** The teacher's tests for the zip, and the path in it that the assignment must name. */
export async function packTests(source: string): Promise<{ path: string; files: Files }> {
  const path = `tests/${basename(source)}`;
  const found = statSync(source);
  if (!found.isDirectory()) {
    if (found.size > LIMITS.submissionBytes) throw tooLarge(source);
    return { path, files: { [path]: readFileSync(source) } };
  }
  const files: Files = {};
  let [count, bytes] = [0, 0];
  for await (const file of walkFolder(source)) {
    if (file.path !== '') bytes += await file.size();
    if (++count > LIMITS.entries || bytes > LIMITS.submissionBytes) throw tooLarge(source);
    if (file.path !== '') files[`${path}/${file.path}`] = await file.read();
  }
  return { path, files };
}
