import type { FolderEntry } from '../folder.js';
import { ownerOf, readCanvasNames, readMoodleName, type PlatformName } from '../platform-names.js';
import type { Roster, Student } from './layout.js';
import { readPlain } from './plain.js';

type Upload = PlatformName & { entry: FolderEntry };

/** Moodle and Canvas put everyone's files side by side, with the student in each name. */
export async function readNamedFiles(entries: FolderEntry[]): Promise<Roster | undefined> {
  const readings = {
    moodle: entries.map(({ kind, name }) => (kind === 'other' ? undefined : readMoodleName(name))),
    // Canvas hands out no folders.
    canvas: readCanvasNames(entries.map(({ kind, name }) => (kind === 'file' ? name : ''))),
  };
  for (const layout of ['moodle', 'canvas'] as const) {
    const byStudent = new Map<string, Upload[]>();
    const unnamed: FolderEntry[] = [];
    for (const [index, entry] of entries.entries()) {
      const name = readings[layout][index];
      if (!name) unnamed.push(entry);
      else
        byStudent.set(ownerOf(name), [...(byStudent.get(ownerOf(name)) ?? []), { ...name, entry }]);
    }
    if (byStudent.size === 0 || [...byStudent.values()].some(repeatsFileId)) continue;
    // The teacher may have added work that came by mail. If most did, a name matched by chance.
    const added = await readPlain(unnamed);
    if (added.students.length > byStudent.size) continue;
    const students = [...byStudent.values()].map((uploads) => toStudent(uploads, added.ignored));
    return { layout, students: [...students, ...added.students], ignored: added.ignored };
  }
  return undefined;
}

/** In `atm_2026_10_anna.zip` and `atm_2026_10_jan.zip`, the numbers are a date. */
function repeatsFileId(uploads: Upload[]): boolean {
  const ids = uploads.flatMap(({ fileId }) => fileId ?? []);
  return new Set(ids).size < ids.length;
}

function toStudent(uploads: Upload[], ignored: string[]): Student {
  const { student: name, studentId, late } = uploads[0]!;
  const hasFiles = uploads.some(({ isTyped }) => !isTyped);
  const kept = new Map<string, Upload>();
  const notes: string[] = [];
  const newestFirst = uploads.toSorted((a, b) => Number(b.fileId ?? 0) - Number(a.fileId ?? 0));
  const { fileId } = newestFirst[0]!;
  for (const upload of newestFirst) {
    const file = upload.file ?? upload.entry.name;
    const isReplaced = kept.has(file);
    if (isReplaced) notes.push(`${file} was sent again, and the later one is graded.`);
    if (isReplaced || (hasFiles && upload.isTyped)) ignored.push(upload.entry.name);
    else kept.set(file, upload);
  }
  const files = [...kept].map(([name, { entry }]) => ({ ...entry, name }));
  const isOneFolder = files.length === 1 && files[0]!.kind === 'folder';
  return {
    name,
    studentId,
    ...(late !== undefined && { late: uploads.some((upload) => upload.late) }),
    ...(fileId !== undefined && { fileId }),
    work: isOneFolder ? files[0]! : files,
    notes: [...new Set(notes)],
  };
}
