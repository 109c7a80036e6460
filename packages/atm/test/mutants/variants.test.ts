import { expect, test } from 'vitest';
import {
  buildImplementation,
  CHOICES,
  MUTANTS,
  mutantsOf,
  VARIANTS,
} from '../../src/mutants/index.js';

function attempt(run) {
  try {
    return run();
  } catch (error) {
    return `threw ${error.message}`;
  }
}

/** For each choice: calls that tell its options apart, and what they give, option by option. */
const SIGNS = {
  accountRefusal: [({ account }) => account.withdrawFunds(500), [100, 'threw refused']],
  cardRefusal: [({ card }) => card.withdrawFunds(500), [false, 'threw refused']],
  atmRefusal: [({ atm, card }) => atm.withdrawFunds(card, 500), [false, 'threw refused']],
  login: [
    ({ atm, card, account }) => [
      atm.accountStatus(account),
      atm.checkPinAndLogIn(card, '0000') && atm.depositFunds(card, 1),
      atm.depositFunds(card, 1),
    ],
    [
      [100, true, true],
      [0, true, true],
      [0, true, false],
    ],
  ],
  strangersBalance: [
    ({ atm, card, createAccount }) =>
      atm.checkPinAndLogIn(card, '0000') && atm.accountStatus(createAccount()),
    [0, 'threw not your account'],
  ],
  secondAccount: [
    ({ card, account }) => card.addAccount(account),
    [undefined, 'threw already linked'],
  ],
  zeroAmount: [({ card }) => card.depositFunds(0), [false, true]],
  fractionOfGrosz: [({ card }) => card.depositFunds(0.004), [false, true]],
  sameAccountTransfer: [({ atm, card, account }) => atm.transfer(card, account, 1), [false, true]],
  samePin: [({ card }) => card.changePin('0000', '0000', '0000'), [true, false]],
  unlinkedLogin: [
    ({ atm, createCard }) => atm.checkPinAndLogIn(createCard(), '0000'),
    [true, false],
  ],
  lock: [
    ({ card }) => ['1111', '1111', '1111', '0000'].some((pin) => card.isPinValid(pin)),
    [true, false],
  ],
  balances: [({ account }) => account.withdrawFunds(99.9), [0.1, 100 - 99.9]],
  beforeInit: [
    ({ card }) => [card.isPinValid('0000'), card.depositFunds(1)],
    [
      [true, true],
      [false, false],
    ],
  ],
  secondInit: [
    ({ card }) => [1, 2].map(() => card.init('1111', '1111')).length,
    [2, 'threw already initialised'],
  ],
  missingAccount: [({ createCard }) => createCard().getAccount(), [null, 'threw no account']],
  nullAccount: [({ createCard }) => createCard().addAccount(null), [undefined, 'threw no account']],
  hugeAmount: [({ card }) => card.depositFunds(3e7), [true, false]],
};

test.each(Object.keys(CHOICES))('each option of %s behaves as it says', (name) => {
  const [probe, expected] = SIGNS[name];
  const seen = Object.keys(CHOICES[name]).map((option) => {
    const built = buildImplementation({
      choices: { [name]: option },
      edition: /Init|missing/.test(name) ? 2 : 1,
    });
    const [account, card, atm] = [built.createAccount(), built.createCard(), built.createAtm()];
    account.depositFunds(100);
    card.addAccount(account);
    return attempt(() => probe({ ...built, account, card, atm }));
  });
  expect(seen).toEqual(expected);
});

test('the named variants take every option between them', () => {
  for (const [name, options] of Object.entries(CHOICES)) {
    const taken = Object.values(VARIANTS).map((choices) => choices[name]);
    expect(new Set(taken)).toEqual(new Set(Object.keys(options)));
  }
});

test('objects show the interface methods and nothing else', () => {
  const membersOf = (variant) => new Set(Object.keys(buildImplementation(variant).createCard()));
  const first = ['isPinValid', 'changePin', 'addAccount', 'depositFunds', 'withdrawFunds'];
  expect(membersOf()).toEqual(new Set(first));
  expect(membersOf({ edition: 2 })).toEqual(new Set([...first, 'init', 'getAccount']));
  expect(buildImplementation({ edition: 2 }).createCard().getAccount()).toBeNull();
});

test('an ATM refuses a null card', () => {
  const atm = buildImplementation().createAtm();
  expect([atm.checkPinAndLogIn(null, '0000'), atm.depositFunds(null, 1)]).toEqual([false, false]);
});

test('a variant has the mutants of its edition, and those of a login only if it demands one', () => {
  const lacking = (variant) => MUTANTS.filter((mutant) => !mutantsOf(variant).includes(mutant));
  expect(lacking()).toEqual(
    MUTANTS.filter(({ edition, needsLogin }) => edition === 2 || needsLogin),
  );
  expect(lacking({ edition: 2, choices: VARIANTS.guarded })).toEqual(
    MUTANTS.filter(({ edition }) => edition === 1),
  );
});

test('a variant that refuses huge amounts lacks the mutants that need them', () => {
  const kept = mutantsOf().filter(({ needsHugeAmounts }) => !needsHugeAmounts);
  expect(kept.length).toBeLessThan(mutantsOf().length);
  expect(mutantsOf({ choices: { hugeAmount: 'refused' } })).toEqual(kept);
});

test('no caller can change the tables', () => {
  const parts = [MUTANTS, MUTANTS[0], CHOICES, CHOICES.lock, VARIANTS, VARIANTS.plain];
  for (const part of parts) expect(() => (part.added = 1)).toThrow(TypeError);
});

test('mutants are plain data with unique ids', () => {
  expect(JSON.parse(JSON.stringify(MUTANTS))).toStrictEqual(MUTANTS);
  expect(new Set(MUTANTS.map(({ id }) => id)).size).toBe(MUTANTS.length);
});

test.each([
  [{ mutant: 'none' }, 'there is no mutant none'],
  [{ mutant: 'atm-limit-ignored' }, 'there is no mutant atm-limit-ignored'],
  [{ assignment: { version: 1, overdraf: 5 } }, 'Did you mean "overdraft"?'],
  [{ edition: 3 }, 'edition must be one of 1, 2, not 3'],
  [{ choices: { lock: 'soon' } }, 'lock must be one of never, after-three, not soon'],
  [{ choices: { colour: 'red' } }, 'choices: unknown key "colour"'],
])('%j is refused', (options, message) => {
  expect(() => buildImplementation(options)).toThrow(
    expect.objectContaining({
      code: 'invalid-argument',
      message: expect.stringContaining(message),
    }),
  );
});
