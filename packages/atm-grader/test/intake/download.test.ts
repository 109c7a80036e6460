import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { withDownload } from '../../src/intake/download.js';
import { refuseClass } from '../../src/intake/owners.js';
import { readSubmission } from '../../src/intake/submission-files.js';
import { zip } from '../projects.js';
import { fileWith, folderWith } from '../scratch.js';
import { datedZip, downloadOf, DOWNLOADS, under, work } from './downloads.js';

/** The download, with the authors of the sources that each student is given. */
const open = (path) =>
  withDownload(path, async (download) => {
    for (const submission of download.submissions) {
      const { files } = await readSubmission(submission.path).catch(() => ({ files: [] }));
      submission.sources = files.map(
        ({ path, text }) => `${path.split('/').at(-1)} ${/by (.+)/.exec(text)?.[1]}`,
      );
    }
    return download;
  });
const namesIn = async (files) =>
  (await open(folderWith(files))).submissions.map(({ name }) => name);
const student = (name, id) => ({ name, id, files: work(name), draft: work('nobody') });
const PAIR = [student('kowalskijan', 111), student('nowakanna', 112)];

describe.each(Object.keys(DOWNLOADS))('a download from %s', (layout) => {
  test('gives each student their newest work, as a folder or a zip, in any wrappers', async () => {
    const name = fc.constantFrom(
      'lis',
      'łoś',
      'nowakanna',
      'nowak--jan',
      'student1',
      'student10',
      'żak',
    );
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(name, { minLength: layout === 'plain' ? 2 : 1, maxLength: 4 }),
        fc.constantFrom('', 'OneDrive_1/', 'Programowanie 2026/grupa A/'),
        fc.constantFrom('folder', 'zip', 'zip in a folder'),
        async (names, wrapper, form) => {
          const bare = downloadOf(layout, names.map(student));
          const files = wrapper ? under(wrapper.slice(0, -1), bare) : bare;
          const path = {
            folder: () => folderWith(files),
            zip: () => fileWith('x.zip', zip(files)),
            'zip in a folder': () => folderWith({ 'x.zip': zip(files) }),
          }[form]();
          const download = await open(path);
          expect(download.layout).toBe(layout);
          expect(download.submissions.map(({ name, sources }) => [name, ...sources])).toEqual(
            names
              .toSorted((a, b) => a.localeCompare(b, 'pl'))
              .map((name) => [name, `Account.java ${name}`, `Atm.java ${name}`]),
          );
        },
      ),
      { numRuns: process.env.QUARTET_LONG ? 40 : 10 },
    );
  });

  test('is not taken for one submission', async () => {
    const files = downloadOf(layout, PAIR);
    for (const path of [folderWith(files), fileWith('class.zip', zip(files))]) {
      await expect(refuseClass(path)).rejects.toThrow(/several students .*quartet atm grade/);
    }
    await expect(refuseClass(folderWith(downloadOf(layout, [PAIR[1]])))).resolves.toBeUndefined();
  });
});

test.each([
  [{ 'atm.zip': zip(work('a')), 'atm_poprawione.zip': zip(work('a')) }],
  [{ ...work('a', 'Kowalski_Jan/'), ...work('a', 'Kowalski_Jan_2/'), ...work('a', 'szablon/') }],
  [{ ...work('a'), ...work('a', 'proby/'), ...work('a', 'inne/') }],
  [{ 'index.js': 'export { Account, Atm }', 'money.js': '', 'pin.js': '' }],
  [{ ...work('a', 'MojBank/'), 'Sprawozdanie.zip': zip({ 'a.pdf': '' }) }],
])("one student's copies and parts are one submission (%#)", async (files) => {
  await expect(refuseClass(folderWith(files))).resolves.toBeUndefined();
  const both = { ...under('Kowalski_Jan', files), ...work('b', 'Lis/') };
  expect(await namesIn(both)).toEqual(['Kowalski_Jan', 'Lis']);
});

