/** What a platform has written into the name of a file or folder. */
export interface PlatformName {
  student: string;
  studentId: string;
  late?: boolean;
  /** The name that the student gave the file. A folder of their files has none. */
  file?: string | undefined;
  /** Grows with each upload. */
  fileId?: string | undefined;
  /** Text or a link typed into the platform's form. */
  isTyped: boolean;
}

// Canvas writes the name in lower case, and none at all when marking is anonymous.
const canvasName = (name: string) =>
  new RegExp(
    String.raw`^(?:(?<name>${name})_)??(?<late>(?:LATE|late)_)?(?<id>\d+|anon_[a-zA-Z\d]{5})_` +
      String.raw`(?:(?<fileId>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$`,
    'u',
  );
const CANVAS = canvasName(String.raw`[^\p{Lu}\s.]+?`);
const CANVAS_NUMBERED_GROUP = canvasName(String.raw`[^\p{Lu}\s.]+?_\d+`);
const SENT_AGAIN = /-\d\d?(?=(\.(test|spec|tar))?\.\w+$|$)/;
const MOODLE =
  /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.+)?)?$/;

/**
 * Reads each `<name>[_LATE]_<user id>_<file id>_<file>` of one folder. In `lab_1_13_503_atm.js`
 * either the group's name ends in a number or the file's begins with one, so the others decide.
 */
export function readCanvasNames(fileNames: string[]): (PlatformName | undefined)[] {
  const readings = fileNames.map((name) => readCanvasName(name, CANVAS));
  const namesOfId = new Map<string, Set<string>>();
  const idsOfName = new Map<string, Set<string>>();
  for (const { student, studentId } of readings.filter((reading) => reading !== undefined)) {
    namesOfId.set(studentId, (namesOfId.get(studentId) ?? new Set<string>()).add(student));
    idsOfName.set(student, (idsOfName.get(student) ?? new Set<string>()).add(studentId));
  }
  return readings.map((reading, index) => {
    if (!reading) return undefined;
    const { student, studentId } = reading;
    // A person's name is one word. A group's may be several, or the same but for its number.
    const isGroup = student.includes('_') || idsOfName.get(student)!.size > 1;
    const isNoId = namesOfId.get(studentId)!.size > 1 || (isGroup && studentId.length <= 2);
    return (isNoId && readCanvasName(fileNames[index]!, CANVAS_NUMBERED_GROUP)) || reading;
  });
}

function readCanvasName(fileName: string, pattern: RegExp): PlatformName | undefined {
  const parts: Partial<Record<string, string>> | undefined = pattern.exec(fileName)?.groups;
  if (!parts || (!parts.name && !parts.id!.startsWith('anon'))) return undefined;
  return {
    student: parts.name ?? parts.id!,
    studentId: parts.id!,
    late: parts.late !== undefined,
    file: parts.typed ?? parts.file!.replace(SENT_AGAIN, ''),
    fileId: parts.fileId,
    isTyped: parts.typed !== undefined,
  };
}

/** Reads `<name>_<id>_assignsubmission_<plugin>`, which is a folder or the start of a file's name. */
export function readMoodleName(fileName: string): PlatformName | undefined {
  const parts: Partial<Record<string, string>> | undefined = MOODLE.exec(fileName)?.groups;
  if (!parts) return undefined;
  return {
    student: parts.name!,
    // The default group has no id.
    studentId: parts.id ?? parts.name!,
    file: parts.file,
    isTyped: parts.plugin !== 'file',
  };
}

/** The same for all the files of one student, and for nobody else's. */
export const ownerOf = ({ student, studentId }: PlatformName): string => `${studentId} ${student}`;
