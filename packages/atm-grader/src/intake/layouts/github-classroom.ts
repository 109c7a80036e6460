import type { Roster } from './layout.js';

/** `gh classroom clone student-repos` makes `<assignment>-submissions/<assignment>-<login>/`. */
export function asGitHubClassroom(folderName: string, plain: Roster): Roster | undefined {
  const prefix = /^(.+-)submissions$/.exec(folderName)?.[1];
  if (!prefix || !plain.students.some(({ name }) => name.startsWith(prefix))) return undefined;
  const students = plain.students.map((student) => {
    if (!student.name.startsWith(prefix)) return student;
    const login = student.name.slice(prefix.length);
    return { ...student, name: login, studentId: login, notes: [] };
  });
  return { ...plain, layout: 'github-classroom', students };
}
