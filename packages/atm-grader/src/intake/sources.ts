import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { GraderError, messageOf } from '../process/error.js';
import { LIMITS, MB } from '../process/limits.js';
import { JAR_NAME, OTHER_ARCHIVE_NAME, SOURCE_NAME, ZIP_NAME } from './file-names.js';
import type { Path } from './folder.js';
import { storedFile, walkFolder, walkZip, type StoredFile } from './stored-files.js';
import { decodeSource } from './text.js';
import { ZipError } from './zip.js';

/** A source file of a submission. */
export interface SourceFile {
  /** Inside the submission, with `/`. A nested zip counts as a folder. */
  path: string;
  text: string;
  /** In milliseconds, if the file comes from a zip. */
  modified?: number | undefined;
}

/** Every source of a folder or zip, and what could not be read. */
export interface Sources {
  files: SourceFile[];
  leftOut: { path: string; why: string }[];
}

// A sketch, in any of the languages: it only sorts files, and the compiler has the last word.
const signOf = (name: string) =>
  new RegExp(
    [
      String.raw`\b(class|record)\s+${name}\b`,
      String.raw`\bimplements\s[^{;]{0,200}\bI${name}\b`,
      String.raw`\bcreate${name}\b`,
      String.raw`\bexports?\b[^;]{0,200}\b${name}\b`,
      String.raw`\bexport \* from ['"]@x/atm`,
    ].join('|'),
    'i',
  );
const [ACCOUNT, ATM] = [signOf('Account'), signOf('Atm')];

/** Whether the file seems to define an account or an ATM. */
export function definesClass({ text }: SourceFile): boolean {
  return ACCOUNT.test(text) || ATM.test(text);
}

/** Whether the files seem to be a whole implementation. */
export function isImplementation(files: SourceFile[]): boolean {
  return [ACCOUNT, ATM].every((sign) => files.some(({ text }) => sign.test(text)));
}

/** Reads the sources of a folder or zip into memory, nested zips included. Nothing is written. */
export async function readSources(path: Path): Promise<Sources> {
  try {
    const { hasJars, ...sources } = await collectSources(path, false);
    // Most jars are libraries, so they are opened only if the work is nowhere else.
    if (!hasJars || sources.files.some(definesClass)) return sources;
    const withJars = await collectSources(path, true);
    return withJars.files.some(definesClass) ? withJars : sources;
  } catch (error) {
    if (error instanceof GraderError) throw error;
    const why = messageOf(error);
    throw new GraderError(
      'unreadable',
      error instanceof ZipError ? why : `it cannot be read (${why})`,
    );
  }
}

async function collectSources(root: Path, opensJars: boolean) {
  const found = { files: [], leftOut: [], hasJars: false } as Sources & { hasJars: boolean };
  let entries = 0;
  let bytes = 0;

  async function readCounted(file: StoredFile): Promise<Buffer> {
    bytes += await file.size();
    if (bytes > LIMITS.submissionBytes) throw tooLarge(`${LIMITS.submissionBytes / MB} MB`);
    return file.read();
  }

  async function collect(
    stored: AsyncIterable<StoredFile> | StoredFile[],
    prefix: string,
    depth: number,
  ) {
    for await (const file of stored) {
      if (++entries > LIMITS.entries) throw tooLarge(`${LIMITS.entries} files`);
      const path = prefix + file.path;
      const leaveOut = (why: string) => found.leftOut.push({ path, why });
      if (SOURCE_NAME.test(file.path)) {
        if ((await file.size()) > LIMITS.fileBytes)
          leaveOut(`it is over ${LIMITS.fileBytes / MB} MB`);
        else
          found.files.push({
            path,
            text: decodeSource(await readCounted(file)),
            modified: file.modified,
          });
      } else if (OTHER_ARCHIVE_NAME.test(file.path)) {
        leaveOut('only zip archives can be opened');
      } else if (JAR_NAME.test(file.path) && !opensJars) {
        found.hasJars = true;
      } else if (ZIP_NAME.test(file.path)) {
        if (depth >= LIMITS.zipDepth) leaveOut(`it lies inside ${depth} other zips`);
        else if ((await file.size()) > LIMITS.submissionBytes) leaveOut('it is too large');
        else {
          const nested = walkZip({ bytes: await readCounted(file) });
          await collect(nested, `${path}/`, depth + 1).catch((error: unknown) => {
            // To go on without a damaged source would mark the download, not the student.
            if (!(error instanceof ZipError) || error.code === 'damaged') throw error;
            leaveOut(error.message);
          });
        }
      }
    }
  }

  if ((await stat(root)).isDirectory()) await collect(walkFolder(root), '', 0);
  else if (SOURCE_NAME.test(root.toString()))
    await collect([storedFile(root, basename(root.toString()))], '', 0);
  else await collect(walkZip(root), '', 1);
  found.files.sort((a, b) => (a.path < b.path ? -1 : 1));
  return found;
}

function tooLarge(limit: string): GraderError {
  return new GraderError('limit-exceeded', `the submission unpacks to more than ${limit}`);
}
