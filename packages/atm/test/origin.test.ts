import { expect, test } from 'vitest';
import { Account, Atm, CreditCard } from '../src/index.js';
import { buildImplementation } from '../src/mutants/index.js';

const LISTENER = Symbol.for('@x/atm.onCreate');

test('a grader that listens hears of each object of ours, so none passes for a student’s work', () => {
  const heard = [];
  globalThis[LISTENER] = (origin) => heard.push(origin);
  try {
    for (const Class of [Account, CreditCard, Atm]) new Class();
    buildImplementation().createAccount();
  } finally {
    delete globalThis[LISTENER];
  }
  expect(heard).toEqual(['reference', 'reference', 'reference', 'mutants']);
});
