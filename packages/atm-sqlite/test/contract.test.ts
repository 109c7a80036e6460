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
