import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readSubmission } from '../../src/intake/submission-files.js';
import { decodeSource } from '../../src/intake/text.js';
import { LIMITS } from '../../src/index.js';
import { datedZip, work } from './downloads.js';
import { zip } from '../projects.js';
import { fileWith, folderWith } from '../scratch.js';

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
  const together = { 'A.java': large, 'in.zip': Buffer.alloc(LIMITS.submissionBytes - 1) };
  await expect(readZip(together)).rejects.toMatchObject({ code: 'limit-exceeded' });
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

test.each([
  ['a line break', '\r\n'],
  ['a page of HTML', '<p>Thank you</p>'.repeat(10_000)],
])('a zip with %s after its end is read, on disk and inside another', async (_, tail) => {
  const padded = Buffer.concat([zip({ 'A.java': 'a' }), Buffer.from(tail)]);
  expect(paths(await readSubmission(fileWith('a.zip', padded)))).toEqual(['A.java']);
  expect(paths(await readZip({ 'in.zip': padded }))).toEqual(['in.zip/A.java']);
});

test('no changed byte of a zip gives a changed source', async () => {
  const text = 'class Account { int balance = 0; }';
  const whole = await datedZip({ 'A.java': text }, 2026);
  const [start, end] = [whole.indexOf(text), whole.indexOf(text) + text.length];
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: start, max: end - 1 }), fc.boolean(), async (at, nested) => {
      const changed = Buffer.from(whole);
      changed[at] ^= 1;
      const reading = readSubmission(
        fileWith('a.zip', nested ? zip({ 'in.zip': changed }) : changed),
      );
      await expect(reading).rejects.toMatchObject({
        code: 'unreadable',
        message: 'the zip is damaged: A.java: its checksum is wrong',
      });
    }),
    { numRuns: 20 },
  );
});

test('an archive that stays closed is no empty submission, and no reason to grade an older one', async () => {
  await expect(readZip({ 'atm.rar': '' })).rejects.toMatchObject({ code: 'unreadable' });
  const cut = { 'atm.zip': zip(work('old')), 'atm2.zip': zip(work('new')).subarray(0, 50) };
  await expect(readZip(cut)).rejects.toThrow('atm2.zip: it is not a zip, or it is cut short');
});

test("a jar is opened for the student's sources, and not for a library's", async () => {
  const library = { 'lib/junit-sources.jar': zip({ 'Assert.java': '' }) };
  expect(paths(await readZip({ ...library, ...work('a') }))).toEqual(Object.keys(work('a')));
  expect(paths(await readZip({ 'atm.jar': zip(work('a')) }))).toContain('atm.jar/src/Atm.java');
});

describe('of work sent twice', () => {
  const authors = ({ files }) => files.map(({ text }) => /by (\w+)/.exec(text)[1]);

  test('the zip with the later dates inside is read, whatever the names', async () => {
    const name = fc.constantFrom('atm', 'atm_poprawione', 'atm (1)', 'atm_v9', 'a', 'Żółć');
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(name, { minLength: 2, maxLength: 3 }), async (names) => {
        const zips = {};
        for (const [age, name] of names.entries())
          zips[`${name}.zip`] = await datedZip(work(`try${age}`), 2026 - age);
        const read = await readSubmission(folderWith(zips));
        expect(authors(read)).toEqual(['try0', 'try0']);
        expect(read.notes[0]).toContain(`${names[0]}.zip is newer than ${names[1]}.zip`);
      }),
      { numRuns: 20 },
    );
  });

  test.each([
    ['Version 9', 'Version 10'],
    ['atm', 'atm_poprawione'],
    ['bank_final', 'bank_v2'],
  ])('the folder %s gives way to %s', async (older, newer) => {
    const files = { ...work('old', `${older}/`), ...work('new', `${newer}/`) };
    expect(authors(await readSubmission(folderWith(files)))).toEqual(['new', 'new']);
  });

  test('a later zip with one class replaces that class alone', async () => {
    const read = await readZip({
      'atm.zip': await datedZip(work('old'), 2025),
      'fix.zip': await datedZip({ 'Atm.java': work('new')['src/Atm.java'] }, 2026),
    });
    expect(authors(read)).toEqual(['old', 'new']);
  });

  test('a zip of tests is no newer copy', async () => {
    const read = await readZip({
      'atm.zip': await datedZip(work('me'), 2025),
      'tests.zip': await datedZip({ 'AtmTest.java': '// by me' }, 2026),
    });
    expect([read.files.length, read.notes]).toEqual([3, []]);
  });
});

test.each(['starter', 'starter_final'])('the stubs in %s give way to the work', async (name) => {
  const project = (root, body) => ({
    [`${root}/Account.java`]: `class Account { double AccountStatus() { ${body} } }`,
    [`${root}/Atm.java`]: 'class Atm {}',
  });
  const stubs = project(name, 'throw new UnsupportedOperationException();');
  const read = await readZip({ ...stubs, ...project('starter - Kopia', 'return 0;') });
  expect(paths(read)).toEqual(['starter - Kopia/Account.java', 'starter - Kopia/Atm.java']);
  expect(read.notes).toEqual([`${name} holds only stubs, so it was left out.`]);
  expect(paths(await readZip(stubs))).toHaveLength(2);
});
