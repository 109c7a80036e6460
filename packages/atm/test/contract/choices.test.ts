// An option that the assignment rules out is one fault, in the lowest class that takes it.
import { expect, test } from 'vitest';
import { rulesOf } from '../../src/contract/index.js';
import { buildImplementation, VARIANTS } from '../../src/mutants/index.js';
import { faultIn, objectionTo, replacing, unwritten } from './helpers.js';

const REFUSAL = 'false or an exception';
const [THROWS, RETURNS] = ['an exception', 'no exception'];
const settling = (choices, terms) => ({ assignment: { version: 1, choices, ...terms } });

test.each([
  ['accountRefusal', 'returns', 'throws', 'account.choice.refusal', RETURNS],
  ['accountRefusal', 'throws', 'returns', 'account.choice.refusal', THROWS],
  ['cardRefusal', 'returns', 'throws', 'card.choice.refusal', RETURNS],
  ['cardRefusal', 'throws', 'returns', 'card.choice.refusal', THROWS],
  ['atmRefusal', 'returns', 'throws', 'atm.choice.refusal', RETURNS],
  ['login', 'optional', 'required', 'atm.choice.login', 'true'],
  ['login', 'required', 'each-call', 'atm.choice.login', 'true'],
  ['login', 'required', 'optional', 'atm.choice.login', REFUSAL, 'access'],
  ['login', 'each-call', 'required', 'atm.choice.login', REFUSAL, 'access'],
  ['strangersBalance', 'answers', 'throws', 'atm.choice.strangers-balance', RETURNS],
  ['secondAccount', 'ignored', 'throws', 'card.choice.second-account', RETURNS],
  ['zeroAmount', 'refused', 'accepted', 'card.choice.zero-amount', REFUSAL],
  ['zeroAmount', 'accepted', 'refused', 'card.choice.zero-amount', 'true'],
  ['fractionOfGrosz', 'refused', 'accepted', 'account.choice.fraction-of-grosz', '0'],
  ['fractionOfGrosz', 'accepted', 'refused', 'account.choice.fraction-of-grosz', '1.234'],
  ['hugeAmount', 'accepted', 'refused', 'account.choice.huge-amount', '21474836'],
  ['samePin', 'refused', 'accepted', 'card.choice.same-pin', REFUSAL],
  ['lock', 'never', 'after-three', 'card.choice.lock', 'true'],
  ['balances', 'exact', 'doubles', 'account.choice.balances', '0.3'],
  ['balances', 'doubles', 'exact', 'account.choice.balances', '0.30000000000000004'],
  ['beforeInit', 'unusable', 'default-pin', 'card.choice.before-init', REFUSAL],
  ['secondInit', 'throws', 'ignored', 'card.choice.second-init', THROWS],
  ['missingAccount', 'null', 'throws', 'card.choice.missing-account', RETURNS],
])('where %s is settled as %s, %s breaks %s', async (...row) => {
  const [name, settled, taken, rule, expected, harm = 'choice'] = row;
  const other = buildImplementation({ edition: 2, choices: { [name]: taken } });
  const fault = faultIn(await objectionTo(rule, other, settling({ [name]: settled })));
  expect(fault).toMatchObject({ rule, harm, expected });
});

/** A method that answers this way to such a last argument, and is otherwise correct. */
const giving =
  (wanted, answer) =>
  (correct, ...args) =>
    args.at(-1) === wanted ? answer(...args) : correct(...args);
const [yes, no] = [() => true, () => false];

test.each([
  [
    'account.choice.zero-amount',
    { zeroAmount: 'accepted' },
    'account.depositFunds',
    giving(0, unwritten),
    RETURNS,
  ],
  [
    'card.choice.fraction-of-grosz',
    { fractionOfGrosz: 'accepted' },
    'card.withdrawFunds',
    giving(1.234, no),
    'true',
  ],
  [
    'card.choice.refusal',
    { cardRefusal: 'returns' },
    'card.isPinValid',
    giving('0001', unwritten),
    RETURNS,
  ],
  [
    'atm.choice.zero-amount',
    { zeroAmount: 'refused' },
    'atm.withdrawFunds',
    giving(0, yes),
    REFUSAL,
  ],
  [
    'atm.choice.fraction-of-grosz',
    { fractionOfGrosz: 'accepted' },
    'atm.transfer',
    giving(10.009, no),
    'true',
  ],
  ['atm.choice.same-pin', { samePin: 'accepted' }, 'atm.changePinCard', giving('0000', no), 'true'],
  [
    'atm.choice.same-pin',
    { samePin: 'refused', atmRefusal: 'returns' },
    'atm.changePinCard',
    giving('0000', yes),
    'false',
  ],
])(
  '%s is broken by one method that goes against %j',
  async (rule, choices, name, body, expected) => {
    const options = settling(choices);
    const fault = faultIn(await objectionTo(rule, replacing({ [name]: body }, options), options));
    expect(fault).toMatchObject({ rule, harm: 'choice', expected });
  },
);

test('where an account must refuse zero by throwing, one that returns has accepted it', async () => {
  const rule = 'account.choice.zero-amount';
  const choices = { accountRefusal: 'throws', zeroAmount: 'refused' };
  const accepting = buildImplementation({ choices: { ...choices, zeroAmount: 'accepted' } });
  const fault = faultIn(await objectionTo(rule, accepting, settling(choices)));
  expect(fault).toMatchObject({ rule, expected: THROWS });
});

test('a choice that is taken too far in one place only is left to the open rules', async () => {
  const choices = {
    sameAccountTransfer: 'accepted',
    hugeAmount: 'accepted',
    cardRefusal: 'returns',
  };
  const options = settling(choices, { maxWithdrawal: 50 });
  const wary = replacing(
    {
      'card.depositFunds': (correct, amount) =>
        Number.isNaN(amount) ? unwritten() : amount < 2e7 && correct(amount),
      'atm.transfer': (correct, card, to, amount) =>
        !(card.getAccount() === to && amount >= 100) && correct(card, to, amount),
    },
    { ...options, edition: 2 },
  );
  expect(await objectionTo('atm.sequences', wary, options)).toBeUndefined();
});

test('a choice has a rule for each class that it shows in, and says which', () => {
  const rules = rulesOf(settling(VARIANTS.plain).assignment).filter(({ choice }) => choice);
  const placesOf = (name) =>
    rules
      .filter(({ choice }) => choice === name)
      .map(({ description }) => description.split(', ').at(-1));
  const everywhere = ['on an account.', 'on a card.', 'at the ATM.'];
  expect([placesOf('zeroAmount'), placesOf('fractionOfGrosz')]).toEqual([everywhere, everywhere]);
  expect(placesOf('samePin')).toEqual(everywhere.slice(1));
  expect(placesOf('login')).toEqual(['no login is needed.']);
  expect(new Set(rules.map(({ choice }) => choice))).toEqual(new Set(Object.keys(VARIANTS.plain)));
  for (const { id, layer, kind } of rules) expect(id).toBe(`${layer}.${kind}`);
});

test('where an account must refuse without throwing, a refusal is not expected to be false', async () => {
  const options = settling({ accountRefusal: 'returns' });
  const faulty = replacing({
    'account.depositFunds': (correct, amount) => correct(Math.abs(amount)),
  });
  expect(faultIn(await objectionTo('account.deposit.negative', faulty, options)).expected).toBe(
    '0',
  );
});