test('under any names, a class gives its students or a refusal, and never fewer rows', async () => {
  const anyWord = fc.constantFrom(
    ...'jan Jan Nowak Żak lab atm a 1 2 13 2026 v2 final backup src com LATE submission'.split(' '),
    ...['submissions', 'Submitted files', 'Working files', 'x:y', 'czy?', '(1)'],
  );
  const anyName = fc
    .tuple(fc.array(anyWord, { minLength: 1, maxLength: 4 }), fc.constantFrom('_', '-', ' '))
    .map(([words, between]) => words.join(between));
  const FORMS = {
    folder: (name) => work(name, `${name}/`),
    zip: (name) => ({ [`${name}.zip`]: zip(work(name)) }),
    module: (name) => ({ [`${name}.js`]: `class Account {} class Atm {} // by ${name}` }),
  };
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.tuple(anyName, fc.constantFrom(...Object.keys(FORMS))), {
        selector: ([name]) => name,
        minLength: 2,
        maxLength: 4,
      }),
      fc.array(anyName, { maxLength: 3 }),
      fc.boolean(),
      async (students, wrappers, hasNotes) => {
        const files = Object.assign({}, ...students.map(([name, form]) => FORMS[form](name)));
        const wrapped = wrappers.reduce((inner, name) => under(name, inner), files);
        const path = fileWith('a.zip', zip({ ...wrapped, ...(hasNotes && { 'notes/a.txt': '' }) }));
        const download = await open(path).catch((error) => {
          expect(error.code).toBe('invalid-argument');
        });
        if (!download) return;
        const authors = download.submissions.flatMap(({ sources }) =>
          sources.length > 0
            ? [[...new Set(sources.map((one) => /\.(java|js) (.*)/.exec(one)[2]))]]
            : [],
        );
        expect(authors.sort()).toEqual(students.map(([name]) => [name]).sort());
      },
    ),
    { numRuns: process.env.QUARTET_LONG ? 120 : 30 },
  );
});

test.each([
  ['atm_2026_10_01', ['Lis', 'Mak', 'Nowak']],
  ['all', ['Anna', 'Ola', 'anna']],
  ['all', ['atm_2026_10_anna.zip', 'atm_2026_10_jan.zip']],
  ['all', ['grupa:1', 'grupa:2']],
])('a zip of %s/ with %j is a plain class', async (wrapper, names) => {
  const filesOf = (name) =>
    name.endsWith('.zip') ? { [name]: zip(work(name)) } : work(name, `${name}/`);
  const files = under(wrapper, Object.assign({}, ...names.map(filesOf)));
  const { layout, submissions } = await open(fileWith('a.zip', zip(files)));
  expect([layout, ...submissions.map(({ name }) => name).sort()]).toEqual([
    'plain',
    ...names.map((name) => name.replace('.zip', '')),
  ]);
});

test('in a wrapper, a student with no code is still a student', async () => {
  expect(await namesIn({ ...work('a', 'all/Lis/'), 'all/Mak/a.pdf': '' })).toEqual(['Lis', 'Mak']);
});

test("a class's zip is unpacked under names that Windows allows", async () => {
  const files = { ...work('a', 'Lis/'), 'Lis/czy dziala?.txt': '', ...work('b', 'Kto?/') };
  await withDownload(fileWith('a.zip', zip(files)), async ({ submissions }) => {
    expect(submissions.map(({ name, error }) => error ?? name)).toEqual(['Kto?', 'Lis']);
    const names = submissions.flatMap(({ path }) => [String(path), ...readdirSync(path)]);
    expect(names.join()).not.toContain('?');
  });
});

test.each([
  [['lab_a_1_13_503_atm.js', 'lab_b_1_14_504_atm.js'], 'lab_a_1 13 503, lab_b_1 14 504'],
  [
    ['lab_1_13_503_atm.js', 'lab_2_LATE_14_504_atm.js', 'lab_3_15_505_atm.js'],
    'lab_1 13 503, lab_2 14 504, lab_3 15 505',
  ],
  [['lab_a_1_13_503_atm.js', 'lis_14_504_2026_atm.js'], 'lab_a_1 13 503, lis 14 504'],
])('on Canvas, a number may end the name of a group: %j', async (names, expected) => {
  const { submissions } = await open(
    folderWith(Object.fromEntries(names.map((name) => [name, '']))),
  );
  expect(submissions.map((one) => `${one.name} ${one.studentId} ${one.fileId}`).join(', ')).toBe(
    expected,
  );
});

