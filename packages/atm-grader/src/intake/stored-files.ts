import { readFile, realpath, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { GraderError } from '../process/error.js';
import { isClutter } from './file-names.js';
import { listFolder, type Path } from './folder.js';
import { readZip } from './zip.js';

/** An entry of a folder or zip, not yet read. It can be read only until the next is taken. */
export interface StoredFile {
  /** Relative, with `/`, and never with `..`. Empty for an entry that is only to be counted. */
  path: string;
  /** In milliseconds. Only a zip has it: in a folder, the date tells when the file was copied. */
  modified?: number;
  size(): Promise<number>;
  read(): Promise<Buffer>;
}

/** The file at `location`, under the name `path`. */
export function storedFile(location: Path, path: string): StoredFile {
  return { path, size: async () => (await stat(location)).size, read: () => readFile(location) };
}

/**
 * Everything under a folder. Links to folders are not followed, as they may form a loop.
 * @throws GraderError on reading a link that leads out of it, as to a neighbour's work
 */
export async function* walkFolder(
  root: Path,
  folder = root,
  prefix = '',
): AsyncGenerator<StoredFile> {
  for (const { name, path, kind, isLink } of await listFolder(folder)) {
    if (isClutter(name)) continue;
    const file = storedFile(path, kind === 'file' ? prefix + name : '');
    yield isLink ? { ...file, read: () => readLink(path, root, file.path) } : file;
    if (kind === 'folder' && !isLink) yield* walkFolder(root, path, `${prefix}${name}/`);
  }
}

async function readLink(link: Path, root: Path, name: string): Promise<Buffer> {
  if ((await realpath(link, 'latin1')).startsWith((await realpath(root, 'latin1')) + sep))
    return readFile(link);
  throw new GraderError('unreadable', `${name} is a link to a file outside the submission`);
}

/** Everything in a zip. */
export async function* walkZip(source: Path | { bytes: Buffer }): AsyncGenerator<StoredFile> {
  for await (const entry of readZip(source)) {
    yield {
      path: entry.isFolder || entry.parts.some(isClutter) ? '' : entry.parts.join('/'),
      modified: entry.modified,
      size: () => Promise.resolve(entry.size),
      read: () => entry.read(),
    };
  }
}
