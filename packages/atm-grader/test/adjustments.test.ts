import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { gradeClass, LIMITS } from '../src/index.js';
import { readAdjustments } from '../src/judge/adjustments.js';
import { zip } from './projects.js';
import { fileWith, folderWith } from './scratch.js';

const STUDENTS = [
  { name: 'Łucja Żak', studentId: '501' },
  { name: 'Jan Lis (7)', studentId: '7' },
  { name: 'Jan Lis (8)', studentId: '8' },
  { name: 'nowakanna', studentId: '12' },
  { name: 'Mak_Ola.js' },
  { name: 'lab 1-1' },
];
const read = (content) =>
  Object.fromEntries(
    [...readAdjustments(fileWith('a.csv', content), STUDENTS)].map(([{ name }, one]) => [
      name,
      one,
    ]),
  );
const rows = (text) => `student,points,comment\n${text}\n`;

test.each([
  rows('Łucja Żak,-2.5,"Późno, o dwa dni"'),
  '\uFEFF"Student","Points","Comment"\r\n"501","-2,5","Późno, o dwa dni"\r\n,,\r\n',
  iconv.encode(
    'Korekty;;\r\n\r\nKomentarz;Student ;Punkty;\r\nPóźno, o dwa dni;ŻAK Łucja;-2,5;\r\n',
    'cp1250',
  ),
  iconv.encode('student\tpoints\tcomment\rZak, Lucja\t− 2.50\t Późno, o dwa dni', 'utf16'),
  'sep=;\nstudent;points;comment\n501;-2,5;Późno, o dwa dni\n7;;\n',
])('a sheet is read however it was saved or typed (%#)', (content) => {
  expect(read(content)).toEqual({ 'Łucja Żak': { points: -2.5, comment: 'Późno, o dwa dni' } });
});

test.each([
  ['Anna Nowak', 'nowakanna'],
  ['Ola Mak', 'Mak_Ola.js'],
  ['Jan Lis (8)', 'Jan Lis (8)'],
  ['7', 'Jan Lis (7)'],
])('%s is %s', (written, name) => {
  expect(Object.keys(read(rows(`${written},+1,`)))).toEqual([name]);
});

test("one student's rows add up, and a comment needs no points", () => {
  expect(read(rows('501,0.1,Late\n501,0.2,Appeal\n501,,Good\n12,,See me'))).toEqual({
    'Łucja Żak': { points: 0.3, comment: 'Late\nAppeal\nGood' },
    nowakanna: { comment: 'See me' },
  });
});

test.each([
  [rows('Lucja Zek,1,'), /line 2: no submission is from "Lucja Zek". Did you mean "Łucja Żak"/],
  [rows('lab 11,1,'), /no submission is from/],
  [rows('\nJan Lis,1,'), /line 3: "Jan Lis" could be any of Jan Lis \(7\), Jan Lis \(8\)/],
  [rows(',1,Late'), /names no student/],
  [rows('501,-10%,'), /"-10%" is not a number/],
  [rows('501,1.000,'), /two decimals/],
  [rows('501,-1,5'), /"-1,5" may be one number/],
  [rows('501,-1,5,Late'), /"Late" is under no heading/],
  [rows('501,-1,Late\nŁucja Żak,-1,Late'), /line 3: it repeats line 2/],
  [rows('501,-1,"Late\n7,1,'), /Quote Not Closed/],
  ['student,pionts,comment\n', /unknown column "pionts". Did you mean "points"/],
  ['student,points,comment,why\n', /unknown column "why". Delete it/],
  ['student,points,points\n', /two columns "points"/],
  ['points,comment\n', /"student" is missing/],
  ['501,-1,Late\n', /no header was found. The columns are student, points and comment/],
  [zip({ 'xl/workbook.xml': '' }), /save the sheet as CSV/],
  [Buffer.alloc(LIMITS.sheetBytes + 1), /at most 20 MB/],
])('a doubtful sheet is refused with the cause (%#)', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('a name that matches nobody stops the run before anyone is graded', async () => {
  const folder = folderWith({ 'Anna.rar': '', 'Jan.rar': '' });
  const onProgress = vi.fn();
  const grade = (text) => gradeClass(folder, { adjust: fileWith('a.csv', rows(text)), onProgress });
  await expect(grade('Ola,1,')).rejects.toMatchObject({ code: 'invalid-argument' });
  expect(onProgress).not.toHaveBeenCalled();
  expect((await grade('Jan,150,')).submissions.map(({ points }) => points)).toEqual([
    undefined,
    100,
  ]);
});
