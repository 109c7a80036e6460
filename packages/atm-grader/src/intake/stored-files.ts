import { readFile, stat } from 'node:fs/promises';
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

/** Everything under a folder. Links to folders are not followed, as they may form a loop. */
export async function* walkFolder(folder: Path, prefix = ''): AsyncGenerator<StoredFile> {
  for (const { name, path, kind, isLink } of await listFolder(folder)) {
    if (isClutter(name)) continue;
    yield storedFile(path, kind === 'file' ? prefix + name : '');
    if (kind === 'folder' && !isLink) yield* walkFolder(path, `${prefix}${name}/`);
  }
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
