import type { FolderEntry } from '../folder.js';
import { readCanvasName, readMoodleName, type PlatformName } from '../platform-names.js';
import type { Roster, Student } from './layout.js';
import { readPlain } from './plain.js';

type Upload = PlatformName & { entry: FolderEntry };

const PLATFORMS = [
  ['moodle', readMoodleName],
  ['canvas', readCanvasName],
] as const;

/** Moodle and Canvas put everyone's files side by side, with the student in each name. */
export async function readNamedFiles(entries: FolderEntry[]): Promise<Roster | undefined> {
  for (const [layout, readName] of PLATFORMS) {
    const byStudent = new Map<string, Upload[]>();
    const unnamed: FolderEntry[] = [];
    for (const entry of entries) {
      const name = entry.kind === 'other' ? undefined : readName(entry.name);
      if (!name) unnamed.push(entry);
      else
        byStudent.set(name.studentId, [
          ...(byStudent.get(name.studentId) ?? []),
          { ...name, entry },
        ]);
    }
    if (byStudent.size === 0) continue;
    // The teacher may have added work that came by mail. If most did, a name matched by chance.
    const added = await readPlain(unnamed);
    if (added.students.length > byStudent.size) continue;
    const students = [...byStudent.values()].map((uploads) => toStudent(uploads, added.ignored));
    return { layout, students: [...students, ...added.students], ignored: added.ignored };
  }
  return undefined;
}

function toStudent(uploads: Upload[], ignored: string[]): Student {
  const { student: name, studentId, late } = uploads[0]!;
  const hasFiles = uploads.some(({ isTyped }) => !isTyped);
  const kept = new Map<string, Upload>();
  const notes: string[] = [];
  for (const upload of uploads.toSorted((a, b) => (b.fileId ?? 0) - (a.fileId ?? 0))) {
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
    work: isOneFolder ? files[0]! : files,
    notes: [...new Set(notes)],
  };
}
