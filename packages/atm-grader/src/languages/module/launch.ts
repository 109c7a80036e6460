import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, posix, resolve } from 'node:path';
import type { SourceFile } from '../../intake/submission-files.js';
import { hostsFolder } from '../../process/hosts.js';
import { LIMITS, MB } from '../../process/limits.js';
import type { Launch } from '../../process/limited-process.js';

/** The name of a JavaScript or TypeScript module. */
export const MODULE_NAME = /(?<!\.d)\.[cm]?[jt]s$/i;

const NOT_THE_ENTRY = /(^|[/.])(tests?|spec|__tests__|config)[/.]/i;
const NAMES = [/\b(create)?Account\b/, /\b(CreditCard|createCard)\b/, /\b(create)?Atm\b/];

/** How to run the module at `path` in the host. */
export function launchModule(path: string): Launch {
  return launchHost('module.mjs', resolve(path));
}

/** How to run one of the grader's JavaScript hosts. */
export function launchHost(host: string, ...args: string[]): Launch {
  return {
    command: process.execPath,
    args: [`--max-old-space-size=${LIMITS.heapBytes / MB}`, join(hostsFolder(), host), ...args],
    privateChannel: true,
  };
}

/** The entry of a JavaScript project: its topmost `index`, or else module that names all three classes. */
export function findEntry(files: SourceFile[]): SourceFile | undefined {
  const depth = (file: SourceFile) => file.path.split('/').length;
  const modules = files
    .filter(({ path }) => MODULE_NAME.test(path) && !NOT_THE_ENTRY.test(path))
    .filter(({ text }) => /\bexports?\b/.test(text))
    .sort((a, b) => depth(a) - depth(b));
  return (
    modules.find(({ path }) => posix.parse(path).name === 'index') ??
    modules.find(({ text }) => NAMES.every((name) => name.test(text)))
  );
}

/** Writes the files of a zip into `folder`, since a module can only be loaded from disk. */
export async function unpack(files: SourceFile[], folder: string): Promise<void> {
  for (const { path, text } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}
