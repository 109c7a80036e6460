// The contract in a test suite: one test for each rule, beside tests of your own.
// Run it with `node contract.test.js`. With vitest or jest, take `test` from there instead.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { registerContract } from '@x/atm/contract';
import { Account, Atm, CreditCard } from './my-bank.js';

registerContract(test, { Account, CreditCard, Atm }, { strict: true });

test('a fraction of a grosz is rounded', () => {
  assert.equal(new Account().depositFunds(1.234), 1.23);
});
