import { checkContract } from '@x/atm/contract';
import { expect, test } from 'vitest';
import { open } from './helpers.js';

test('a bank passes the strict contract, and its ledger is clean afterwards', async () => {
  const bank = open();
  const { passed, rules } = await checkContract(bank, { strict: true });
  expect(rules.filter(({ status }) => status === 'failed' || status === 'skipped')).toEqual([]);
  expect(passed).toBe(true);
  expect(bank.audit().problems).toEqual([]);
});

test('behind methods that return promises, it passes the rules for overlapping calls too', async () => {
  const bank = open();
  const originals = new WeakMap();
  function later(original) {
    const methods = Object.entries(original).map(([name, method]) => [
      name,
      async (...args) => {
        await Promise.resolve();
        return method(...args.map((argument) => originals.get(argument) ?? argument));
      },
    ]);
    const wrapper = Object.fromEntries(methods);
    originals.set(wrapper, original);
    return wrapper;
  }
  const { passed, rules } = await checkContract({
    createAccount: () => later(bank.createAccount()),
    createCard: () => later(bank.createCard()),
    createAtm: () => later(bank.createAtm()),
  });
  const overlapping = rules.filter(({ id }) => id.endsWith('.overlap'));
  expect(new Set(overlapping.map(({ status }) => status))).toEqual(new Set(['passed']));
  expect(passed).toBe(true);
});