test("Gradescope's metadata gives names and ids, and a row to each of a pair", async () => {
  const metadata = `---
submission_2000:
  :submitters:
  - :name: "\\u0141ucja Żak"
    :sid: '007'
    :email: a@example.com
  - :name: Jan Lis
    :sid:
  :created_at: &1 2026-10-01 10:00:00.000000000 Z
  :results:
    output: &2 |
      submission_2001:
  :history:
  - :created_at: *1
    :submitters: []
  :score: *2
`;
  const files = { ...work('a', 'submission_2000/'), ...work('b', 'submission_2001/') };
  const { submissions, ignored } = await open(
    folderWith({ ...files, 'submission_metadata.yml': metadata }),
  );
  expect(submissions.map(({ name, studentId, notes }) => [name, studentId, ...notes])).toEqual([
    ['Jan Lis', undefined, 'Handed in together with Łucja Żak.'],
    ['Łucja Żak', '007', 'Handed in together with Jan Lis.'],
    ['submission_2001', undefined, 'submission_metadata.yml does not name its author.'],
  ]);
  expect(ignored).toEqual([]);
});

test('Teams lists the older versions, the other assignments and the drafts', async () => {
  const { submissions, ignored } = await open(folderWith(downloadOf('teams', [PAIR[0]])));
  expect(ignored).toEqual([
    'Submitted files/kowalskijan/ATM/Version 2',
    'Submitted files/kowalskijan/Essay',
    'Working files',
  ]);
  expect(submissions[0].notes).toEqual([
    'Version 10 is the newest with code, so it is the one graded.',
  ]);
});

test('on Teams, a later version with only a report does not hide the code', async () => {
  const files = {
    ...under('Submitted files/Jan/ATM/Version 1', work('Jan')),
    'Submitted files/Jan/ATM/Version 2/raport.pdf': '',
  };
  expect((await open(folderWith(files))).ignored).toEqual(['Submitted files/Jan/ATM/Version 2']);
});

test('GitHub logins that look alike are several students', async () => {
  const logins = ['jan', 'jan-2'].map((name) => student(name, 1));
  const folder = folderWith(downloadOf('github-classroom', logins));
  for (const path of [folder, `${folder}/lab-1-submissions`]) {
    await expect(refuseClass(path)).rejects.toThrow('several students (jan');
  }
});

test('Canvas gives ids, marks the late, and tells namesakes apart', async () => {
  const { submissions, ignored } = await open(
    folderWith({
      'lisjan_7_1_atm.zip': '',
      'lisjan_7_2_report.pdf': '',
      'lisjan_LATE_8_3_atm.zip': '',
      'LATE_anon_a1B2c_4_atm.zip': '',
      'mak_9_link.html': '',
      'Sent_By_Mail.zip': '',
      'Main.java': '',
    }),
  );
  expect(submissions.map(({ name, studentId, late }) => [name, studentId, late])).toEqual([
    ['anon_a1B2c', 'anon_a1B2c', true],
    ['lisjan (7)', '7', false],
    ['lisjan (8)', '8', true],
    ['mak', '9', false],
    ['Sent_By_Mail', undefined, undefined],
  ]);
  expect(ignored).toEqual(['Main.java']);
});

test('Moodle is read with folders of any release, and without folders', async () => {
  const { submissions, ignored } = await open(
    folderWith({
      ...work('a', 'Anna Żak_1_assignsubmission_file_/'),
      'Anna Żak_1_assignsubmission_onlinetext_/onlinetext.html': '',
      'Jan Lis_2_assignsubmission_file_atm.zip': zip(work('b')),
      'Ola Mak_3_assignsubmission_onlinetext/onlinetext.html': '',
    }),
  );
  expect(
    submissions.map(({ name, studentId, sources }) => [name, studentId, sources.length]),
  ).toEqual([
    ['Anna Żak', '1', 2],
    ['Jan Lis', '2', 2],
    ['Ola Mak', '3', 0],
  ]);
  expect(ignored).toEqual(['Anna Żak_1_assignsubmission_onlinetext_']);
});

