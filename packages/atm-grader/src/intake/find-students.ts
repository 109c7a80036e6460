import { GraderError } from '../process/error.js';
import type { ClassZips } from './class-zips.js';
import { submissionName, ZIP_NAME } from './file-names.js';
import { listFolder, type FolderEntry } from './folder.js';
import { asGitHubClassroom } from './layouts/github-classroom.js';
import { asGradescope } from './layouts/gradescope.js';
import type { Roster } from './layouts/layout.js';
import { readNamedFiles } from './layouts/named-files.js';
import { readPlain } from './layouts/plain.js';
import { findSubmittedFiles, readTeams } from './layouts/teams.js';
import { ownersAmong, ownersOf, sourcesAt } from './owners.js';
import { isImplementation, readSources } from './sources.js';
import { distinctAuthors } from './work-names.js';

/** Folders and zips around a class. A loop of links would have no end of them. */
const MOST_WRAPPERS = 6;
const PART_OF_A_PROJECT = /^(src|com|(account|creditcard|atm)\.java|account\.[cm]?[jt]s)$/i;

/**
 * Finds who is who in a download, inside any wrapper folders.
 * @throws GraderError where that cannot be told
 */
export async function findStudents(
  level: FolderEntry,
  zips: ClassZips,
  depth = 0,
): Promise<Roster> {
  const entries = await listFolder(level.kind === 'folder' ? level.path : await zips.open(level));
  const name = submissionName(level.name);
  const enter = async (wrapper: FolderEntry): Promise<Roster> => {
    const inner = await findStudents(wrapper, zips, depth + 1);
    const beside = entries.filter((entry) => entry !== wrapper).map(({ name }) => name);
    return {
      ...inner,
      ignored: [...beside, ...inner.ignored.map((path) => `${wrapper.name}/${path}`)],
    };
  };

  const submitted = await findSubmittedFiles(entries);
  if (submitted && depth < MOST_WRAPPERS) return enter(submitted);
  const onPlatform = (await readNamedFiles(entries)) ?? (await readTeams(name, entries));
  if (onPlatform) return onPlatform;
  const plain = await readPlain(entries);
  const renamed = (await asGradescope(entries, plain)) ?? asGitHubClassroom(name, plain);
  if (renamed) return renamed;

  if (entries.some(({ name }) => PART_OF_A_PROJECT.test(name)) && !(await isClass(plain, zips))) {
    throw new GraderError(
      'invalid-argument',
      `${level.name} holds code with no student's name on it. Use \`quartet atm check\` for one ` +
        'submission, or give each student a folder or zip.',
    );
  }
  const [only, ...others] = worksOf(plain);
  if (!only || others.length > 0 || depth >= MOST_WRAPPERS || !isContainer(only)) return plain;

  // A lone folder or zip is either a wrapper around the class, or a class of one.
  try {
    const inner = await enter(only);
    return inner.layout !== 'plain' || (await isClass(inner, zips)) ? inner : plain;
  } catch (error) {
    const isOneStudent = ownersOf(await sourcesAt(only.path), only.path).length < 2;
    if (error instanceof GraderError && isOneStudent) return plain;
    throw error;
  }
}

const isContainer = ({ kind, name }: FolderEntry) => kind === 'folder' || ZIP_NAME.test(name);
const worksOf = ({ students }: Roster) => students.flatMap(({ work }) => work);

/** Whether these are several people's work, and not the parts or copies of one project. */
async function isClass(plain: Roster, zips: ClassZips): Promise<boolean> {
  const whole: string[] = [];
  const others: string[] = [];
  for (const work of worksOf(plain)) {
    if (zips.damageIn(work) ?? (await mayBeImplementation(work))) whole.push(work.name);
    else if (isContainer(work)) others.push(work.name);
  }
  // Beside somebody's implementation, a folder with another name is a classmate who has none.
  const names = ownersAmong(whole).length > 0 ? [...whole, ...distinctAuthors(others)] : whole;
  return ![...whole, ...others].includes('src') && ownersAmong(names).length > 1;
}

/** What cannot be read may be one. */
function mayBeImplementation({ path }: FolderEntry): Promise<boolean> {
  return readSources(path).then(
    ({ files, leftOut }) => isImplementation(files) || (files.length === 0 && leftOut.length > 0),
    () => true,
  );
}
