import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { GraderError } from '../process/error.js';
import type { Path } from '../intake/folder.js';
import { OTHER_ARCHIVE_NAME, readSubmission, ZIP_NAME } from '../intake/submission-files.js';
import type { Jdk } from './java/jdk.js';
import { prepareJava } from './java/launch.js';
import { parseUnits } from './java/units.js';
import { findEntry, launchModule, MODULE_NAME, unpack } from './module/launch.js';
import type { Launch } from '../process/limited-process.js';

/** A submission, ready to be run. */
export interface Program {
  launch: Launch;
  /** A second way to run it, for Java that may depend on a decimal comma. */
  inPolishLocale?: Launch;
  notes: string[];
  /** Why some of its classes are missing. */
  compileError?: string;
}

/** Makes a program of a module, folder or zip, using the empty `folder` for what it must write. */
export async function prepareProgram(path: Path, jdk: Jdk, folder: string): Promise<Program> {
  const name = path.toString();
  const isFolder = (await stat(path)).isDirectory();
  if (!isFolder && MODULE_NAME.test(name)) return { launch: launchModule(name), notes: [] };
  if (!isFolder && !ZIP_NAME.test(name)) throw new GraderError('unreadable', adviseOn(name));

  const { files, notes } = await readSubmission(path);
  try {
    const units = parseUnits(files);
    if (units.length > 0) {
      const program = await prepareJava(units, jdk, folder);
      return { ...program, notes: [...notes, ...program.notes] };
    }
    const entry = findEntry(files);
    if (!entry) {
      throw new GraderError(
        'no-implementation',
        'there is no Java source file, and no module that exports an implementation',
      );
    }
    // In place, a module finds its dependencies.
    const inPlace = isFolder && (await stat(join(name, entry.path)).catch(() => false));
    if (!inPlace) await unpack(files, folder);
    return { launch: launchModule(join(inPlace ? name : folder, entry.path)), notes };
  } catch (error) {
    // A file that was left out may be the very one that is missed.
    if (error instanceof GraderError) error.message = [error.message, ...notes].join('\n');
    throw error;
  }
}

function adviseOn(name: string): string {
  if (OTHER_ARCHIVE_NAME.test(name))
    return 'only zip archives can be opened; unpack this one first';
  if (/\.java$/i.test(name)) return 'give the folder of the Java project, not one of its files';
  return 'this is not a JavaScript or TypeScript module, a folder or a zip; any other program is run as a command';
}
