import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
import * as reference from '../../src/index.js';
import { buildImplementation, VARIANTS } from '../../src/mutants/index.js';
import {
  anyVariant,
  blamedIn,
  blemishes,
  objectionTo,
  intercepted,
  isLong,
  replacing,
} from './helpers.js';

const anySeed = fc.nat(2 ** 32 - 1);

test('the reference passes every rule that applies to it', async () => {
  const report = await checkContract(reference, { strict: true });
  expect(report).toMatchObject({ passed: true, seed: 1, strict: true });
  expect(blemishes(report)).toEqual([]);
});

test('every combination of the allowed choices passes, strictly, in both editions', async () => {
  await fc.assert(
    fc.asyncProperty(anyVariant, anySeed, async (variant, seed) => {
      const report = await checkContract(buildImplementation(variant), { seed });
      expect(blemishes(report)).toEqual([]);
    }),
    {
      numRuns: isLong ? 40 : 5,
      examples: Object.values(VARIANTS).map((choices, index) => [
        { choices, edition: (index % 2) + 1 },
        index === 0 ? 2 ** 32 - 1 : 0,
      ]),
    },
  );
});

test('plain doubles fail no core rule, whatever the seed', async () => {
  await fc.assert(
    fc.asyncProperty(anySeed, async (seed) => {
      const doubles = buildImplementation({ mutant: 'account-plain-doubles' });
      expect((await checkContract(doubles, { seed })).passed).toBe(true);
    }),
    { numRuns: isLong ? 20 : 1 },
  );
});

test.each([Math.floor, Math.ceil, Math.round])(
  'a fraction of a grosz may be rounded by %o',
  async (round) => {
    const rounding = (correct, amount) =>
      correct(Number(amount.toFixed(2)) === amount ? amount : round(amount * 100) / 100);
    const implementation = replacing(
      { 'account.depositFunds': rounding, 'account.withdrawFunds': rounding },
      { choices: { fractionOfGrosz: 'accepted' } },
    );
    for (const id of ['account.deposit.unusual', 'account.withdraw.unusual']) {
      expect(await objectionTo(id, implementation)).toBeUndefined();
    }
  },
);

test('a balance may be off by less than half a grosz, and no more', async () => {
  const offBy = (error) =>
    intercepted(buildImplementation(), (name, args, original) =>
      name.startsWith('account.') ? original(...args) + error : original(...args),
    );
  expect(blamedIn(await objectionTo('account.empty', offBy(0.005)))).toBe('account.empty');
  expect((await checkContract(offBy(0.004))).passed).toBe(true);
});

test('no card is shown three wrong PINs in a row, even if only a login ends the row', async () => {
  const wrongInARow = new Map();
  let longest = 0;
  const watched = intercepted(buildImplementation(), (name, args, original, self) => {
    const answer = original(...args);
    if (/pin/i.test(name)) {
      const card = name.startsWith('atm') ? args[0] : self;
      const before = wrongInARow.get(card) ?? { count: 0 };
      // Only the very method that was refused is trusted to end the row.
      if (!answer) wrongInARow.set(card, { count: before.count + 1, name });
      else if (before.name === name) wrongInARow.delete(card);
      longest = Math.max(longest, wrongInARow.get(card)?.count ?? 0);
    }
    return answer;
  });
  await checkContract(watched);
  expect(longest).toBe(2);
});

test('each call is awaited before the next is made, where calls cannot overlap', async () => {
  let pending = 0;
  let most = 0;
  const slow = intercepted(buildImplementation(), async (_name, args, original) => {
    most = Math.max(most, ++pending);
    await Promise.resolve();
    pending--;
    return original(...args);
  });
  const report = await checkContract({
    ...slow,
    createCard: async () => slow.createCard(),
    overlaps: () => false,
  });
  expect({ most, blemishes: blemishes(report) }).toEqual({ most: 1, blemishes: [] });
});

test('getAccount may give the account in a new wrapper, but not a copy', async () => {
  const giving = (wrap) =>
    objectionTo(
      'card.get-account',
      replacing({ 'card.getAccount': (correct) => wrap(correct()) }, { edition: 2 }),
    );
  expect(await giving((account) => ({ ...account }))).toBeUndefined();
  for (const stranger of [() => buildImplementation().createAccount(), () => ({})]) {
    expect(blamedIn(await giving(stranger))).toBe('card.get-account');
  }
});

test('a card with an init of its own but no getAccount is of the first edition', async () => {
  const plain = buildImplementation();
  const createCard = () => Object.assign(plain.createCard(), { init: () => expect.unreachable() });
  expect(await objectionTo('card.init', { ...plain, createCard })).toBeUndefined();
});
