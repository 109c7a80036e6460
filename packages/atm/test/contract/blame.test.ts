import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { falseCounterexamples } from '../../bench/laws.js';
import { checkContract, METHODS } from '../../src/contract/index.js';
import { AtmError } from '../../src/index.js';
import { buildWithFaults } from '../../src/mutants/build.js';
import { buildImplementation } from '../../src/mutants/index.js';
import { student } from './students.js';
import {
  anyVariant,
  blamedIn,
  faultIn,
  hang,
  intercepted,
  isLong,
  objectionTo,
  replacing,
  resultOf,
  unwritten,
  withStatus,
} from './helpers.js';

const failuresOf = async (implementation) =>
  withStatus(await checkContract(implementation), 'failed');
const silently = (correct, ...args) => void correct(...args);

describe('one root fault reads as one failure', () => {
  test('a fault in the account is found behind a careful card', async () => {
    const faulty = buildImplementation({ mutant: 'account-overdraft' });
    expect(await objectionTo('account.withdraw.overdraft', faulty)).toBeDefined();
    expect(await objectionTo('card.withdraw.overdraft', faulty)).toBeUndefined();
  });

  test.each([
    ['createAccount', 'account.create'],
    ['createCard', 'card.create'],
    ['createAtm', 'atm.create'],
  ])('when %s gives nothing, only %s fails and its layer passes no rule', async (factory, id) => {
    for (const broken of [() => null, () => Promise.reject(new Error('no database'))]) {
      const report = await checkContract({ ...buildImplementation(), [factory]: broken });
      expect(withStatus(report, 'failed')).toEqual([id]);
      expect(
        withStatus(report, 'passed').filter((rule) => rule.startsWith(id.slice(0, -6))),
      ).toEqual([]);
    }
  });

  test('a call that changes a bystander breaks independence', async () => {
    const plain = buildImplementation();
    let last;
    const createAccount = () => (last = plain.createAccount());
    const leaky = intercepted({ ...plain, createAccount }, (name, args, original) => {
      const answer = original(...args);
      if (name === 'atm.changePinCard' && answer && last.accountStatus() === 30)
        last.depositFunds(1);
      return answer;
    });
    expect(await failuresOf(leaky)).toEqual(['atm.independent']);
  });
});

describe('a wrong return type is one failure, and the effects are still judged', () => {
  test.each([
    ['account.depositFunds', 'account.types', 'a number'],
    ['card.withdrawFunds', 'card.types', 'a boolean'],
    ['atm.transfer', 'atm.types', 'a boolean'],
    ['account.accountStatus', 'account.types', 'a number'],
  ])('%s returns nothing', async (method, id, expected) => {
    const report = await checkContract(replacing({ [method]: silently }));
    expect(withStatus(report, 'failed')).toEqual([id]);
    expect(resultOf(report, id).counterexample).toMatchObject({ expected, actual: 'undefined' });
  });

  test('an overdraft is found behind it', async () => {
    const both = replacing({ 'account.withdrawFunds': silently }, { mutant: 'account-overdraft' });
    expect(await failuresOf(both)).toEqual(['account.withdraw.overdraft', 'account.types']);
  });

  test('on input that only an edge rule brings, it fails that rule alone', async () => {
    const report = await checkContract(
      replacing({
        'card.isPinValid': (correct, pin) => (pin === null ? null : correct(pin)),
        'account.depositFunds': (correct, amount) =>
          amount === Infinity ? amount : correct(amount),
      }),
    );
    expect(withStatus(report, 'failed')).toEqual([
      'account.deposit.not-finite',
      'card.pin-check.exotic',
    ]);
  });

  test.each([
    [0, 'account.refusal'],
    [NaN, 'account.refusal'],
    [undefined, 'account.refusal'],
    [-50, 'account.withdraw.result'],
  ])('an overdraft answered with %s breaks %s', async (answer, id) => {
    const withdraw = (correct, amount) =>
      correct(amount) === 100 && amount === 150 ? answer : correct(0);
    expect(blamedIn(await objectionTo(id, replacing({ 'account.withdrawFunds': withdraw })))).toBe(
      id,
    );
  });
});

