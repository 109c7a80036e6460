import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { gradeClass, prepareUpload } from '../src/index.js';
import { readZip } from '../src/intake/zip.js';
import { fileWith, folderWith } from './scratch.js';
import { costing, NOT_JUDGED, OLDEST } from './stored.js';

const work = (name, studentId, points, more) => ({
  ...(points === undefined ? { ...NOT_JUDGED, maxPoints: 20 } : costing(1 - points / 20)),
  ...{ name, studentId, ...more },
});

/** The upload, with its sheet as a table and the student whom each page is about. */
async function upload(layout, submissions, content, options) {
  const gradebook = fileWith('sheet.csv', Array.isArray(content) ? stringify(content) : content);
  const result = await prepareUpload({ ...OLDEST, layout, submissions }, { gradebook, ...options });
  const pages = {};
  for await (const entry of readZip({ bytes: result.feedback })) {
    pages[entry.parts.join('/')] = /<title>(.*) · /.exec(await entry.read())[1];
  }
  return {
    ...result,
    pages,
    table: parse(result.grades, { bom: true, delimiter: options?.column === 'atm' ? ';' : ',' }),
  };
}

const MOODLE = [
  'Identifier',
  'Full name',
  'Group',
  'Grade',
  'Maximum Grade',
  'Last modified (grade)',
];
const moodle = (...rows) =>
  [
    MOODLE,
    ...rows.map(([id, name, group, grade = '']) => [
      `Participant ${id}`,
      name,
      group,
      grade,
      '20.00',
      '-',
    ]),
  ].map((row) => (rows[0][2] ? row : row.toSpliced(2, 1)));
const canvas = (...rows) => [
  ['Student', 'ID', 'SIS Login ID', 'Section', 'Essay (40)', 'ATM (41)', 'Final Score (2026)'],
  ['', '', '', '', 'Manual Posting', '', ''],
  ['    Points Possible', '', '', '', '10.00', '20.00', '(read only)'],
  ...rows.map(([id, name, , grade = '']) => [
    name,
    String(id),
    '007',
    '=A;1',
    'EX',
    grade,
    '85.00',
  ]),
];

// What each importer makes of a page's name.
const PLATFORMS = {
  moodle: {
    sheetOf: moodle,
    column: 2,
    idsIn: (name) => /^[^_.~][^_]*_(\d+)_assignsubmission_file_[^/]+$/.exec(name).slice(1),
  },
  canvas: {
    sheetOf: canvas,
    column: 5,
    idsIn: (name) =>
      name
        .split('_')
        .filter((part) => /^\d+$/.test(part))
        .slice(0, 2),
  },
};

