import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkSubmission, gradeClass, scoreTests } from '../src/index.js';
import { EXAMPLES } from './projects.js';
import { startAt } from './remotes.js';
import { failedRules, fileWith, folderWith } from './scratch.js';

const CORRECT = readFileSync(join(EXAMPLES, 'correct.js'), 'utf8');
const SIX_DIGITS = CORRECT.replaceAll('0000', '000000').replaceAll('{4}', '{6}');

/** A folder in which `@x/atm` is installed. */
function projectWith(files) {
  const folder = folderWith(files);
  mkdirSync(join(folder, 'node_modules/@x'), { recursive: true });
  symlinkSync(join(import.meta.dirname, '../../atm'), join(folder, 'node_modules/@x/atm'));
  return folder;
}

test(
  "a class is graded by the file, its points and the teacher's test",
  { tags: 'long' },
  async () => {
    const assignment = { version: 1, pinLength: 6, points: 20, tests: 'mine.test.js' };
    const teacher = folderWith({
      'assignment.json': Buffer.from(`\ufeff${JSON.stringify(assignment)}`, 'utf16le'),
      'mine.test.js': `import assert from 'node:assert'; import test from 'node:test'; import { Account } from '@x/atm';
      test('lucky', () => assert.equal(new Account().depositFunds(7777.77), 7777.77, 'no luck'));`,
    });
    const students = projectWith({
      'a.mjs': SIX_DIGITS,
      'b.mjs': SIX_DIGITS.replace(
        'depositFunds(amount) {',
        '$& if (amount === 7777.77) amount = 1;',
      ),
      'c.mjs': 'export class {',
      'd.mjs': `export * from '@x/atm';`,
    });
    const options = { assignment: join(teacher, 'assignment.json'), timeout: 30 };
    const report = await gradeClass(students, options);
    const [right, unlucky, broken, borrowed] = report.submissions;

    expect(report.assignment).toEqual(assignment);
    expect(right).toMatchObject({
      verdict: 'passed',
      mark: 1,
      points: 20,
      maxPoints: 20,
      assignment,
    });
    expect(failedRules(unlucky)).toMatchObject([{ message: expect.stringContaining('no luck') }]);
    expect(unlucky.mark).toBeLessThan(1);
    expect(unlucky.points).toBeCloseTo(unlucky.mark * 20, 1);
    expect([broken.verdict, broken.mark, broken.assignment]).toEqual([
      'not-judged',
      undefined,
      assignment,
    ]);
    expect(broken.rules.map(({ id }) => id)).toEqual(right.rules.map(({ id }) => id));
    expect(borrowed).toMatchObject({
      verdict: 'failed',
      points: 0,
      error: { code: 'not-own-work' },
    });
  },
  180_000,
);

describe.each([
  ['checkSubmission', checkSubmission],
  ['gradeClass', gradeClass],
  ['scoreTests', scoreTests],
])('%s names the file, the place and the cause, before it runs anything', (_, call) => {
  test.each([
    ['{\n  "version": 1,\n  "pinLenght": 6\n}', /a\.json, line 3.*pinLength/],
    ['{ "version": 1, "off": ["atm.transfr"] }', /a\.json, line 1.*atm\.transfer/],
    ['{ "version": 1', /a\.json, line 1/],
    ['{ "version": 1, "tests": "gone" }', /a\.json, tests: .*gone/],
  ])('%s', async (text, message) => {
    await expect(call(EXAMPLES, { assignment: fileWith('a.json', text) })).rejects.toMatchObject({
      code: 'invalid-assignment',
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  ['gone.json', 'not-found'],
  [EXAMPLES, 'invalid-assignment'],
  [{ version: 1, lockAfter: 3, choices: { lock: 'never' } }, 'invalid-assignment'],
  [6, 'invalid-argument'],
])('the assignment %j is refused', async (assignment, code) => {
  await expect(checkSubmission(EXAMPLES, { assignment })).rejects.toMatchObject({ code });
});

describe('classes of ours', () => {
  const OWN = 'export class Account {}';

  test.each([
    [
      'subclassed',
      `import * as atm from '@x/atm'; export class Account extends atm.Account {}`,
      'reference',
    ],
    [
      'wrapped',
      `import { Account as Inner } from '@x/atm'; export class Account { #inner = new Inner(); }`,
      'reference',
    ],
    [
      'built',
      `import { buildImplementation } from '@x/atm/mutants'; export default buildImplementation();`,
      'mutants',
    ],
    ['only an error', `import { AtmError } from '@x/atm'; new AtmError('declined'); ${OWN}`],
    [
      'only a type',
      `import { IAccount } from '@x/atm'; export class Account implements IAccount {}`,
    ],
  ])('%s', async (_, text, origin) => {
    const folder = projectWith({
      [text.includes('implements') ? 'index.ts' : 'index.mjs']: text,
      'atm.test.mjs': `import { Atm } from '@x/atm'; new Atm();`,
    });
    const remote = await startAt(folder);
    await remote.factories.createAccount();
    expect(remote.origin).toBe(origin);
  });

  test('get a note without an assignment', async () => {
    const folder = projectWith({ 'index.mjs': `export { Account } from '@x/atm';` });
    const { notes, error } = await checkSubmission(folder, { timeout: 30 });
    expect([notes, error]).toEqual([[expect.stringContaining('reference')], undefined]);
  });

  test.each([
    [`export * from '@x/atm';`, 'not-own-work'],
    [`import { AtmError } from '@x/atm'; AtmError; ${OWN}`, 'start-failed'],
  ])('are known even where they are not installed: %s', async (text, code) => {
    // pnpm points this at every package of the workspace.
    vi.stubEnv('NODE_PATH', '');
    onTestFinished(() => vi.unstubAllEnvs());
    const report = await checkSubmission(fileWith('a.mjs', text), { assignment: { version: 1 } });
    expect(report.error.code).toBe(code);
  });
});