describe('a breakdown', () => {
  function hangingOn(method, when) {
    const state = { hangs: 0 };
    const hanging = (correct, ...args) => {
      if (!when(...args)) return correct(...args);
      state.hangs++;
      throw new AtmError('breakdown', 'no answer within 2 s');
    };
    return { state, implementation: replacing({ [method]: hanging }) };
  }

  test.each([
    [
      'account.withdrawFunds',
      (amount) => amount < 0 && amount > -Infinity,
      'account.withdraw.negative',
    ],
    ['account.accountStatus', () => true, 'account.empty'],
    ['card.isPinValid', () => true, 'card.default-pin'],
    ['card.isPinValid', (pin) => pin === '4821', 'card.pin-change'],
    ['atm.transfer', () => true, 'atm.transfer'],
  ])('in %s is no refusal, and is not provoked over and over', async (method, when, id) => {
    const { state, implementation } = hangingOn(method, when);
    const report = await checkContract(implementation);
    expect(report.passed).toBe(false);
    expect(resultOf(report, id).counterexample.actual).toBe('no answer within 2 s');
    expect(state.hangs).toBeLessThanOrEqual(withStatus(report, 'failed').length + 2);
  });

  test('stops no other rule', async () => {
    const { implementation } = hangingOn('card.isPinValid', () => true);
    expect(await objectionTo('card.withdraw.overdraft', implementation)).toBeUndefined();
  });

  test('met while shrinking ends the shrinking', async () => {
    let hangs = 0;
    const withdraw = (correct, amount) => {
      if (amount !== -1) return correct(Math.abs(amount));
      hangs++;
      throw new AtmError('breakdown', 'gone');
    };
    const faulty = replacing({ 'account.withdrawFunds': withdraw });
    expect(await objectionTo('account.withdraw.negative', faulty)).toContain('(-10)');
    expect(hangs).toBe(1);
  });
});

test('PINs compared by identity are found where strings have identity', async () => {
  const copyPin = (pin) => Object(pin);
  const byValue = (name, args, original) =>
    original(...args.map((value) => (value instanceof String ? String(value) : value)));
  const careful = { ...intercepted(buildImplementation({ edition: 2 }), byValue), copyPin };
  expect((await checkContract(careful)).passed).toBe(true);

  for (const [method, id] of [
    ['card.isPinValid', 'card.pin-check.by-value'],
    ['card.changePin', 'card.pin-change.by-value'],
    ['card.init', 'card.init.by-value'],
    ['atm.checkPinAndLogIn', 'atm.login.by-value'],
    ['atm.changePinCard', 'atm.pin-change.by-value'],
  ]) {
    const careless = intercepted(buildImplementation({ edition: 2 }), (name, args, original) =>
      name === method ? original(...args) : byValue(name, args, original),
    );
    expect(blamedIn(await objectionTo(id, { ...careless, copyPin }))).toBe(id);
  }
});

test.each([
  ['stalls', () => Promise.reject(new AtmError('breakdown', 'no answer within 2 s'))],
  ['throws', () => Promise.reject(new Error('no database'))],
])(
  'a first card that %s is never a pass, and hides no fault of the second edition',
  async (_how, fail) => {
    const faulty = buildImplementation({ mutant: 'card-init-unconfirmed', edition: 2 });
    let made = 0;
    const createCard = () => (made++ === 0 ? fail() : faulty.createCard());
    expect(await failuresOf({ ...faulty, createCard })).toEqual([
      'card.create',
      'card.init.confirmation',
    ]);
  },
);

test('a constructor that fails after a hundred objects is one fault, shown with those objects', async () => {
  function crowded() {
    const plain = buildImplementation();
    let cards = 0;
    const createCard = () => {
      if (cards === 100) throw new RangeError('full');
      cards++;
      return plain.createCard();
    };
    return { ...plain, createCard };
  }
  const report = await checkContract(crowded());
  expect(report.deductions).toMatchObject([{ rule: 'card.create', harm: 'breakdown' }]);
  expect(report.mark).toBeGreaterThan(0.66);
  expect(await falseCounterexamples(report, crowded)).toEqual([]);
});

describe('a rule that goes wrong through another is inherited, and costs nothing more', () => {
  test('a login that asks a card which takes any PIN', async () => {
    const report = await checkContract(buildImplementation({ mutant: 'card-any-pin-valid' }));
    expect(resultOf(report, 'atm.login.wrong')).toMatchObject({
      status: 'inherited',
      cause: 'card.pin-check.wrong',
    });
    expect(resultOf(report, 'atm.session.wrong-pin').reasonCode).toBe('no-login-demanded');
    expect(report.mark).toBe(0.75);
  });

  test('a card that refuses the exact balance, as its account does', async () => {
    const both = buildWithFaults(['account-exact-refused', 'atm-exact-refused']);
    const report = await checkContract(both);
    expect(withStatus(report, 'inherited')).toEqual(
      expect.arrayContaining(['card.withdraw.exact', 'atm.withdraw.exact']),
    );
    expect(report.mark).toBe(0.9);
  });

  test('a transfer of −1 to the same account, where the account takes a negative withdrawal', async () => {
    const report = await checkContract(
      student((account) => {
        account.withdrawFunds = function (amount) {
          if (!(amount <= this.balance)) throw new Error('bad amount');
          return (this.balance -= amount);
        };
      }),
    );
    expect(report.deductions).toMatchObject([{ rule: 'account.withdraw.negative', cost: 0.2 }]);
    expect(resultOf(report, 'atm.transfer.same-account').status).toBe('inherited');
  });

  test('a card that is unusable until an Init which does nothing', async () => {
    const variant = { edition: 2, choices: { beforeInit: 'unusable' } };
    const stuck = replacing({ 'card.init': () => {}, 'card.changePin': () => false }, variant);
    expect(await failuresOf(stuck)).toEqual(['card.init']);
  });

  test('an ATM that always says true is charged for one kind of refusal', async () => {
    const report = await checkContract(
      replacing({ 'atm.withdrawFunds': (correct, ...args) => correct(...args) || true }),
    );
    expect(report.deductions).toMatchObject([{ rule: 'atm.withdraw.negative', cost: 0.06 }]);
    expect(resultOf(report, 'atm.withdraw.unlinked').status).toBe('inherited');
  });
});

