/** What a platform has written into the name of a file or folder. */
export interface PlatformName {
  student: string;
  studentId: string;
  late?: boolean;
  /** The name that the student gave the file. A folder of their files has none. */
  file?: string | undefined;
  /** Grows with each upload. */
  fileId?: number;
  /** Text or a link typed into the platform's form. */
  isTyped: boolean;
}

// Canvas writes the name in lower case, and none at all when marking is anonymous.
const CANVAS =
  /^(?:(?<name>[^\p{Lu}\s.]+?)_)??(?<late>(?:LATE|late)_)?(?<id>\d+|anon_[a-zA-Z\d]{5})_(?:(?<fileId>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/u;
const SENT_AGAIN = /-\d\d?(?=(\.(test|spec|tar))?\.\w+$|$)/;
const MOODLE =
  /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.+)?)?$/;

/** Reads `<name>[_LATE]_<user id>_<file id>_<file>`. */
export function readCanvasName(fileName: string): PlatformName | undefined {
  const parts: Partial<Record<string, string>> | undefined = CANVAS.exec(fileName)?.groups;
  if (!parts || (!parts.name && !parts.id!.startsWith('anon'))) return undefined;
  return {
    student: parts.name ?? parts.id!,
    studentId: parts.id!,
    late: parts.late !== undefined,
    file: parts.typed ?? parts.file!.replace(SENT_AGAIN, ''),
    fileId: Number(parts.fileId ?? 0),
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
