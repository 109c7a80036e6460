import fc from 'fast-check';
import { expect, test } from 'vitest';
import { METHODS } from '../../src/contract/index.js';
import { buildAsyncImplementation, buildImplementation } from '../../src/mutants/index.js';
import { anyVariant, isLong } from '../contract/helpers.js';
import { oracleBank, THROWS } from './oracle.js';

const ANY = {
  pin: fc.constantFrom('0000', '0000', '0000', '1234', '1234', '123', 'x123', '123x'),
  amount: fc.constantFrom(0.1, 0.2, 0.3, 1, 1, 1.01, 2, 3e7, 0, 0.004, 0.016, -1, NaN, Infinity),
  card: fc.constantFrom(0, 0, 0, 1, 1, null),
  account: fc.constantFrom(0, 0, 1, 1, null),
};

/** A method, the number of its object, and its arguments. */
const anyCall = fc
  .oneof(
    ...Object.entries(METHODS).map(([id, { parameters }]) =>
      fc.tuple(fc.constant(id), fc.nat(1), ...parameters.map(({ type }) => ANY[type])),
    ),
  )
  .filter(([id, , account]) => id !== 'atm.balance' || account !== null);

const anyOpening = fc.subarray([
  ['account.deposit', 0, 0.3],
  ['card.link', 0, 0],
  ['card.link', 1, 1],
  ['atm.login', 0, 0, '0000'],
]);

const anyTerms = fc.constantFrom({}, { overdraft: 1 }, { overdraft: 2, maxWithdrawal: 1 });

test.each([
  ['a variant', buildImplementation, 400],
  ['an asynchronous variant', buildAsyncImplementation, 40],
])('%s does what its choices say, over any order of calls', async (_name, build, numRuns) => {
  const anyCalls = fc.array(anyCall, { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      anyVariant,
      anyTerms,
      anyOpening,
      anyCalls,
      async (variant, terms, ...calls) => {
        const { choices, edition } = variant;
        const oracle = oracleBank(choices, edition, terms);
        const bank = build({ ...variant, assignment: { version: 1, ...terms } });
        const atm = bank.createAtm();
        const objects = {
          account: [bank.createAccount(), bank.createAccount()],
          card: [bank.createCard(), bank.createCard()],
          atm: [atm, atm],
        };
        const plain = (answer) => {
          if (objects.account.includes(answer)) return objects.account.indexOf(answer);
          const isNoisy = typeof answer === 'number' && choices.balances === 'doubles';
          return isNoisy ? Number(answer.toFixed(3)) : answer;
        };
        const [seen, expected] = [[], []];
        for (const [id, target, ...args] of [
          ...calls.flat(),
          ['account.balance', 0],
          ['account.balance', 1],
        ]) {
          const { layer, name, parameters, since } = METHODS[id];
          if (since > edition) continue;
          const given = args.map((value, at) => objects[parameters[at].type]?.[value] ?? value);
          const call = async () => objects[layer][target][name](...given);
          seen.push(await call().then(plain, () => THROWS));
          expected.push(oracle[id](target, ...args));
        }
        expect(seen).toEqual(expected);
      },
    ),
    { numRuns: isLong ? 20 * numRuns : numRuns },
  );
});
