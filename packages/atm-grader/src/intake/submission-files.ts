import { stat } from 'node:fs/promises';
import { GraderError, messageOf } from '../process/error.js';
import { LIMITS, MB } from '../process/limits.js';
import type { Path } from './folder.js';
import { walkFolder, walkZip, type StoredFile } from './stored-files.js';
import { decodeSource } from './text.js';

/** A source file of a submission. */
export interface SourceFile {
  /** Inside the submission, with `/`. A nested zip counts as a folder. */
  path: string;
  text: string;
}

/** The sources of a submission, and what the author should know of the rest. */
export interface SubmissionFiles {
  files: SourceFile[];
  notes: string[];
}

/** The name of a zip. */
export const ZIP_NAME = /\.zip$/i;
/** The name of an archive that cannot be opened. */
export const OTHER_ARCHIVE_NAME = /\.(rar|7z|tar|tgz|tar\.(gz|xz|bz2))$/i;

const SOURCE_NAME = /\.(java|[cm]?[jt]s)$|(^|\/)package\.json$/i;

/** Reads the sources of a folder or zip into memory, nested zips included. Nothing is written. */
export async function readSubmission(path: Path): Promise<SubmissionFiles> {
  const files: SourceFile[] = [];
  const notes: string[] = [];
  let entries = 0;
  let bytes = 0;

  async function readCounted(file: StoredFile): Promise<Buffer> {
    bytes += await file.size();
    if (bytes > LIMITS.submissionBytes) throw tooLarge(`${LIMITS.submissionBytes / MB} MB`);
    return file.read();
  }

  async function collect(stored: AsyncIterable<StoredFile>, prefix: string, depth: number) {
    for await (const file of stored) {
      if (++entries > LIMITS.entries) throw tooLarge(`${LIMITS.entries} files`);
      const path = prefix + file.path;
      const leaveOut = (why: string) => notes.push(`${path} was left out: ${why}.`);
      if (SOURCE_NAME.test(file.path)) {
        if ((await file.size()) > LIMITS.fileBytes)
          leaveOut(`it is over ${LIMITS.fileBytes / MB} MB`);
        else files.push({ path, text: decodeSource(await readCounted(file)) });
      } else if (OTHER_ARCHIVE_NAME.test(file.path)) {
        leaveOut('only zip archives can be opened');
      } else if (ZIP_NAME.test(file.path)) {
        if (depth >= LIMITS.zipDepth) leaveOut(`it lies inside ${depth} other zips`);
        else if ((await file.size()) > LIMITS.submissionBytes) leaveOut('it is too large');
        else {
          const nested = walkZip({ bytes: await readCounted(file) });
          await collect(nested, `${path}/`, depth + 1).catch((error: unknown) => {
            if (error instanceof GraderError) throw error;
            leaveOut(describe(error));
          });
        }
      }
    }
  }

  try {
    if ((await stat(path)).isDirectory()) await collect(walkFolder(path), '', 0);
    else await collect(walkZip(path), '', 1);
  } catch (error) {
    if (error instanceof GraderError) throw error;
    throw new GraderError('unreadable', describe(error));
  }
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), notes };
}

function tooLarge(limit: string): GraderError {
  return new GraderError('limit-exceeded', `the submission unpacks to more than ${limit}`);
}

function describe(error: unknown): string {
  const message = messageOf(error);
  return /central directory/i.test(message)
    ? 'it is not a zip, or it is cut short'
    : `it cannot be read (${message})`;
}
