import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { zip } from '../projects.js';

/** Just enough of an implementation to tell whose it is. */
export const work = (author, root = '') => ({
  [`${root}src/Account.java`]: `class Account {} // by ${author}`,
  [`${root}src/Atm.java`]: `class Atm {} // by ${author}`,
});

/** A zip whose files are stored as they are, and were last changed in that year. */
export function datedZip(files, year) {
  const archive = new yazl.ZipFile();
  for (const [path, content] of Object.entries(files)) {
    archive.addBuffer(Buffer.from(content), path, { mtime: new Date(year, 0), compress: false });
  }
  archive.end();
  return buffer(archive.outputStream);
}

export const under = (root, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${root}/${path}`, content]));

const loose = (prefix, files, rename = (name) => name) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content], index) => [
      prefix(index) + rename(path.split('/').at(-1)),
      content,
    ]),
  );

/**
 * Each platform's download of the same class. A student has a `name`, an `id`, their `files`, and
 * the `draft` that they sent first. Odd ids hand in a zip, and even ones loose files.
 */
export const DOWNLOADS = {
  plain: ({ name, id, files }) => (id % 2 ? { [`${name}.zip`]: zip(files) } : under(name, files)),
  teams: ({ name, id, files, draft }) => ({
    ...under(`Submitted files/${name}/ATM/Version 2`, draft),
    ...under(`Submitted files/${name}/ATM/Version 10`, id % 2 ? { 'atm.zip': zip(files) } : files),
    [`Submitted files/${name}/Essay/Version 1/essay.docx`]: '',
    ...under(`Working files/${name}/ATM`, draft),
  }),
  'github-classroom': ({ name, files }) =>
    under(`lab-1-submissions/lab-1-${name}`, { ...files, '.git/HEAD': '' }),
  canvas: ({ name, id, files, draft }) =>
    id % 2
      ? { [`${name}_${id}_99_atm.zip`]: zip(draft), [`${name}_${id}_100_atm-1.zip`]: zip(files) }
      : {
          ...loose((index) => `${name}_LATE_${id}_${index}_`, draft),
          ...loose(
            (index) => `${name}_LATE_${id}_${100 + index}_`,
            files,
            (file) => file.replace('.', '-1.'),
          ),
        },
  gradescope: ({ name, id, files }) => ({
    ...under(`assignment_7_export/submission_${id}`, files),
    'assignment_7_export/submission_metadata.yml': `submission_${id}:\n  :submitters:\n  - :name: ${name}\n    :sid: '${id}'\n`,
  }),
  moodle: ({ name, id, files }) => ({
    [`${name}_${id}_assignsubmission_onlinetext/onlinetext.html`]: '',
    ...under(`${name}_${id}_assignsubmission_file`, id % 2 ? { 'atm.zip': zip(files) } : files),
  }),
};

/** One platform's download of these students. A file that several of them are in holds them all. */
export function downloadOf(layout, students) {
  const all = {};
  for (const [path, content] of students.map(DOWNLOADS[layout]).flatMap(Object.entries)) {
    all[path] = path in all ? all[path] + content : content;
  }
  return all;
}
