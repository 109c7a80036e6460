import { GraderError } from '../process/error.js';
import type { ClassZips } from './class-zips.js';
import { submissionName, ZIP_NAME } from './file-names.js';
import { listFolder, type FolderEntry } from './folder.js';
import { asGitHubClassroom } from './layouts/github-classroom.js';
import { isWorkFolder, type Roster } from './layouts/layout.js';
import { readNamedFiles } from './layouts/named-files.js';
import { readPlain } from './layouts/plain.js';
import { readTeams, SUBMITTED_FILES } from './layouts/teams.js';
import { findOwners, listSome, ownersAmong } from './owners.js';
import { isImplementation, readSources } from './sources.js';

/** Folders and zips around a class. A loop of links would have no end of them. */
const MOST_WRAPPERS = 6;
const PART_OF_A_PROJECT = /^(src|com|(account|creditcard|atm)\.java|account\.[cm]?[jt]s)$/i;

/**
 * Finds who is who in a download, inside any wrapper folders.
 * @throws GraderError where that cannot be told
 */
export async function findStudents(download: FolderEntry, zips: ClassZips): Promise<Roster> {
  const roster = await readLevel(download, zips, 0);
  if (roster.layout === 'plain') await refuseGroups(roster);
  return roster;
}

async function readLevel(level: FolderEntry, zips: ClassZips, depth: number): Promise<Roster> {
  const entries = await listFolder(level.kind === 'folder' ? level.path : await zips.open(level));
  const name = submissionName(level.name);
  const enter = async (wrapper: FolderEntry): Promise<Roster> => {
    const inner = await readLevel(wrapper, zips, depth + 1);
    const beside = entries.filter((entry) => entry !== wrapper).map(({ name }) => name);
    return {
      ...inner,
      ignored: [...beside, ...inner.ignored.map((path) => `${wrapper.name}/${path}`)],
    };
  };

  const submitted = entries.find(
    (entry) => isWorkFolder(entry) && SUBMITTED_FILES.test(entry.name),
  );
  if (submitted && depth < MOST_WRAPPERS) return enter(submitted);
  const onPlatform = (await readNamedFiles(entries)) ?? (await readTeams(name, entries));
  if (onPlatform) return onPlatform;
  const plain = await readPlain(entries);
  const classroom = asGitHubClassroom(name, plain);
  if (classroom) return classroom;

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
    const isOneStudent = (await findOwners(only.path)).length < 2;
    if (error instanceof GraderError && isOneStudent) return plain;
    throw error;
  }
}

const isContainer = ({ kind, name }: FolderEntry) => kind === 'folder' || ZIP_NAME.test(name);
const worksOf = ({ students }: Roster) => students.flatMap(({ work }) => work);

/** Whether these are several people's work, and not the parts or copies of one project. */
async function isClass(plain: Roster, zips: ClassZips): Promise<boolean> {
  const names: string[] = [];
  for (const work of worksOf(plain)) {
    if (zips.damageIn(work) ?? (await mayBeImplementation(work))) names.push(work.name);
  }
  return !names.includes('src') && ownersAmong(names).length > 1;
}

/** What cannot be read may be one. */
function mayBeImplementation({ path }: FolderEntry): Promise<boolean> {
  return readSources(path).then(
    ({ files, leftOut }) => isImplementation(files) || (files.length === 0 && leftOut.length > 0),
    () => true,
  );
}

/** A folder of a whole group must not get one mark. Two names in one submission may be a pair, or two tries. */
async function refuseGroups({ students }: Roster): Promise<void> {
  const groups: { name: string; owners: string[] }[] = [];
  for (const { name, work, notes } of students) {
    const owners = Array.isArray(work) ? [] : await findOwners(work.path);
    if (owners.length < 2) continue;
    groups.push({ name, owners });
    notes.push(`It holds more than one implementation: ${listSome(owners)}.`);
  }
  const group = groups.find(({ owners }) => owners.length > 2 || groups.length === students.length);
  if (!group) return;
  throw new GraderError(
    'invalid-argument',
    `cannot tell who is who: ${group.name} would be one student, but holds the work of several ` +
      `(${listSome(group.owners)}). Grade it by itself, or put all the students side by side.`,
  );
}
