import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readSubmission } from '../src/intake/submission-files.js';
import { decodeSource } from '../src/intake/text.js';
import { LIMITS } from '../src/index.js';
import { readRoster } from '../src/intake/roster.js';
import { zip } from './projects.js';
import { fileWith, folderWith } from './scratch.js';

const POLISH = 'Zażółć gęślą jaźń';
const readZip = (files, options) => readSubmission(fileWith('a.zip', zip(files, options)));
const paths = ({ files }) => files.map(({ path }) => path);

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
  ['windows-1250', false],
])('a source in %s (mark: %s) reads the same', (encoding, addBOM) => {
  expect(decodeSource(iconv.encode(POLISH, encoding, { addBOM }))).toBe(POLISH);
});

test.each([
  ['CP852', (name) => iconv.encode(name, 'cp852')],
  ['decomposed UTF-8', (name) => Buffer.from(name.normalize('NFD'))],
  ['backslashes', (name) => Buffer.from(name.replaceAll('/', '\\'))],
])('zip names in %s read the same', async (_, encodeName) => {
  expect(paths(await readZip({ 'Żółć/A.java': '' }, { encodeName }))).toEqual(['Żółć/A.java']);
});

test('no name in a zip leads out of its folder', async () => {
  const part = fc.constantFrom('..', '.', '', 'a', 'C:', '/', '\\', '../', '..\\');
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 6 }), async (parts) => {
      const { files } = await readZip({ [`${parts.join('')}/A.java`]: '' });
      for (const { path } of files) expect(path).toMatch(/^([^./\\:][^/\\:]*\/)*A\.java$/);
    }),
    { numRuns: 50 },
  );
  expect(paths(await readZip({ '../../src/A.java': '' }))).toEqual(['src/A.java']);
});

test('nested zips are opened to a depth, and what is left out is named', async () => {
  const nested = (depth) =>
    zip({ 'A.java': '', ...(depth > 0 && { 'in.zip': nested(depth - 1) }) });
  const read = await readZip({ 'in.zip': nested(3), 'bad.zip': 'text', 'old.rar': '' });
  expect(paths(read)).toEqual(['in.zip/A.java', 'in.zip/in.zip/A.java']);
  expect(read.notes).toEqual([
    'in.zip/in.zip/in.zip was left out: it lies inside 3 other zips.',
    'bad.zip was left out: it is not a zip, or it is cut short.',
    'old.rar was left out: only zip archives can be opened.',
  ]);
});

test('a zip cannot expand without bound', async () => {
  const large = Buffer.alloc(LIMITS.fileBytes);
  const many = Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`${n}.java`, large]));
  await expect(readZip(many)).rejects.toMatchObject({ code: 'limit-exceeded' });
  await expect(readZip({ 'A.java': large }, { statedSize: 10 })).rejects.toThrow(/too many bytes/);
  expect(await readZip({ 'A.java': '' }, { statedSize: 2 ** 31 })).toEqual({
    files: [],
    notes: ['A.java was left out: it is over 2 MB.'],
  });
});

test('a zip with a password says so', async () => {
  await expect(readZip({ 'A.java': 'class A {}' }, { flags: 1 })).rejects.toThrow(/password/);
});

test('a folder is read without its clutter, and a loop of links ends', async () => {
  const folder = folderWith({
    'a/A.java': '',
    '.git/B.java': '',
    '__MACOSX/C.java': '',
    'a/._A.java': '',
  });
  symlinkSync(folder, join(folder, 'a/loop'));
  symlinkSync('nowhere', join(folder, 'Broken.java'));
  expect(paths(await readSubmission(folder))).toEqual(['a/A.java']);
});

test('a roster is in Polish order, with distinct names, and loses nobody', async () => {
  const names = [
    'Żak.zip',
    'Zet/a',
    'Łoś.ZIP',
    'Lis/a',
    'Lis.zip',
    'Mak.rar',
    'list.pdf',
    '.DS_Store',
  ];
  const { submissions, ignored } = await readRoster(
    folderWith(Object.fromEntries(names.map((name) => [name, '']))),
  );
  expect(submissions.map(({ name }) => name)).toEqual([
    'Lis',
    'Lis.zip',
    'Łoś',
    'Mak.rar',
    'Zet',
    'Żak',
  ]);
  expect(ignored).toEqual(['list.pdf']);
});

test.runIf(process.platform === 'linux')('a folder that unzip named in CP852 is read', async () => {
  const folder = folderWith();
  const student = Buffer.concat([Buffer.from(`${folder}/`), iconv.encode('Żółć', 'cp852')]);
  mkdirSync(student);
  writeFileSync(Buffer.concat([student, Buffer.from('/A.java')]), '');
  const [{ name, path }] = (await readRoster(folder)).submissions;
  expect([name, paths(await readSubmission(path))]).toEqual(['Żółć', ['A.java']]);
});
