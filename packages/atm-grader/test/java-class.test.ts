import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { gradeClass } from '../src/index.js';
import {
  CLUTTER,
  imports,
  javaProject,
  members,
  NOT_IMPLEMENTED,
  SECOND_EDITION,
  zip,
} from './projects.js';
import { failedRules, folderWith } from './scratch.js';

const messy = javaProject('Bankomat/src/main/java', [
  ...SECOND_EDITION,
  imports('Atm', NOT_IMPLEMENTED),
  members('Account', 'private static class Błąd {} // zażółć gęślą jaźń'),
  ['Account', 'return grosze', 'System.out.print("Saldo: " + new Błąd()); return grosze'],
]);
const inWindows1250 = Object.entries(messy).map(([path, text]) => [
  path,
  iconv.encode(text, 'windows-1250'),
]);

// Two classes have other names, and the ATM has no interface and its own spelling.
const renamed = Object.fromEntries(
  Object.entries(
    javaProject('Identity/src', [
      ['CreditCard', 'this.pin.equals(pin)', 'this.pin == pin'],
      members('CreditCard', 'public IAccount getAccount() { return account; }'),
      ['Account', 'class Account', 'class Konto'],
      ['Atm', 'class Atm implements IAtm', 'class ATM'],
      ['Atm', 'boolean Transfer', 'boolean transfer'],
      ['Atm', 'recipient.DepositFunds(amount)', 'recipient.DepositFunds(amount + 1)'],
    ]),
  ).map(([path, text]) => [path.replace('/Account.', '/Konto.').replace('/Atm.', '/ATM.'), text]),
);

const CLASS = {
  'Messy.zip': zip({ 'Żółć.zip': zip({ ...CLUTTER, ...Object.fromEntries(inWindows1250) }) }),
  ...renamed,
  ...javaProject('Comma/src', [
    [
      'Account',
      'grosze / 100.0',
      'Long.parseLong(String.format("%.2f", grosze / 100.0).replace(",", "")) / 100.0',
    ],
  ]),
  ...javaProject('Unfinished/src', [
    ['Atm', 'return card.IsPinValid(pin);', 'return card.IsPinValid(pin)'],
    imports('CreditCard', NOT_IMPLEMENTED),
    [
      'CreditCard',
      /return account != null.*WithdrawFunds.*/,
      'throw new NotImplementedException();',
    ],
  ]),
};

describe.skipIf(!hasJava())('a class of Java submissions', () => {
  const folder = folderWith(CLASS);
  const snapshot = () =>
    readdirSync(folder, { recursive: true }).map((path) => [
      path,
      statSync(join(folder, path)).mtimeMs,
    ]);
  const before = snapshot();
  let report;
  const of = (name) => report.submissions.find((submission) => submission.name === name);
  beforeAll(async () => {
    report = await gradeClass(folder, { timeout: 30 });
  }, 180_000);

  test('a correct second edition passes through every kind of mess', () => {
    expect(failedRules(of('Messy'))).toEqual([]);
    expect(of('Messy')).toMatchObject({ verdict: 'passed', extraMethods: [] });
    expect(of('Messy').rules.find(({ id }) => id.startsWith('card.init')).status).toBe('passed');
  });

  test('PINs compared by == are caught, in Java that reproduces it', () => {
    expect(failedRules(of('Identity'))[0].counterexample.code).toContain(
      'card.IsPinValid(new String("0000"));',
    );
    expect(of('Identity').extraMethods).toEqual(['CreditCard.getAccount()']);
  });

  test("counterexamples paste and compile, with the student's own names", () => {
    const examples = failedRules(of('Identity')).map(({ counterexample }) => counterexample.code);
    expect(examples.join()).toMatch(/IAccount account = new Konto\(\)[^]*atm\.transfer\(/);
    const files = {
      ...renamed,
      'Pasted.java': `import com.uj.atm.common.*; import com.uj.atm.interfaces.*;
        class Pasted { ${examples.map((code, index) => `void f${index}() {\n${code}\n}`).join('')} }`,
    };
    const javac = () => execFileSync('javac', Object.keys(files), { cwd: folderWith(files) });
    expect(javac).not.toThrow();
  });

  test('code that needs a decimal comma is judged with one', () => {
    expect(of('Comma')).toMatchObject({
      verdict: 'passed',
      notes: [expect.stringContaining('Polish locale')],
    });
  });

  test('an unfinished project is judged as far as it goes', () => {
    const { error, rules } = of('Unfinished');
    expect(error.message).toContain("Atm.java:7: error: ';' expected");
    expect(rules.filter(({ layer, status }) => layer === 'account' && status !== 'passed')).toEqual(
      [],
    );
    expect(failedRules({ rules }).map(({ counterexample }) => counterexample.actual)).toEqual([
      'threw NotImplementedException',
      'Atm does not compile',
    ]);
  });

  test("the students' files are untouched", () => {
    expect(snapshot()).toEqual(before);
  });
});
