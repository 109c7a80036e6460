import { GraderError } from '../../process/error.js';
import { isArchive, SOURCE_NAME } from '../file-names.js';
import type { FolderEntry } from '../folder.js';
import { DRAFTS_ON_TEAMS, listSome, sourcesAt } from '../owners.js';
import { definesClass, isImplementation, readSources } from '../sources.js';
import { versionOf } from '../work-names.js';
import { entriesOf, isWorkFolder, type Roster, type Student } from './layout.js';

/** The folder of the work that was handed in. Drafts are beside it, in `Working files`. */
const SUBMITTED_FILES = /^(submitted files|przesłane pliki)$/i;
const VERSION_FOLDER = /^(version|wersja) \d+$/i;

const couldBeWork = (name: string) => isArchive(name) || SOURCE_NAME.test(name);

/** What one student handed in for one assignment. */
interface HandIn {
  student: string;
  assignment: FolderEntry;
  contents: FolderEntry[];
  /** The newest version that may hold code, or else the newest of all. */
  newest: FolderEntry | undefined;
}

/** The folder of the work that was handed in, unless code lies beside it that would then be lost. */
export async function findSubmittedFiles(entries: FolderEntry[]): Promise<FolderEntry | undefined> {
  const submitted = entries.find((one) => isWorkFolder(one) && SUBMITTED_FILES.test(one.name));
  if (!submitted) return undefined;
  for (const { name, path } of entries.filter((entry) => entry !== submitted)) {
    if (!DRAFTS_ON_TEAMS.test(`${name}/`) && isImplementation(await sourcesAt(path)))
      return undefined;
  }
  return submitted;
}

/** Teams keeps `Submitted files/<student>/<assignment>/Version <n>/`, for every assignment of a class. */
export async function readTeams(
  folderName: string,
  entries: FolderEntry[],
): Promise<Roster | undefined> {
  const handIns: HandIn[] = [];
  const strays: string[] = [];
  for (const student of entries) {
    const inside = isWorkFolder(student) ? await entriesOf(student) : [];
    if (inside.length === 0) strays.push(student.name);
    for (const assignment of inside) {
      if (isWorkFolder(assignment)) handIns.push(await readHandIn(student.name, assignment));
      else strays.push(`${student.name}/${assignment.name}`);
    }
  }
  // The folder may have been renamed, or its contents moved.
  const versioned = handIns.filter(({ newest }) => newest);
  const isVersioned = versioned.length === handIns.length && !strays.some(couldBeWork);
  if (versioned.length === 0 || !(SUBMITTED_FILES.test(folderName) || isVersioned))
    return undefined;

  const chosen = await chooseAssignment(handIns);
  const students: Student[] = [];
  const ignored = [...strays];
  for (const { student, assignment, contents, newest } of handIns) {
    const path = `${student}/${assignment.name}`;
    if (assignment.name !== chosen) {
      ignored.push(path);
      continue;
    }
    const older = newest ? contents.filter((entry) => entry !== newest) : [];
    ignored.push(...older.map(({ name }) => `${path}/${name}`));
    const notes =
      newest && older.length > 0
        ? [`${newest.name} is the newest with code, so it is the one graded.`]
        : [];
    students.push({ name: student, work: newest ?? assignment, notes });
  }
  return { layout: 'teams', students, ignored };
}

async function readHandIn(student: string, assignment: FolderEntry): Promise<HandIn> {
  const contents = await entriesOf(assignment);
  const works = contents.filter((entry) => isWorkFolder(entry) || couldBeWork(entry.name));
  // Only a newer version can replace work. Beside anything else, all of it is kept.
  const versions = (works.every(({ name }) => VERSION_FOLDER.test(name)) ? works : []).sort(
    (a, b) => versionOf(b.name)! - versionOf(a.name)!,
  );
  for (const version of versions) {
    if (await mayHoldCode(version)) return { student, assignment, contents, newest: version };
  }
  return { student, assignment, contents, newest: versions[0] };
}

/** A later version may be only a report. What cannot be read may be code. */
function mayHoldCode({ path }: FolderEntry): Promise<boolean> {
  return readSources(path).then(
    ({ files, leftOut }) => files.length + leftOut.length > 0,
    () => true,
  );
}

async function chooseAssignment(handIns: HandIn[]): Promise<string> {
  const all = new Set(handIns.map(({ assignment }) => assignment.name));
  if (all.size === 1) return [...all][0]!;
  const withAtm = new Set<string>();
  for (const { assignment, newest = assignment } of handIns) {
    if (withAtm.has(assignment.name)) continue;
    if ((await sourcesAt(newest.path)).some(definesClass)) withAtm.add(assignment.name);
  }
  if (withAtm.size === 1) return [...withAtm][0]!;
  throw new GraderError(
    'invalid-argument',
    `this Teams download has several assignments that could be the ATM (${listSome([...(withAtm.size > 0 ? withAtm : all)])}). ` +
      "Keep only one of them in the students' folders.",
  );
}
