import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { openBank } from '@x/atm-sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, quartet, scratchFolder } from './quartet.js';

const terminal = (args, answers) =>
  quartet(['atm', 'terminal', ...args], { input: `\ufeff${answers.join('\r\n\r\n')}` });

test('a pipe does all six operations on a file, and no PIN is printed', () => {
  const file = join(scratchFolder(), 'bank.db');
  const bank = openBank(file, { scryptCost: 2 });
  onTestFinished(bank.close);
  const [mine, yours] = [bank.createAccount(), bank.createAccount()];
  const card = bank.numberOf(bank.createCard({ account: mine }));
  const { status, stdout, stderr } = terminal(
    [file],
    [
      [card, '0000', 'Deposit', '1 200,00 zł', 'withdraw', '12.5'],
      ['transfer', bank.numberOf(yours), '0,20', 'change-pin', '0000', '7391', '7391'],
      ['log-out', card, '7391', 'balance', 'log-out'],
    ].flat(),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Withdrawal\nAmount   12,50 zł\nBalance  1 187,50 zł\n');
  expect(stdout).toMatch(/The PIN is changed.\nBalance {2}1 187,30 zł\n$/);
  expect(stdout.replaceAll(card.slice(-4), '').replace(/\d{10}/, '')).not.toContain('7391');
  expect(yours.accountStatus()).toBe(0.2);
});

test.each([
  [['1', '9999', 'balance'], 1, 'line 3: The PIN is wrong. Tries left before the card locks: 2.'],
  [['3', '1111', 'withdraw', '384,35', 'balance'], 1, 'not enough money'],
  [['1', '1234', 'deposit'], 2, 'no answer to "Amount in złoty"'],
  [['1', '1234', 'rob'], 2, 'must be one of balance, deposit'],
])('the demo stops at %j with exit code %d and the reason', (answers, code, reason) => {
  const { status, stdout, stderr } = terminal([], answers);
  expect({ status, stdout }).toEqual({ status: code, stdout: '' });
  expect(stderr).toContain(reason);
});

test.each(['\x03', '\x04'])(
  'at a keyboard the PIN is masked, a refusal is not the end, and %j exits 130',
  async (stop) => {
    const asKeyboard =
      'data:text/javascript,process.stdin.isTTY=true;process.stdin.setRawMode=()=>{}';
    const child = spawn(process.execPath, ['--import', asKeyboard, BIN, 'atm', 'terminal']);
    onTestFinished(() => void child.kill());
    let screen = '';
    child.stderr.on('data', (chunk) => (screen += chunk));
    for (const [shown, keys] of [
      ['Pan Twardowski', '\r'],
      [/ PIN\S*\n/, '7391\r'],
      [/Tries left[^]* PIN\S*\n/, '1234\r'],
      ['Show the balance', '\r'],
      [/2 500,00 zł[^]*Quit/, stop],
    ]) {
      await vi.waitFor(() => expect(screen).toMatch(shown), { timeout: 60_000 });
      child.stdin.write(keys);
    }
    child.stdin.end();
    expect((await once(child, 'exit'))[0]).toBe(130);
    expect(screen).not.toContain('7391');
  },
);