test('a plain class is in Polish order, with distinct names, and loses nobody', async () => {
  const empty = [
    'Żak.zip',
    'Zet/a',
    'Łoś.ZIP',
    'Lis/a',
    'Lis.zip',
    'Mak.rar',
    '.Bąk.zip',
    'list.pdf',
    '.DS_Store',
    '.idea/a',
    '._Lis.zip',
  ];
  const files = {
    ...Object.fromEntries(empty.map((name) => [name, ''])),
    'Kot.jar': zip(work('a')),
    'junit.jar': zip({ 'Test.class': '' }),
  };
  for (const path of [folderWith(files), fileWith('class.zip', zip(files))]) {
    const { submissions, ignored } = await open(path);
    expect(submissions.map(({ name }) => name).join(' ')).toBe(
      'Bąk Kot Lis Lis.zip Łoś Mak.rar Zet Żak',
    );
    expect(submissions[3].notes).toEqual(['This may be the same student as Lis.']);
    expect(ignored).toEqual(['.idea', 'junit.jar', 'list.pdf']);
  }
});

test("a damaged source in the class's zip stops that student alone", async () => {
  const bytes = await datedZip({ ...work('a', 'all/Lis/'), ...work('b', 'all/Lisek/') }, 2026);
  bytes[bytes.indexOf('by a')] ^= 1;
  const { submissions } = await open(fileWith('class.zip', bytes));
  expect(submissions.map(({ name, error }) => [name, error?.message])).toEqual([
    ['Lis', 'the zip is damaged: all/Lis/src/Account.java: its checksum is wrong'],
    ['Lisek', undefined],
  ]);
});

test.each([
  ['one project', work('a'), /no student's name .*quartet atm check/],
  ['loose classes', { 'Account.js': '', 'CreditCard.js': '', 'Atm.js': '' }, /no student's name/],
  [
    'folders of groups',
    {
      ...under('Monday', downloadOf('plain', PAIR)),
      ...under('Friday', downloadOf('canvas', PAIR)),
    },
    /cannot tell who is who: Friday .*\(kowalskijan, nowakanna\)/,
  ],
  [
    "a class under a platform's name",
    under('atm_1_assignsubmission_file', downloadOf('plain', PAIR)),
    /cannot tell who is who: atm /,
  ],
  [
    'copies, or groups',
    { ...work('a', 'all/lab1/'), ...work('b', 'all/lab2/') },
    /all would be one student/,
  ],
  [
    "Gradescope's file cut short",
    { 'submission_metadata.yml': 'a: "b' },
    /submission_metadata.yml: .*quote/,
  ],
  [
    'two assignments with an ATM',
    under('x', {
      ...downloadOf('teams', PAIR),
      ...work('a', 'Submitted files/lis/ATM 2/Version 1/'),
    }),
    /several assignments .*\(ATM, ATM 2\)/,
  ],
])('where it cannot tell who is who, it says why: %s', async (_, files, message) => {
  await expect(open(folderWith(files))).rejects.toThrow(message);
});

test("a class's zip that is cut short, or too large, is refused", async () => {
  const cut = zip(downloadOf('plain', PAIR)).subarray(0, 300);
  await expect(open(fileWith('a.zip', cut))).rejects.toThrow(
    'a.zip: it is not a zip, or it is cut short',
  );
  const many = Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`${n}.zip`, '']));
  await expect(open(fileWith('a.zip', zip(many, { statedSize: 2 ** 29 })))).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});

test.runIf(process.platform === 'linux')(
  'folders and modules named in CP852 are read',
  async () => {
    const folder = folderWith();
    const inFolder = (name) =>
      Buffer.concat([Buffer.from(`${folder}/`), iconv.encode(name, 'cp852')]);
    mkdirSync(inFolder('Żółć'));
    writeFileSync(inFolder('Żółć/A.java'), '// by a');
    writeFileSync(inFolder('Łoś.js'), '// by b');
    const { submissions } = await open(folder);
    expect(submissions.map(({ name, sources }) => [name, ...sources])).toEqual([
      ['Łoś.js', 'Łoś.js b'],
      ['Żółć', 'A.java a'],
    ]);
  },
);

test.skipIf(process.platform === 'win32')(
  "a link may lead to a student's own file, and no further",
  async () => {
    const folder = folderWith({ ...work('a', 'Lis/'), ...work('b', 'Lisek/') });
    symlinkSync('src/Atm.java', `${folder}/Lis/Own.java`);
    expect((await readSubmission(`${folder}/Lis`)).files).toHaveLength(3);
    symlinkSync('../Lisek/src/Atm.java', `${folder}/Lis/Other.java`);
    await expect(readSubmission(`${folder}/Lis`)).rejects.toThrow(
      'Other.java is a link to a file outside',
    );
  },
);
