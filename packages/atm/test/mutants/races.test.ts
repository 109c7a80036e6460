import { expect, test } from 'vitest';
import { METHODS, RULES } from '../../src/contract/index.js';
import { buildAsyncImplementation, RACY_MUTANTS } from '../../src/mutants/index.js';

/** Whether two deposits at once into one account both arrive. */
async function bothArrive(mutant, { cards, atms }) {
  const { createAccount, createCard, createAtm } = buildAsyncImplementation({ mutant });
  const account = createAccount();
  const twice = (count, create) => (count === 1 ? Array(2).fill(create()) : [create(), create()]);
  const [card, atm] = [twice(cards, createCard), twice(atms, createAtm)];
  for (const each of card) await each.addAccount(account);
  await Promise.all([0, 1].map((at) => atm[at].depositFunds(card[at], 1)));
  return (await account.accountStatus()) === 2;
}

test.each([
  ['race-no-lock', false, false],
  ['race-lock-per-card', true, false],
  ['race-queue-per-atm', false, true],
  ['race-withdrawal-unlocked', true, true],
  ['race-transfer-unlocked', true, true],
  ['race-recipient-unlocked', true, true],
])('%s keeps deposits apart on one card: %s, and at one ATM: %s', async (id, onCard, atAtm) => {
  expect(await bothArrive(id, { cards: 1, atms: 2 })).toBe(onCard);
  expect(await bothArrive(id, { cards: 2, atms: 1 })).toBe(atAtm);
});

test.each(RACY_MUTANTS)('$id names the method and the tier of its rule', (mutant) => {
  const { method, tier } = RULES.find(({ id }) => id === mutant.rule);
  expect(mutant).toMatchObject({ method: `IAtm.${METHODS[method].name}`, tier });
});
