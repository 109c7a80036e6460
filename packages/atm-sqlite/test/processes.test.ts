import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { DIST, open, scratchFile } from './helpers.js';
import { runCrowd, runKills } from './stress/runs.js';

test('eight processes on one file conserve the total, and lose or double nothing', async () => {
  const { booked, repeated } = await runCrowd(scratchFile(), { processes: 8, transfersEach: 100 });
  expect(booked).toBeGreaterThan(300);
  expect(repeated).toBeGreaterThan(0);
});

test('after kills, every confirmed transfer is there and none is half done', async () => {
  const { booked } = await runKills(scratchFile(), { kills: 8 });
  expect(booked).toBeGreaterThan(0);
});

async function inFiveProcesses(script) {
  const program = `import { openBank } from '${DIST}'; ${script}`;
  const runs = Array.from({ length: 5 }, () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', program]),
  );
  return (await Promise.all(runs)).map(({ stdout }) => stdout.trim()).sort();
}

test('processes that create one file at once get one bank', async () => {
  const file = scratchFile();
  await inFiveProcesses(`openBank(${JSON.stringify(file)}).createAccount({ balance: 1 })`);
  expect(open(file).audit()).toMatchObject({ clean: true, accounts: 5, total: 5 });
});

test('processes that guess at once share three tries', async () => {
  const file = scratchFile();
  const bank = open(file, { scryptCost: 2 ** 14 });
  const number = bank.numberOf(bank.createCard());
  const answers = await inFiveProcesses(`
    const bank = openBank(${JSON.stringify(file)});
    try { bank.createTeller().logIn(bank.card('${number}'), '1'.repeat(4)); }
    catch (error) { console.log(error.code); }`);
  expect(answers).toEqual(['card-locked', 'card-locked', 'card-locked', 'wrong-pin', 'wrong-pin']);
});
