import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAssignment } from '@x/atm/contract';
import { MUTANTS } from '@x/atm/mutants';
import { expect, test, vi } from 'vitest';
import { hasJava } from '../../../../scripts/tools.js';
import { writeNewFiles } from '../../src/handout/new-files.js';
import { initAssignment, scoreTests } from '../../src/index.js';
import { javaProject, writeFiles } from '../projects.js';
import { folderWith } from '../scratch.js';
import { ASSIGNMENT, run, SOLUTION, textsIn, USUAL_SOLUTION } from './course.js';

// Several of these run a whole check or two.
vi.setConfig({ testTimeout: 300_000 });

function starterOf(options) {
  const folder = folderWith();
  initAssignment(folder, options);
  return join(folder, 'starter');
}

const check = (starter, ...args) => run(process.execPath, ['.checker/check.mjs', ...args], starter);

test('without an assignment it writes the usual one, with the schema that it names', () => {
  const folder = join(folderWith(), 'new', 'course');
  const written = initAssignment(folder);
  const names = ['assignment.json', 'assignment.schema.json', 'handout.md', 'starter'];
  expect(written).toEqual(names.map((name) => join(folder, name)));
  expect(readdirSync(folder).sort()).toEqual(names);
  const text = readFileSync(written[0], 'utf8');
  expect(parseAssignment(text)).toMatchObject({
    testShare: 0.5,
    testTarget: 0.8,
    extraPublic: 0.1,
  });
  expect(join(folder, JSON.parse(text).$schema)).toBe(written[1]);
});

test.each(['java', 'typescript'])('a %s starter gives nothing away', (starter) => {
  const secret = { tests: 'secret-tests', weights: { 'test.secret*': 2, 'atm*': 3 } };
  const folder = folderWith({
    'assignment.json': JSON.stringify({ ...ASSIGNMENT, ...secret, off: ['test.secret one'] }),
    'secret-tests/a.test.js': '',
  });
  initAssignment(folder, { starter, assignment: join(folder, 'assignment.json') });
  const texts = textsIn(join(folder, 'starter'));
  expect(JSON.parse(texts['assignment.json'])).toEqual({
    ...ASSIGNMENT,
    weights: { 'atm*': 3 },
    off: [],
  });
  const solution = /withdrawFunds\(\w+\)\s*{/;
  const giveaway = new RegExp(
    [solution.source, 'secret.(tests|one)', ...MUTANTS.map(({ id }) => id)].join('|'),
  );
  expect(Object.keys(texts).filter((path) => giveaway.test(texts[path]))).toEqual([]);
  const command = /```sh\n(.*)/.exec(texts['README.md'])[1];
  expect(texts['.github/workflows/check.yml']).toContain(`- run: ${command}\n`);
});

test('a TypeScript starter checks and tests itself, with nothing installed', () => {
  const starter = starterOf({ assignment: ASSIGNMENT, starter: 'typescript', lang: 'pl' });
  const ownTests = () => run(process.execPath, ['.checker/test.mjs'], starter);
  const stubs = check(starter);
  expect(stubs.stdout).toMatch(/jeszcze nie napisano[^]*NIEZALICZONE: .* \d%\n$/);
  expect([stubs.status, ownTests().status]).toEqual([1, 1]);

  writeFileSync(join(starter, 'src/index.ts'), SOLUTION);
  expect(ownTests().status).toBe(0);

  writeFileSync(join(starter, 'src/index.ts'), 'export class {');
  expect(check(starter)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: /) });
});

test("a starter's checker confines the code, unless it is trusted", { tags: 'long' }, () => {
  const starter = starterOf({ starter: 'typescript' });
  const notes = join(folderWith({ 'notes.txt': 'mine' }), 'notes.txt');
  const reads = `import { readFileSync } from 'node:fs'; readFileSync(${JSON.stringify(notes)});`;
  writeFileSync(join(starter, 'src/index.ts'), reads + USUAL_SOLUTION);
  expect(JSON.parse(check(starter, '--json').stdout).error.code).toBe('needs-trust');
  expect(check(starter, '--trust').status).toBe(0);
});

test("a starter's checker follows its assignment", { tags: 'long' }, () => {
  const starter = starterOf({ assignment: ASSIGNMENT, starter: 'typescript' });
  writeFileSync(join(starter, 'src/index.ts'), USUAL_SOLUTION);
  expect(check(starter).stdout).toMatch(/✕ account.withdraw.credit[^]*✕ card.default-pin/);
  writeFileSync(join(starter, 'src/index.ts'), SOLUTION);
  expect(check(starter)).toMatchObject({ status: 0, stdout: expect.stringContaining('100%') });
});

test.each(['typescript', ...(hasJava() ? ['java'] : [])])(
  'the one test of a %s starter is fair',
  { tags: 'long' },
  async (starter) => {
    const { tests } = await scoreTests(starterOf({ starter }));
    expect(tests.map(({ status }) => status)).toEqual(['fair']);
  },
);

test.runIf(hasJava())(
  'the stubs of a Java starter compile, and earn next to nothing',
  { tags: 'long' },
  () => {
    const assignment = { version: 1, choices: { secondInit: 'ignored' } };
    const report = JSON.parse(check(starterOf({ assignment }), '--json').stdout);
    expect(report).toMatchObject({ verdict: 'failed', extraMethods: [], notes: [] });
    expect(report.error).toBeUndefined();
    expect(report.mark).toBeLessThan(0.1);
  },
);

test.runIf(hasJava())('a Java starter passes once it is solved', { tags: 'long' }, () => {
  const starter = starterOf();
  const classes = Object.entries(javaProject('src/main/java')).filter(([path]) =>
    /common/.test(path),
  );
  writeFiles(starter, Object.fromEntries(classes));
  expect(check(starter).status).toBe(0);
});

test.each(['assignment.json', 'handout.md', 'starter/notes.txt'])(
  'with %s in the way, nothing is written',
  (path) => {
    const folder = folderWith({ [path]: 'mine' });
    expect(() => initAssignment(folder)).toThrow('already exists, so nothing was written');
    expect(textsIn(folder)).toEqual({ [path]: 'mine' });
  },
);

test('a broken link is in the way too', () => {
  const folder = folderWith();
  symlinkSync('elsewhere', join(folder, 'handout.md'));
  expect(() => initAssignment(folder)).toThrow('already exists');
});

test('a write that fails halfway leaves nothing behind', () => {
  const folder = folderWith({ 'mine.txt': '' });
  const files = { a: 'a file', 'a/b': 'in a folder of the same name' };
  expect(() => writeNewFiles(folder, files)).toThrow('cannot write into');
  expect(() => writeNewFiles(join(folder, 'new/course'), files)).toThrow('cannot write into');
  expect(readdirSync(folder)).toEqual(['mine.txt']);
});

test.each([
  [{ assignment: { version: 1, off: ['atm.tranfser'] } }, 'Did you mean "atm.transfer"?'],
  [{ starter: 'python' }, 'starter'],
  [{ lnag: 'pl' }, 'Did you mean "lang"?'],
])('%j is refused before the folder is made', (options, message) => {
  const folder = join(folderWith(), 'course');
  expect(() => initAssignment(folder, options)).toThrow(message);
  expect(existsSync(folder)).toBe(false);
});
