import { existsSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { SourceFile } from '../../intake/submission-files.js';
import { GraderError } from '../../process/error.js';
import { hostsFolder } from '../../process/hosts.js';
import { LIMITS, MB } from '../../process/limits.js';
import type { Launch } from '../../process/limited-process.js';
import type { Entries, ModuleSetup } from './load.js';
import { Mirror } from './mirror.js';

/** The errors of writing that a file's name causes, and not the disk. */
const BAD_NAME = /^(ENAMETOOLONG|EEXIST|ENOTDIR|EISDIR|EINVAL|EILSEQ|ERR_INVALID_ARG_VALUE)$/;

/** How to run a copy, in the empty `scratch`, of the module at `path`. */
export async function launchModule(path: string, scratch: string): Promise<Launch> {
  const main = await realpath(path);
  return launchCopy(dirname(main), { main, parts: {} }, scratch);
}

/** How to run a copy of a project. `folder` is where its files are, unless they came from a zip. */
export async function launchProject(
  { files, entries, folder }: { files: SourceFile[]; entries: Entries; folder?: string },
  scratch: string,
): Promise<Launch> {
  // The surroundings of a folder may hold its dependencies. Node cannot load from one whose
  // path is not UTF-8.
  const home = folder && existsSync(folder) && (await realpath(folder));
  if (home && pathsOf(entries).every((path) => existsSync(join(home, path)))) {
    return launchCopy(
      home,
      moved(entries, (path) => join(home, path)),
      scratch,
    );
  }
  await unpack(files, scratch);
  const unpacked = moved(entries, (path) => join(scratch, path));
  return launchSetup({ ...unpacked, workingFolder: scratch, scratch: scratch + sep });
}

/** How to run one of the grader's JavaScript hosts. */
export function launchHost(host: string, ...args: string[]): Launch {
  return {
    command: process.execPath,
    args: [`--max-old-space-size=${LIMITS.heapBytes / MB}`, join(hostsFolder(), host), ...args],
    privateChannel: true,
  };
}

/** Writes the files of a zip into `folder`, since a module can only be loaded from disk. */
export async function unpack(files: SourceFile[], folder: string): Promise<void> {
  for (const { path, text } of files) {
    try {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    } catch (error) {
      if (!BAD_NAME.test(String((error as NodeJS.ErrnoException).code))) throw error;
      throw new GraderError('unreadable', `${path} cannot be unpacked under that name`);
    }
  }
}

async function launchCopy(home: string, entries: Entries, scratch: string): Promise<Launch> {
  const mirror = new Mirror(scratch, home);
  await mirror.copy(pathsOf(entries));
  const copies = moved(entries, (path) => mirror.pathOf(path));
  return launchSetup({ ...copies, workingFolder: mirror.pathOf(home), scratch });
}

function launchSetup(setup: ModuleSetup): Launch {
  return { ...launchHost('module.mjs', JSON.stringify(setup)), isHost: true };
}

/** The paths of all the entries. */
export function pathsOf({ main, parts }: Entries): string[] {
  return [main ?? [], Object.values(parts)].flat();
}

function moved({ main, parts }: Entries, move: (path: string) => string): Entries {
  const movedParts = Object.entries(parts).map(([name, path]) => [name, move(path)]);
  return { main: main && move(main), parts: Object.fromEntries(movedParts) as Entries['parts'] };
}
