import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { GraderError, messageOf } from '../process/error.js';
import { submissionName } from './file-names.js';

/** What a submission at this path is called. */
export function nameOf(path: string): string {
  return submissionName(basename(resolve(path)).normalize('NFC'));
}

/** Looks up a path that a caller gave. */
export async function statArgument(path: unknown, name: string): Promise<Stats> {
  if (typeof path !== 'string' || path.trim() === '') {
    throw new GraderError('invalid-argument', `${name}: it must be a path, and not an empty one`);
  }
  return stat(path).catch((error: unknown) => {
    throw (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? new GraderError('not-found', `${path}: no such file or folder`)
      : new GraderError('unreadable', messageOf(error));
  });
}
