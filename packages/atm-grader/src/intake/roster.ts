import { statArgument } from '../check.js';
import { GraderError } from '../process/error.js';
import { listFolder, type FolderEntry } from './folder.js';
import { OTHER_ARCHIVE_NAME, ZIP_NAME } from './submission-files.js';
import { LIMITS } from '../process/limits.js';
import { MODULE_NAME } from '../languages/module/launch.js';

/** What a class's folder holds. */
export interface Roster {
  /** In the order of the Polish alphabet, each with a name of its own. */
  submissions: { name: string; path: Buffer }[];
  ignored: string[];
}

/** Lists the submissions in a folder. An archive that cannot be opened is one, so nobody is lost. */
export async function readRoster(folder: string): Promise<Roster> {
  if (!(await statArgument(folder, 'folder')).isDirectory()) {
    throw new GraderError(
      'invalid-argument',
      `${folder} is not a folder; if it is an archive of the class, unpack it first`,
    );
  }
  const { compare } = new Intl.Collator('pl', { numeric: true });
  const entries = (await listFolder(folder)).sort((a, b) => compare(a.name, b.name));
  const found = entries.filter(isSubmission);
  if (found.length === 0) {
    throw new GraderError(
      'not-found',
      `${folder} holds no submission: no subfolder, zip or module`,
    );
  }
  if (found.length > LIMITS.submissions) {
    throw new GraderError(
      'limit-exceeded',
      `${folder} holds ${found.length} submissions, and the limit is ${LIMITS.submissions}`,
    );
  }

  const taken = new Set<string>();
  const submissions = found.map(({ name: fileName, path }) => {
    // A zip beside its unpacked folder keeps its ending.
    let name = fileName.replace(ZIP_NAME, '');
    for (let copy = 1; taken.has(name); copy++)
      name = copy > 1 ? `${fileName} (${copy})` : fileName;
    taken.add(name);
    return { name, path };
  });
  return {
    submissions,
    ignored: entries.filter((entry) => !isSubmission(entry)).map(({ name }) => name),
  };
}

function isSubmission({ kind, name }: FolderEntry): boolean {
  if (kind !== 'file') return kind === 'folder';
  return [ZIP_NAME, OTHER_ARCHIVE_NAME, MODULE_NAME].some((pattern) => pattern.test(name));
}
export type { Layout } from './layouts/layout.js';
