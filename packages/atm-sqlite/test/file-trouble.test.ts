import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { BankError, openBank } from '../src/index.js';
import { codeOf, customer, DIST, open, scratchFile, tamper } from './helpers.js';

function closedBank(file = scratchFile()) {
  const bank = open(file);
  customer(bank).teller.transfer(bank.createAccount({ name: 'Łucja' }), 10, { key: 'rent' });
  bank.close();
  return file;
}

/** Every file of the folder, with a hash of its bytes. */
function folderOf(file) {
  const names = fs.readdirSync(dirname(file));
  return names.map((name) => [name, hash('sha1', fs.readFileSync(join(dirname(file), name)))]);
}

/** Runs a script that has `openBank`, `file` and `codeOf`, and gives the JSON that it prints. */
function inChild(file, script, shellPrefix = '') {
  const program = `import { openBank } from '${DIST}';
    const file = ${JSON.stringify(file)}; ${codeOf}; ${script}`;
  const command = `${shellPrefix} exec "$0" --input-type=module`;
  const child = spawnSync('sh', ['-c', command, process.execPath], { input: program });
  expect(String(child.stderr)).toBe('');
  return JSON.parse(child.stdout);
}

function foreignWithLog(file) {
  const source = scratchFile();
  new Database(source).exec('pragma journal_mode = wal; create table notes (text)');
  for (const suffix of ['', '-wal']) fs.copyFileSync(source + suffix, file + suffix);
}

test.each([
  ['text', 'not-a-bank', (file) => fs.writeFileSync(file, 'name;balance\n'.repeat(50))],
  ['one byte', 'not-a-bank', (file) => fs.writeFileSync(file, '\n')],
  ['a foreign database', 'not-a-bank', (file) => tamper(file, 'create table file.accounts (a)')],
  ['a foreign database with a log to replay', 'not-a-bank', foreignWithLog],
  [
    'a newer bank',
    'unsupported-version',
    (f) => tamper(closedBank(f), 'pragma file.user_version=2'),
  ],
  ['half a bank', 'damaged', (file) => fs.truncateSync(closedBank(file), 10_000)],
])('%s is refused as %s, untouched', (_, code, write) => {
  const file = scratchFile();
  write(file);
  const before = folderOf(file);
  expect(codeOf(() => openBank(file))).toBe(code);
  expect(() => openBank(file)).toThrow(file);
  expect(folderOf(file)).toEqual(before);
});

test('a folder, a missing folder and a file that may not be created are named', () => {
  const file = scratchFile();
  expect(codeOf(() => openBank(dirname(file)))).toBe('cannot-open');
  expect(() => openBank(join(file, 'bank.db'))).toThrow('its folder does not exist');
  expect(() => openBank(file, { create: false })).toThrow(`${file} does not exist`);
  expect(folderOf(file)).toEqual([]);
  fs.writeFileSync(file, '');
  expect(codeOf(() => openBank(file, { create: false }))).toBe('not-a-bank');
});

test('a busy file can be read, refuses writes, and takes them once it is free', () => {
  const file = scratchFile();
  const { account, card } = customer(open(file, { busySeconds: 0.05 }));
  const other = new Database(file);
  other.exec('begin immediate');
  expect(codeOf(() => card.withdrawFunds(1))).toBe('busy');
  expect([account.accountStatus(), open(file).audit().clean]).toEqual([100, true]);
  other.exec('rollback');
  expect([card.withdrawFunds(1), account.accountStatus()]).toEqual([true, 99]);
});

test.each([
  ['file', 0o444, 0o777],
  ['folder', 0o666, 0o555],
])('a read-only %s can be read, and refuses writes and PINs', (_, fileMode, folderMode) => {
  const file = closedBank();
  const before = folderOf(file);
  fs.chmodSync(file, fileMode);
  fs.chmodSync(dirname(file), folderMode);
  // Modes do not bind root, so the child becomes nobody once it has loaded the package.
  const seen = inChild(
    file,
    `if (process.getuid() === 0) process.setuid(65534);
    const bank = openBank(file);
    const card = bank.card(bank.listAccounts()[0].cards[0].number);
    const codes = [() => card.withdrawFunds(1), () => card.isPinValid('')].map(codeOf);
    console.log(JSON.stringify([bank.audit().total, ...codes]));`,
  );
  fs.chmodSync(dirname(file), 0o700);
  expect(seen).toEqual([100, 'read-only', 'read-only']);
  expect(folderOf(file)).toEqual(before);
});

test('a file that cannot grow says so, and keeps every confirmed deposit', () => {
  const file = closedBank();
  const { confirmed, code, balance } = inChild(
    file,
    `const bank = openBank(file);
    const account = bank.account(bank.listAccounts()[0].number);
    let [confirmed, code] = [0];
    while (!(code = codeOf(() => account.depositFunds(1))) && confirmed < 10_000) confirmed++;
    console.log(JSON.stringify({ confirmed, code, balance: account.accountStatus() }));
    bank.close();`,
    'ulimit -f 400;',
  );
  expect(confirmed).toBeGreaterThan(0);
  expect({ code, balance }).toEqual({ code: 'full', balance: 90 + confirmed });
  expect(open(file).audit()).toMatchObject({ clean: true, total: 100 + confirmed });
});

test('damage anywhere is a clear error or an audit finding, or else the money is right', () => {
  const whole = fs.readFileSync(closedBank());
  const used = [...whole.keys()].filter((offset) => whole[offset] !== 0);
  const file = scratchFile();
  fc.assert(
    fc.property(fc.nat(used.length - 1), fc.integer({ min: 1, max: 255 }), (index, bits) => {
      const damaged = Buffer.from(whole);
      damaged[used[index]] ^= bits;
      fs.writeFileSync(file, damaged);
      let bank;
      try {
        bank = openBank(file, { busySeconds: 0 });
        const accounts = bank.listAccounts();
        if (!bank.audit().clean) return;
        expect(accounts.map(({ balance }) => balance).sort()).toEqual([10, 90]);
        for (const { number } of accounts) bank.statement(bank.account(number));
      } catch (error) {
        if (!(error instanceof BankError)) throw error;
      } finally {
        bank?.close();
      }
      expect(fs.readFileSync(file).subarray(100).equals(damaged.subarray(100))).toBe(true);
    }),
    { numRuns: 300 },
  );
});