test.each(Object.keys(PLATFORMS))(
  'on %s, each student gets their grade and page, and every other cell stays',
  async (layout) => {
    const { sheetOf, column, idsIn } = PLATFORMS[layout];
    const anyStudent = fc.record({
      id: fc.integer({ min: 1, max: 30 }),
      name: fc.constantFrom('Jan Lis', 'Żak, Łucja', '.Ola_7_Mak', '2026', 'anon', '=Ewa Bąk'),
      cents: fc.option(fc.integer({ min: 0, max: 2000 }), { nil: undefined }),
      submits: fc.boolean(),
    });
    const anyClass = fc.uniqueArray(anyStudent, {
      selector: ({ id }) => id,
      minLength: 1,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(anyClass, async (students) => {
        const submitters = students.filter(({ submits }, index) => submits || index === 0);
        const submissions = submitters.map(({ id, name, cents }) =>
          work(`${name} (${id})`, String(id), cents && cents / 100, { fileId: `90${id}` }),
        );
        const sheet = sheetOf(...students.map(({ id, name }) => [id, name]));
        const result = await upload(
          layout,
          submissions,
          sheet,
          layout === 'canvas' ? { column: 'ATM' } : {},
        );

        const graded = submitters.filter(({ cents }) => cents !== undefined);
        for (const one of graded)
          sheet.at(students.indexOf(one) - students.length)[column] = String(one.cents / 100);
        expect(result.table).toEqual(sheet);
        expect(
          Object.entries(result.pages).map(([name, about]) => [about, ...idsIn(name)]),
        ).toEqual(
          submissions.map(({ name, studentId, fileId }) => [
            name,
            studentId,
            ...(layout === 'canvas' ? [fileId] : []),
          ]),
        );
        expect(result.withoutSubmission).toHaveLength(students.length - submitters.length);
        expect(result.withoutGrade).toHaveLength(submitters.length - graded.length);
      }),
      { numRuns: 20 },
    );
  },
);

describe('Moodle', () => {
  test('gives a group its grade by its name, though its id is a participant’s too', async () => {
    const sheet = moodle(
      [5, 'Jan Lis', 'Lab_1: A/B'],
      [6, 'Ola Mak', 'Lab_1: A/B'],
      [7, 'Ewa Bąk', 'Lab 2'],
    );
    const { table, pages, withoutSubmission } = await upload(
      'moodle',
      [work('Lab 1 AB', '7', 15)],
      sheet,
    );
    expect(table.slice(1).map((row) => row[3])).toEqual(['15', '15', '']);
    expect(Object.keys(pages)).toEqual([
      'Jan Lis_5_assignsubmission_file_feedback.html',
      'Ola Mak_6_assignsubmission_file_feedback.html',
    ]);
    expect(withoutSubmission).toEqual(['Ewa Bąk']);
  });

  test('gets commas and UTF-8 back from a Polish sheet that Excel saved', async () => {
    const header =
      'Identyfikator;Imię i nazwisko;Ocena;Maksymalna ocena;Ostatnia modyfikacja (ocena)';
    const saved = iconv.encode(`${header}\r\nUczestnik5;Łucja Żak;;20,00;-\r\n;;;;\r\n`, 'cp1250');
    const { grades } = await upload('moodle', [work('Łucja Żak', '5', 12.5)], saved);
    expect(grades).toBe(
      `\uFEFF${header.replaceAll(';', ',')}\nUczestnik5,Łucja Żak,"12,5","20,00",-\n`,
    );
  });

  test('goes by ids where marking is anonymous', async () => {
    const sheet = moodle([5, ''], [6, '']).map((row) => row.toSpliced(1, 1));
    const { table } = await upload('moodle', [work('Participant (6)', '6', 9)], sheet);
    expect(table.slice(1).map((row) => row[1])).toEqual(['', '9']);
  });
});

test('Canvas keeps its semicolons and decimal commas', async () => {
  const sheet = stringify(canvas([5, 'Lis, Jan']), { delimiter: ';' }).replaceAll('.00', ',00');
  const { table } = await upload('canvas', [work('lisjan', '5', 12.5)], sheet, { column: 'atm' });
  expect(table[3].slice(4)).toEqual(['EX', '12,5', '85,00']);
});

test('work from elsewhere is found by its name, and all who need a look are listed', async () => {
  const sheet = canvas(
    [1, 'Lis, Jan', '', '5.00'],
    [2, 'Mak, Ola', '', '7.00'],
    [3, 'Bąk, Ewa'],
    [4, 'Kot, Ala', '', '9.00'],
  );
  const submissions = [
    work('Jan_Lis', '3', 10),
    work('Ola Mak', '1'),
    work('Zet', '2', 1),
    work('kot_ala.js', undefined, 9),
  ];
  const result = await upload('moodle', submissions, sheet, { column: '41' });
  expect(result.table.slice(3).map((row) => row[5])).toEqual(['10', '7.00', '', '9']);
  expect(result).toMatchObject({
    platform: 'canvas',
    withoutSubmission: ['Bąk, Ewa'],
    notInSheet: ['Zet'],
    withoutGrade: ['Mak, Ola'],
    regraded: ['Lis, Jan'],
    withoutPage: ['Lis, Jan', 'Mak, Ola', 'Kot, Ala'],
  });
});

const JAN = [5, 'Jan Lis'];
const edited = (sheet, from, to) => stringify(sheet).replace(from, to);
test.each([
  [
    canvas(JAN),
    /several assignments. Pass one of these as --column: "Essay \(40\)", "ATM \(41\)"$/,
  ],
  [canvas(JAN), /no assignment "ATN". Did you mean "ATM \(41\)"/, 'ATN'],
  [
    canvas(JAN),
    /"Essay \(40\)" is out of 10, and the grades are out of 20. Pass --points 10/,
    'Essay',
  ],
  [canvas(['1.23457E+14', 'Jan Lis']), /line 4: .*spreadsheet has rounded/],
  [canvas(JAN).toSpliced(2, 1), /"Points Possible" is missing/],
  [canvas(JAN, [6, 'Lis, Jan']), /Jan Lis could be the student of any of the lines 4, 5/, 'ATM'],
  [edited(canvas(JAN), '10.00', ''), /several assignments/],
  [moodle(JAN), /leave --column out/, 'ATM'],
  [moodle(JAN, JAN), /line 3: the id 5 is there twice/],
  [moodle(JAN).slice(0, 1), /lists no students/],
  [moodle([6, 'Ola Mak']), /none of its students has a submission/],
  [moodle([5, 'Ola Mak']), /participant 5 is Ola Mak here, and Jan Lis in the download/],
  [moodle([1, 'A', 'Jan_Lis'], [2, 'B', 'jan lis']), /several groups/],
  [edited(moodle(JAN), 'Maximum Grade', 'Scale'), /graded on a scale/],
  [edited(moodle(JAN), 'Last modified (grade)', 'x'), /Last modified/],
  [edited(moodle(JAN), '20.00', '20.sty'), /"20.sty", which is no number/],
  [
    edited(moodle(JAN, [6, 'Ola']), '20.00', '10'),
    /line 3: the maximum is "20.00", but "10" above/,
  ],
  [edited(moodle(JAN), 'Jan Lis', 'Lis, Jan'), /line 2: it has more cells/],
  [edited(moodle(JAN), 'Participant 5', '5'), /"5" is not like "Participant 501"/],
  [edited(moodle(JAN), /^.+$/gm, '"$&"'), /all in one column/],
])('a doubt stops the upload, and says what to do (%#)', async (sheet, message, column) => {
  await expect(upload('moodle', [work('Jan Lis', '5', 9)], sheet, { column })).rejects.toThrow(
    message,
  );
});

test('a sheet that does not fit stops the run before anyone is graded', async () => {
  const folder = folderWith({ 'Jan Lis_5_assignsubmission_file/a.rar': '', 'Lis_Jan.rar': '' });
  const options = { gradebook: fileWith('a.csv', stringify(moodle(JAN))), onProgress: vi.fn() };
  await expect(gradeClass(folder, options)).rejects.toThrow('Pass --points 20');
  await expect(gradeClass(folder, { ...options, points: 20 })).rejects.toThrow('two submissions');
  await expect(gradeClass(folder, { column: 'ATM' })).rejects.toThrow('none is given');
  expect(options.onProgress).not.toHaveBeenCalled();
});
