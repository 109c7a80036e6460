import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkContract } from '@x/atm/contract';
import { describe, expect, test } from 'vitest';
import { checkSubmission, gradeClass } from '../src/index.js';
import { EXAMPLES, zip } from './projects.js';
import { startAt, startModule } from './remotes.js';
import { failedRules, fileWith, folderWith } from './scratch.js';

const FAULTY = join(EXAMPLES, 'faulty.js');
const ACCOUNT = 'class Account { accountStatus() { return 5; } }';

test('a child process gives the report that the contract gives in this one', async () => {
  const { rules } = await checkContract(await import(FAULTY), { seed: 7 });
  expect((await checkSubmission(FAULTY, { seed: 7, timeout: 30 })).rules).toEqual(rules);
});

test.each([
  ['CommonJS', { 'a.js': `${ACCOUNT} module.exports = { Account };` }],
  [
    'ESM in a CommonJS package',
    { 'a.js': `export ${ACCOUNT}`, 'package.json': '{"type":"commonjs"}' },
  ],
  [
    'a default export',
    { 'a.mjs': `${ACCOUNT} export default { createAccount: () => new Account() };` },
  ],
  [
    'TypeScript in several files',
    {
      'a.ts': 'export { Account } from "./b.js";',
      'b.ts':
        'enum N { Five = 5 } export class Account { constructor(private n: number = N.Five) {} accountStatus() { return this.n; } }',
    },
  ],
  [
    'one that prints, reads stdin and leaves a timer',
    {
      'a.mjs': `import fs from 'node:fs'; fs.readFileSync(0); setInterval(() => {}, 1e3);
        process.stdout.write('{"id":1,"result":0}\\nno newline'); await 0; export ${ACCOUNT}`,
    },
  ],
])('loads %s', async (_, files) => {
  const { factories } = await startModule(files);
  expect(await (await factories.createAccount()).accountStatus()).toBe(5);
});

describe('a project with no index', () => {
  const body = (answer) =>
    `{ accountStatus() { return ${answer}; } depositFunds() { return ${answer}; } }`;
  const answersOf = async ({ factories }) => [
    await (await factories.createAccount()).accountStatus(),
    await (await factories.createCard()).depositFunds(1),
    await factories.createAtm().then((atm) => atm.depositFunds(), String),
  ];

  test.each([
    [
      'named exports',
      {
        'Account.js': `export class Account ${body(1)}`,
        'CreditCard.js': `export class CreditCard ${body(2)}`,
        'Atm.js': `import { Account } from './Account.js'; import { CreditCard } from './CreditCard.js';
          export class Atm ${body(3)}`,
      },
    ],
    [
      'sole exports, other spellings and other file names',
      {
        'src/account.cjs': `module.exports = class Konto ${body(1)}`,
        'src/credit-card.mjs': `export default class ${body(2)}`,
        'src/bankomat.mjs': `export class ATM ${body(3)}`,
        'test/account.test.js': 'export class Account {}',
      },
    ],
  ])('is judged by its three files: %s', async (_, files) => {
    expect(await answersOf(await startAt(folderWith(files)))).toEqual([1, 2, 3]);
  });

  test('is judged as far as it loads, unless it lacks a package', async () => {
    const withAtm = (text) =>
      fileWith(
        'a.zip',
        zip({
          'Account.mjs': `export class Account ${body(1)}`,
          'CreditCard.mjs': `export class CreditCard ${body(2)}`,
          'Atm.mjs': `${text}; export class Atm {} // for an Account and a CreditCard`,
        }),
      );
    expect(await answersOf(await startAt(withAtm('throw new Error("oops")')))).toEqual([
      1,
      2,
      'Error: Atm.mjs cannot be loaded: oops',
    ]);
    await expect(startAt(withAtm('import "not-installed"'))).rejects.toThrow('not-installed');
  });
});

test(
  'a zip of asynchronous factories gets counterexamples that await them',
  { tags: 'long' },
  async () => {
    const index = `import * as atm from './atm.js';
    export const createAccount = () => Promise.resolve(new atm.Account());
    export const createCard = () => new atm.CreditCard(), createAtm = () => new atm.Atm();`;
    const files = { 'p/index.js': index, 'p/atm.js': readFileSync(FAULTY) };
    const report = await checkSubmission(fileWith('Student.zip', zip(files)), { timeout: 30 });
    expect(report.name).toBe('Student');
    expect(failedRules(report)[0].counterexample.code).toContain(
      'account = await createAccount();',
    );
  },
);

test('what cannot be run is not judged, says why, and stops nobody else', async () => {
  const progress = [];
  const folder = folderWith({
    'a.js': 'export class {',
    'b.js': 'export const bank = 1;',
    'c.js': 'process.exit(0);',
    'd/notes.txt': '',
    'e.rar': '',
    'f.zip': 'not a zip',
    'g.zip': zip({ 'index.js': 'export {}', [`${'x'.repeat(300)}.js`]: '' }),
  });
  const report = await gradeClass(folder, {
    onProgress: ({ done, total }) => progress.push([done, total]),
  });
  expect(report.submissions.map(({ error }) => error.message)).toEqual(
    [
      /cannot be loaded/,
      /but it exports bank/,
      /exited with code 0/,
      /no Java source/,
      /only zip/,
      /not a zip/,
      /cannot be unpacked/,
    ].map((message) => expect.stringMatching(message)),
  );
  for (const submission of report.submissions) {
    expect(submission).toMatchObject({ verdict: 'not-judged', passed: false, core: { passed: 0 } });
    expect([submission.mark, submission.points]).toEqual([undefined, undefined]);
  }
  expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7].map((done) => [done, 7]));
});

test.each([
  ['{"id":1,"result":{"protocol":2}}', 'unsupported-version'],
  ['{"id":1,"result":true}', 'start-failed'],
  ['hello', 'start-failed'],
])('a command that greets with %s is %s', async (line, code) => {
  expect((await checkSubmission({ command: `read request; echo '${line}'` })).error.code).toBe(
    code,
  );
});

test.each([
  [() => checkSubmission(''), 'invalid-argument'],
  [() => checkSubmission(null), 'invalid-argument'],
  [() => checkSubmission({ command: ' ' }), 'invalid-argument'],
  [() => checkSubmission(FAULTY, { seed: NaN }), 'invalid-argument'],
  [() => checkSubmission(FAULTY, { timeout: 0 }), 'invalid-argument'],
  [() => checkSubmission(FAULTY, { points: 0 }), 'invalid-argument'],
  [() => checkSubmission('missing.js'), 'not-found'],
  [() => gradeClass(FAULTY), 'invalid-argument'],
  [() => gradeClass(EXAMPLES, { jobs: 0 }), 'invalid-argument'],
  [() => gradeClass(folderWith()), 'not-found'],
])('bad input is refused: %s', async (call, code) => {
  await expect(call()).rejects.toMatchObject({ name: 'GraderError', code });
});
