import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { isClutter, listFolder, type Path } from './folder.js';
import { decodeName } from './text.js';

/** An entry of a folder or zip, not yet read. It can be read only until the next is taken. */
export interface StoredFile {
  /** Relative, with `/`, and never with `..`. Empty for an entry that is only to be counted. */
  path: string;
  size(): Promise<number>;
  read(): Promise<Buffer>;
}

/** Everything under a folder. Links to folders are not followed, as they may form a loop. */
export async function* walkFolder(folder: Path, prefix = ''): AsyncGenerator<StoredFile> {
  for (const { name, path, kind, isLink } of await listFolder(folder)) {
    yield {
      path: kind === 'file' ? prefix + name : '',
      size: async () => (await stat(path)).size,
      read: () => readFile(path),
    };
    if (kind === 'folder' && !isLink) yield* walkFolder(path, `${prefix}${name}/`);
  }
}

/** Everything in a zip. An entry that unpacks to more than its stated size fails to be read. */
export async function* walkZip(source: Path | { bytes: Buffer }): AsyncGenerator<StoredFile> {
  const { default: yauzl } = await import('yauzl');
  const options = { decodeStrings: false };
  const zip = await (typeof source === 'object' && 'bytes' in source
    ? yauzl.fromBufferPromise(source.bytes, options)
    : yauzl.openPromise(source as string, options));
  for await (const entry of zip.eachEntry()) {
    const name = decodeName(entry.fileNameRaw);
    const parts = name.split(/[/\\:]/).filter((part) => !['', '.', '..'].includes(part));
    yield {
      path: /[/\\]$/.test(name) || parts.some(isClutter) ? '' : parts.join('/'),
      size: () => Promise.resolve(entry.uncompressedSize),
      read: async () => {
        if (entry.isEncrypted()) throw new Error('it has a password');
        return buffer(await zip.openReadStreamPromise(entry));
      },
    };
  }
}
