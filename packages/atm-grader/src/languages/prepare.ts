import { readFile, stat } from 'node:fs/promises';
import { MODULE_NAME, OTHER_ARCHIVE_NAME, ZIP_NAME } from '../intake/file-names.js';
import type { Path } from '../intake/folder.js';
import { readSubmission, type SourceFile } from '../intake/submission-files.js';
import { decodeSource } from '../intake/text.js';
import { GraderError, messageOf } from '../process/error.js';
import { LIMITS, MB } from '../process/limits.js';
import type { Bounds } from '../process/walls.js';
import type { Jdk } from './java/jdk.js';
import { prepareJava } from './java/launch.js';
import { readUnits } from './java/units.js';
import { findEntries, importsOurClasses } from './module/entries.js';
import { launchModules, pathsOf } from './module/launch.js';
import type { Program } from './program.js';

/** Makes a program of a module, folder or zip, using the empty `scratch` for what it must write. */
export async function prepareProgram(
  path: Path,
  jdk: Jdk,
  scratch: string,
  bounds: Bounds = {},
): Promise<Program> {
  const name = path.toString();
  const found = await stat(path).catch(unreadable);
  const isFile = !found.isDirectory();
  if (isFile && MODULE_NAME.test(name)) return prepareModule(name, found.size, scratch, bounds);
  if (isFile && !ZIP_NAME.test(name)) throw new GraderError('unreadable', adviseOn(name));

  const { files, notes } = await readSubmission(path);
  try {
    const units = await readUnits(files, jdk);
    const program = await (units.length > 0
      ? prepareJava(units, jdk, scratch, bounds)
      : prepareProject(files, name, scratch, bounds));
    return { ...program, notes: [...notes, ...program.notes] };
  } catch (error) {
    // A file that was left out may be the very one that is missed.
    if (error instanceof GraderError) error.message = [error.message, ...notes].join('\n');
    throw error;
  }
}

async function prepareModule(
  path: string,
  bytes: number,
  scratch: string,
  bounds: Bounds,
): Promise<Program> {
  if (bytes > LIMITS.submissionBytes) {
    throw new GraderError('limit-exceeded', `the module is over ${LIMITS.submissionBytes / MB} MB`);
  }
  const text = decodeSource(await readFile(path).catch(unreadable));
  const launch = await launchModules({ path, entries: { main: path, parts: {} } }, scratch, bounds);
  return { launch, notes: [], importsOurClasses: importsOurClasses(text) };
}

async function prepareProject(
  files: SourceFile[],
  path: string,
  scratch: string,
  bounds: Bounds,
): Promise<Program> {
  const entries = findEntries(files);
  if (!entries) {
    throw new GraderError(
      'no-implementation',
      'there is no Java source file, and no module that exports an implementation',
    );
  }
  const texts = files.filter(({ path }) => pathsOf(entries).includes(path)).map(({ text }) => text);
  const launch = await launchModules({ path, files, entries }, scratch, bounds);
  return { launch, notes: [], importsOurClasses: texts.some(importsOurClasses) };
}

function unreadable(error: unknown): never {
  throw new GraderError('unreadable', messageOf(error));
}

function adviseOn(name: string): string {
  if (OTHER_ARCHIVE_NAME.test(name))
    return 'only zip archives can be opened; unpack this one first';
  if (/\.java$/i.test(name)) return 'give the folder of the Java project, not one of its files';
  return 'this is not a JavaScript or TypeScript module, a folder or a zip; any other program is run as a command';
}
