import { mkdir, truncate, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { GraderError } from '../process/error.js';
import { LIMITS, MB } from '../process/limits.js';
import { DiskPaths } from './disk-names.js';
import { GRADESCOPE_METADATA, isClutter, SOURCE_NAME, ZIP_NAME } from './file-names.js';
import type { FolderEntry, Path } from './folder.js';
import { readZip, ZipError, type ZipEntry } from './zip.js';

/** What is unpacked passes through memory. */
const LARGEST_BYTES = 1024 * MB;
// What a name in a zip can cause. Any other error is the machine's, and stops the run.
const BAD_NAME = ['EEXIST', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];

/** Unpacks a class's zip, so that it is graded as its folder would be. One bad file stops no other. */
export class ClassZips {
  /** Why, for the path of each source or zip that could not be unpacked. */
  private readonly damage = new Map<string, string>();

  constructor(private readonly newFolder: () => string) {}

  /** Gives a new folder with the zip's contents. */
  async open({ name, path }: FolderEntry): Promise<string> {
    const folder = this.newFolder();
    try {
      await refuseTooLarge(path, name);
      await mkdir(folder);
      const paths = new DiskPaths();
      for await (const entry of readZip(path)) {
        await this.unpack(entry, [folder, ...paths.of(entry.parts)]);
      }
    } catch (error) {
      throw error instanceof ZipError
        ? new GraderError('unreadable', `${name}: ${error.message}`)
        : error;
    }
    return folder;
  }

  /** Why this unpacked file or folder is not what was sent, if it is not. */
  damageIn({ path }: FolderEntry): GraderError | undefined {
    const found = [...this.damage].find(([damaged]) =>
      (damaged + sep).startsWith(path.toString() + sep),
    );
    return found && new GraderError('unreadable', found[1]);
  }

  private async unpack(entry: ZipEntry, place: string[]): Promise<void> {
    try {
      await writeEntry(entry, place);
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (code !== 'damaged' && !BAD_NAME.includes(code)) throw error;
      const path = join(...place);
      const why =
        code === 'damaged' ? message : `${entry.parts.join('/')} cannot be unpacked (${code})`;
      if (SOURCE_NAME.test(path) || ZIP_NAME.test(path)) this.damage.set(path, why);
    }
  }
}

function isWanted({ parts, size }: ZipEntry): boolean {
  const name = parts.at(-1) ?? '';
  const limit =
    ZIP_NAME.test(name) || name === GRADESCOPE_METADATA ? LARGEST_BYTES : LIMITS.fileBytes;
  return size <= limit && !parts.some(isClutter);
}

async function refuseTooLarge(zip: Path, label: string): Promise<void> {
  let [entries, bytes] = [0, 0];
  const tooLarge = (limit: string) =>
    new GraderError('limit-exceeded', `${label} holds more than ${limit}; unpack it first`);
  for await (const entry of readZip(zip)) {
    if (isWanted(entry)) bytes += entry.size;
    if (bytes > LIMITS.downloadBytes) throw tooLarge(`${LIMITS.downloadBytes / MB} MB`);
    if (++entries > LIMITS.downloadEntries) throw tooLarge(`${LIMITS.downloadEntries} files`);
  }
}

async function writeEntry(entry: ZipEntry, [folder, ...names]: string[]): Promise<void> {
  // Of a folder of clutter only the name is kept, so that it can be listed as left out.
  const clutter = entry.parts.slice(0, -1).findIndex(isClutter);
  if (entry.isFolder || clutter >= 0 || entry.parts.length === 0) {
    const kept = clutter >= 0 ? names.slice(0, clutter + 1) : names;
    await mkdir(join(folder!, ...kept), { recursive: true });
    return;
  }
  const path = join(folder!, ...names);
  await mkdir(dirname(path), { recursive: true });
  // The file is there even if it cannot be read, so that its student is not lost.
  await writeFile(path, '');
  if (isWanted(entry)) await writeFile(path, await entry.read());
  // Its size alone tells the reader of submissions that it is too large.
  else if (SOURCE_NAME.test(path)) await truncate(path, LIMITS.fileBytes + 1);
}