test('a long run that had to leave out a method does not pass', async () => {
  const message = await objectionTo(
    'account.sequences',
    buildImplementation({ mutant: 'account-withdraw-adds' }),
  );
  expect(message).toMatch(/^It held so far, .* until account.withdraw passes/);
});

test('a rule that is run alone still blames the lower fault that it hands on', async () => {
  const careless = student((account) => (account.mayDeposit = Number.isFinite));
  expect(blamedIn(await objectionTo('atm.deposit.negative', careless))).toBe(
    'account.deposit.negative',
  );
});

test('however methods misbehave, each cause is a failed rule and each fault has its cost', async () => {
  const SLIPS = {
    throws: () => {
      throw new Error('oops');
    },
    hangs: () => {
      throw new AtmError('breakdown', 'no answer');
    },
    saysYes: () => true,
    saysNothing: (proceed) => void proceed(),
    doesItTwice: (proceed) => (proceed(), proceed()),
    saysNaN: (proceed) => (proceed(), NaN),
  };
  const anySlip = fc.record({
    method: fc.constantFrom(...Object.values(METHODS).map(({ layer, name }) => `${layer}.${name}`)),
    how: fc.constantFrom(...Object.keys(SLIPS)),
    every: fc.constantFrom(1, 2, 7, 50),
  });
  await fc.assert(
    fc.asyncProperty(anyVariant, fc.array(anySlip, { maxLength: 3 }), async (variant, slips) => {
      const made = new Map();
      const faulty = intercepted(buildImplementation(variant), (name, args, original) => {
        made.set(name, (made.get(name) ?? 0) + 1);
        const slip = slips.find(
          ({ method, every }) => method === name && made.get(name) % every === 0,
        );
        return slip ? SLIPS[slip.how](() => original(...args)) : original(...args);
      });
      const report = await checkContract(faulty, { strict: true });
      const failed = withStatus(report, 'failed');
      for (const { cause } of report.rules) if (cause) expect(failed).toContain(cause);
      expect(report.deductions.map(({ rule }) => rule).sort()).toEqual(failed.sort());
      expect(report.passed).toBe(failed.length === 0);
    }),
    { numRuns: isLong ? 100 : 5 },
  );
});

test('a first card that hangs twice is not asked for again', async () => {
  let made = 0;
  const createCard = () => (made++, hang());
  const message = await objectionTo('card.deposit', { ...buildImplementation(), createCard });
  expect([blamedIn(message), made]).toEqual(['card.create', 2]);
});

test('a first card that throws, where the next one does not, is a crash on some input', async () => {
  const plain = buildImplementation();
  let made = 0;
  const createCard = () => (made++ === 0 ? unwritten() : plain.createCard());
  expect(faultIn(await objectionTo('card.create', { ...plain, createCard })).harm).toBe(
    'breakdown',
  );
});

test('an account with a limit is not charged again for a whole balance above it', async () => {
  const assignment = { version: 1, maxWithdrawal: 1 };
  const limited = buildImplementation({ assignment, mutant: 'account-withdraw-limited' });
  const message = await objectionTo('account.withdraw.rounding', limited, { assignment });
  expect(blamedIn(message)).not.toBe('account.withdraw.rounding');
});

test('a PIN that cannot be read back leaves Init and each change unproven, and no more', async () => {
  const blind = () => replacing({ 'card.isPinValid': () => false }, { edition: 2 });
  expect(await objectionTo('card.init.by-value', { ...blind(), copyPin: String })).toBeDefined();
  expect(
    await objectionTo('card.withdraw', replacing({ 'card.isPinValid': () => false })),
  ).toBeUndefined();
});
