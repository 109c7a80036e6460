import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBank } from '@x/atm-sqlite';
import { expect, test } from 'vitest';
import { quartet, scratchFolder } from './quartet.js';

const bank = (args, input?) => quartet(['atm', 'bank', ...args], { input });
const json = (args, input?) => JSON.parse(bank([...args, '--json'], input).stdout);
const scratchFile = () => join(scratchFolder(), 'bank.db');

test('an account is opened, and its card issued, locked and unlocked', () => {
  const file = scratchFile();
  const account = bank(['open', file, '--name', 'Żółć', '--deposit', '1 200,50 zł']).stdout.trim();
  const { number } = json(['issue', file, account, '--ask-pin'], '0123\n0123\n');
  const direct = openBank(file);
  const answers = ['0123', '1', '2', '3'].map(direct.card(number).isPinValid);
  direct.close();
  expect(answers).toEqual([true, false, false, false]);
  expect(bank(['list', file]).stdout).toContain(
    `${account}  Żółć  1 200,50 zł  ${number} (locked)`,
  );
  expect(bank(['unlock', file, number]).status).toBe(0);
  expect(json(['list', file])).toEqual([
    { number: account, name: 'Żółć', balance: 1200.5, cards: [{ number, locked: false }] },
  ]);
});

test('a statement comes as a table, CSV and JSON, and the audit notices a changed balance', () => {
  const file = scratchFile();
  const direct = openBank(file, { scryptCost: 2 });
  const [account, teller] = [direct.createAccount({ balance: 100 }), direct.createTeller()];
  teller.logIn(direct.createCard({ account }), '0000');
  const { time } = teller.withdraw(12.5, { key: '=1+1' });
  const statement = ['statement', file, direct.numberOf(account)];
  direct.close();

  expect(bank(statement).stdout).toMatch(/Deposit +100,00 zł.*\n.*Withdrawal +-12,50 zł +87,50 zł/);
  expect(bank([...statement, '--csv', '--last', '1']).stdout).toBe(
    `\ufeffid,time,type,amount,balance,counterparty,key\n2,${time},withdrawal,-12.5,87.5,,'=1+1\n`,
  );
  expect(json(statement).map(({ balance }) => balance)).toEqual([100, 87.5]);
  expect(bank(['audit', file])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/clean/),
  });

  // 8,750 grosze are the bytes 22 2e, and the accounts are on the second page.
  const bytes = readFileSync(file);
  bytes[bytes.lastIndexOf('222e', 8190, 'hex') + 1]++;
  writeFileSync(file, bytes);
  const { status, stdout } = bank(['audit', file]);
  expect(status).toBe(1);
  expect(stdout).toContain('holds 87,51 zł, but its ledger adds up to 87,50 zł');
});

test.each([
  [(file) => ['audit', file], 'does not exist'],
  [(file) => ['open', file, '--name', ''], 'not empty'],
  [(file) => ['open', file, '--deposit', '1,200'], 'Write 1200 or 1,20'],
])('a mistake exits 2 and makes no file (%#)', (args, message) => {
  const file = scratchFile();
  const { status, stderr } = bank(args(file));
  expect([status, existsSync(file)]).toEqual([2, false]);
  expect(stderr).toContain(message);
});
