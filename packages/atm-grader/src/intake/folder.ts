import { readdir, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { fromDiskName } from './disk-names.js';
import { isSystemFile } from './file-names.js';
import { decodeName } from './text.js';

/** A path as bytes can hold a name that is not UTF-8, as `unzip` leaves them. */
export type Path = string | Buffer;

/** Something in a folder. */
export interface FolderEntry {
  name: string;
  path: Buffer;
  /** Of what a link points to. `other` is a broken link, a pipe or a device. */
  kind: 'file' | 'folder' | 'other';
  isLink: boolean;
}

/** The order of the Polish alphabet, with numbers by their value. */
export const { compare: compareNames } = new Intl.Collator('pl', { numeric: true });

/** The entries of a folder that its user would see, by name. */
export async function listFolder(folder: Path): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = [];
  for (const entry of await readdir(folder, { encoding: 'buffer', withFileTypes: true })) {
    const name = fromDiskName(decodeName(entry.name));
    if (isSystemFile(name)) continue;
    const path = Buffer.concat([Buffer.from(folder), Buffer.from(sep), entry.name]);
    const isLink = entry.isSymbolicLink();
    const target = isLink ? await stat(path).catch(() => entry) : entry;
    const kind = target.isDirectory() ? 'folder' : target.isFile() ? 'file' : 'other';
    entries.push({ name, path, kind, isLink });
  }
  return entries.sort((a, b) => compareNames(a.name, b.name));
}
