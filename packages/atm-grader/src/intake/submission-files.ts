import { posix } from 'node:path';
import { GraderError } from '../process/error.js';
import { keepNewest } from './copies.js';
import { isArchive, ZIP_NAME } from './file-names.js';
import type { Path } from './folder.js';
import { definesClass, readSources, type SourceFile, type Sources } from './sources.js';

export type { SourceFile } from './sources.js';

/** The sources of a submission, and what the author should know of the rest. */
export interface SubmissionFiles {
  files: SourceFile[];
  notes: string[];
}

/** Reads the sources of one student's folder or zip. Of work sent twice, it keeps the newer. */
export async function readSubmission(path: Path): Promise<SubmissionFiles> {
  const sources = await readSources(path);
  const closed = sources.leftOut.find(({ path }) => mayHoldTheWork(path, sources));
  if (closed) throw new GraderError('unreadable', `${closed.path}: ${closed.why}`);
  const { files, notes } = keepNewest(sources.files);
  return {
    files,
    notes: [...sources.leftOut.map(({ path, why }) => `${path} was left out: ${why}.`), ...notes],
  };
}

/** An archive that stayed closed is the work if there is no other, and may be a later try at a zip beside it. */
function mayHoldTheWork(path: string, { files }: Sources): boolean {
  if (files.length === 0) return isArchive(path);
  const depth = path.split('/').length;
  const isInZipBeside = (file: SourceFile) => {
    const holder = file.path.split('/', depth).join('/');
    return ZIP_NAME.test(holder) && posix.dirname(holder) === posix.dirname(path);
  };
  const classes = files.filter(definesClass);
  return ZIP_NAME.test(path) && classes.length > 0 && classes.every(isInZipBeside);
}
