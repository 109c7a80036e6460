// Each rule brings about the situations in which students' code is known to go wrong.
import { beforeAll, describe, expect, test } from 'vitest';
import { casesByRule } from './transcript.js';

const LIMIT = 50;
const OVERDRAFT = 500;
let usual, varied;

beforeAll(async () => {
  usual = await casesByRule({ choices: { login: 'required' } });
  varied = await casesByRule({
    assignment: {
      version: 1,
      overdraft: OVERDRAFT,
      maxWithdrawal: LIMIT,
      lockAfter: 4,
      pinLength: 6,
    },
    edition: 2,
  });
});

const callsTo = (name, cases) => cases.flat().filter((call) => call.name === name);
const distinct = (values) => new Set(values).size;
const grosze = (zloty) => Math.round(zloty * 100) / 100;
/** Each call to the method, as the balance that it met and its amount. */
const tried = (name, cases) =>
  callsTo(name, cases).map(({ balance, amount }) => `${balance} ${amount}`);
const expectAll = (values, wanted) =>
  expect(wanted.filter((each) => !values.includes(each))).toEqual([]);

describe.each([
  ['account.deposit', 'account.depositFunds'],
  ['account.withdraw', 'account.withdrawFunds'],
  ['card.deposit', 'card.depositFunds'],
  ['card.withdraw', 'card.withdrawFunds'],
  ['atm.deposit', 'atm.depositFunds'],
  ['atm.withdraw', 'atm.withdrawFunds'],
  ['atm.transfer', 'atm.transfer'],
])('%s', (id, name) => {
  const takes = !id.endsWith('deposit');
  const isLimited = id === 'atm.withdraw';

  test('is tried on these balances with these amounts', () => {
    const wanted = {
      '': [takes ? '100 30' : '0 30', '1000 10'],
      '.any-amount': ['10.1 0.2', '0.3 0.1', '100 99.99', '1000000 1001'],
      '.negative': ['100 -10', '0 -10'],
      '.unusual': ['100 0', '0 0', '100 10.009', `${takes ? 42_949_672.96 : 100} 21474836.48`],
      ...(takes && {
        '.overdraft': [
          '100 150',
          '100 100.01',
          '40 60',
          '10.25 10.5',
          '0 0.01',
          '500000 500000.01',
        ],
        '.exact': ['100 100', '30 30', '0.25 0.25'],
        '.rounding': ['0.2 0.2', '0.8 0.8', '0.3 0.3'],
      }),
    };
    for (const [kind, calls] of Object.entries(wanted))
      expectAll(tried(name, usual[id + kind]), calls);
  });

  test('is tried with many amounts in grosze, which the balance covers', () => {
    const calls = callsTo(name, usual[`${id}.any-amount`]);
    expect(
      distinct(calls.map(({ amount }) => amount).filter((amount) => amount % 1)),
    ).toBeGreaterThan(45);
    expect(calls.filter(({ amount }) => amount > 100 && amount <= 500).length).toBeGreaterThan(4);
    expect(
      callsTo(name, usual[`${id}.negative`]).filter(({ amount }) => amount < 0).length,
    ).toBeGreaterThan(8);
  });

  test('is tried at the edges of an overdraft', () => {
    if (!takes)
      return expectAll(tried(name, varied[`${id}.credit`]), [
        '-500 0.01',
        '-499.99 10',
        '-0.01 30',
      ]);
    expectAll(tried(name, varied[`${id}.credit`]), [
      '0 500',
      '0 0.01',
      '100 600',
      '0.5 0.51',
      '-499 1',
      '-499.75 0.25',
    ]);
    expectAll(tried(name, varied[`${id}.overdraft`]), [
      '-400 100.01',
      '-500 0.01',
      '0 500.01',
      '-499.5 0.51',
    ]);
  });

  test.skipIf(!takes && id !== 'atm.deposit')("is tried at the edges of the ATM's limit", () => {
    const amounts = (kind) => callsTo(name, varied[id + kind]).map(({ amount }) => amount);
    expect(Math.max(...amounts(''))).toBe(LIMIT - 1);
    if (!isLimited) return expectAll(amounts('.no-limit'), [50.01, 100]);
    expect(amounts('.limit')).toEqual([50.01, 51, 100]);
    expect(amounts('.up-to-limit')).toEqual([50, 50, 49.99]);
  });

  test.skipIf(id.startsWith('account'))(
    'is tried with no account, both before and after a card that has one',
    () => {
      const answers = usual[`${id}.unlinked`].map((calls) =>
        callsTo(name, [calls]).map(({ answer }) => answer),
      );
      expect(answers).toEqual([
        [false, false, true],
        [true, false],
      ]);
    },
  );
});

test('a transfer goes to empty and to full accounts, and to its own with each kind of amount', () => {
  const funded = usual['atm.transfer'].map((calls) =>
    distinct(callsTo('account.depositFunds', [calls]).map(({ self }) => self)),
  );
  expect(funded).toEqual([1, 2]);
  expectAll(tried('atm.transfer', usual['atm.transfer.same-account']), [
    '100 30',
    '100 100',
    '100 0.2',
    '100 150',
    '100 -30',
  ]);
});

test.each([
  ['card.independent', 'card.depositFunds', 2, 2],
  ['card.link.shared', 'card.depositFunds', 2, 1],
  ['card.link.shared', 'card.withdrawFunds', 2, 1],
  ['atm.login', 'atm.checkPinAndLogIn', 2, 2],
  ['atm.balance', 'atm.checkPinAndLogIn', 2, 2],
  ['atm.independent', 'atm.depositFunds', 2, 2],
  ['atm.independent', 'atm.withdrawFunds', 2, 2],
  ['atm.independent', 'atm.transfer', 2, 2],
  ['atm.independent', 'atm.changePinCard', 2, 2],
  ['atm.session.other-card', 'atm.checkPinAndLogIn', 2, 2],
])('%s calls %s, in one case, on %d cards of %d accounts', (id, name, cards, accounts) => {
  const counts = usual[id].map((calls) =>
    ['card', 'account'].map((key) => distinct(callsTo(name, [calls]).map((call) => call[key]))),
  );
  expect(counts).toContainEqual([cards, accounts]);
});

/** The calls of each case to the methods whose names match, as one text. */
const stories = (cases, names) =>
  cases.map((calls) =>
    calls
      .filter(({ name }) => names.test(name))
      .map(({ name, answer }) => `${name.split('.')[1]} ${answer}`)
      .join(', '),
  );

test.each(['depositFunds', 'withdrawFunds', 'transfer', 'changePinCard'])(
  '%s is tried with no login, after a failed one and after that of another card',
  (method) => {
    const around = (...logins) =>
      [
        `${method} false`,
        ...logins.map((answer) => `checkPinAndLogIn ${answer}`),
        `${method} false`,
      ].join(', ');
    expect(stories(usual['atm.session.none'], /^atm/)).toContain(`${method} false`);
    expect(stories(usual['atm.session.wrong-pin'], /^atm/)).toContain(around(false));
    expectAll(stories(usual['atm.session.other-card'], /^atm/), [
      around(true),
      around(true, false),
    ]);
  },
);

test('a second account is offered to a card that is empty, full or emptied, and so is its own', () => {
  const offers = callsTo('card.addAccount', usual['card.link.once']).filter(
    ({ account }) => account,
  );
  expectAll(
    offers.map(({ balance, account, args }) => `${balance} ${account === args[0]}`),
    ['0 false', '100 false', '70 false', '100 true'],
  );
  expect(callsTo('card.addAccount', usual['card.link']).length).toBe(2);
});

test('wrong PINs come in rows just short of the lock, on one card and on two, and then reach it', () => {
  const rows = (cases) =>
    cases.map((calls) =>
      callsTo('atm.checkPinAndLogIn', [calls])
        .map(({ answer }) => (answer ? '+' : '-'))
        .join(''),
    );
  expect(rows(usual['atm.login.retry'])).toEqual(['-+', '--+--+']);
  expect(rows(varied['atm.login.retry'])).toEqual(['-+', '---+---+', '------++']);
  expect(rows(varied['atm.login.lock'])).toEqual(['-------']);
  const logins = callsTo('atm.checkPinAndLogIn', varied['atm.login.lock']);
  expect([
    distinct(logins.map(({ self }) => self)),
    distinct(logins.map(({ amount }) => amount)),
  ]).toEqual([2, 3]);
});

test('a PIN is checked against the one before it, the first one and that of another card', () => {
  const histories = usual['card.pin-check.wrong'].map((calls) => {
    const { self, amount } = calls.findLast(({ answer }) => answer === false) ?? {};
    const changes = callsTo('card.changePin', [calls]);
    return [
      ...changes.map((call) => (call.self === self ? call.amount : `other ${call.amount}`)),
      amount,
    ].join();
  });
  expectAll(histories, ['4821', '4821,0000', '4821,7305,4821', 'other 4821,4821']);
});

test.each([
  [
    'old-pin',
    [
      '7305,4821,4821',
      '4821,4821,4821',
      '0000,7305,7305',
      '4820,7305,7305',
      '123,7305,7305',
      '123.,7305,7305',
      ' 123,7305,7305',
      '0123 ,7305,7305',
      ' 0123,7305,7305',
      '....,7305,7305',
    ],
  ],
  ['confirmation', ['0000,4821,7305', '0000,7305,4821', '0000,4821,0000', '0000,0123,+123']],
  ['exotic', ['0123\n,7305,7305', ',7305,7305', '0000,4821,']],
  ['malformed', ['0000,-1234,-1234', '0000,a1234,a1234']],
])('a change of PIN under the rule %s is each of %j', (kind, wanted) => {
  expectAll(
    callsTo('card.changePin', usual[`card.pin-change.${kind}`]).map(({ args }) => args.join()),
    wanted,
  );
});

test('random PINs have the right length, and the malformed ones one character that is no digit', () => {
  const newPins = (id) => callsTo('card.changePin', varied[id]).map(({ amount }) => amount);
  for (const pin of newPins('card.pin-change.any-pin')) expect(pin).toMatch(/^\d{6}$/);
  expect(distinct(newPins('card.pin-change.any-pin'))).toBeGreaterThan(17);
  for (const pin of newPins('card.pin-change.malformed').slice(-6))
    expect([pin.length, pin]).toEqual([6, expect.stringMatching(/^\d*[ -/:-~]\d*$/)]);
});

describe.each(['account', 'card', 'atm'])('the long runs of %s', (layer) => {
  const cases = () => usual[`${layer}.sequences`];

  test('mix amounts of every kind, on three accounts', () => {
    const mixed = cases().slice(0, -1);
    const moves = mixed
      .flat()
      .filter(({ name, amount }) => name.startsWith(layer) && typeof amount === 'number');
    const kinds = moves.map(({ amount, balance }) => {
      if (Math.abs(grosze(amount - balance)) <= 0.01) return 'about the balance';
      if (amount % 1 !== 0) return 'grosze';
      return amount > 100 && amount <= 200 ? 'whole' : 'other';
    });
    const share = (kind) => kinds.filter((each) => each === kind).length / kinds.length;
    expect(share('grosze')).toBeGreaterThan(0.3);
    expect(Math.min(share('whole'), share('about the balance'))).toBeGreaterThan(0.03);
    const accountsIn = (calls) =>
      distinct(callsTo('account.accountStatus', [calls]).map(({ self }) => self));
    expect(Math.max(...mixed.map(accountsIn))).toBe(3);
  });

  test('pay in and out by turns, sixty times, on one account', () => {
    const calls = cases()
      .at(-1)
      .filter(({ name }) => name.startsWith(layer) && name.endsWith('Funds'));
    expect(calls).toHaveLength(120);
    for (const [index, { name, answer, balance }] of calls.entries()) {
      expect([name.includes('deposit'), answer === false || answer === balance]).toEqual([
        index % 2 === 0,
        false,
      ]);
    }
  });
});

test('a long run of the ATM has right and wrong PINs, on two ATMs, and no method of the second edition', () => {
  const changes = callsTo('atm.changePinCard', usual['atm.sequences']);
  expect(changes.some(({ answer }) => answer)).toBe(true);
  expect(changes.some(({ args }) => args[2] !== args[3])).toBe(true);
  const atmsIn = (calls) =>
    distinct(callsTo('atm.checkPinAndLogIn', [calls]).map(({ self }) => self));
  expect(Math.max(...usual['atm.sequences'].map(atmsIn))).toBe(2);
  expect(callsTo('card.getAccount', varied['card.sequences'])).toEqual([]);
});

describe.each([0, OVERDRAFT])('with an overdraft of %d, overlapping calls', (overdraft) => {
  const overlapping = (id) =>
    (overdraft ? varied : usual)[`atm.${id}.overlap`].map((calls) =>
      calls.filter(({ name }) => /^atm\.(.*Funds|transfer)/.test(name)),
    );
  /** As in "t01 w0": a transfer from the first account to the second, and a withdrawal from the first. */
  function shapeOf(calls) {
    const accounts = [
      ...new Set(calls.flatMap(({ account, args }) => [account, ...args.slice(1, -1)])),
    ];
    return calls
      .map(
        ({ name, account, args }) =>
          name[4] + [account, ...args.slice(1, -1)].map((each) => accounts.indexOf(each)).join(''),
      )
      .join(' ');
  }

  test('meet on an account in each way', () => {
    expectAll(overlapping('deposit').map(shapeOf), ['d0 d0', 'd0 d0 d0']);
    expectAll(overlapping('withdraw').map(shapeOf), ['w0 w0', 'w0 d0', 'd0 w0', 'w0 d0 w0']);
    expectAll(overlapping('transfer').map(shapeOf), [
      't01 t02',
      't01 t21',
      't01 w0',
      't01 d1',
      'd0 t01',
      'w0 t10',
      't01 t10',
      't01 t12 t20',
    ]);
    const mixes = overlapping('transfer').slice(-6).map(shapeOf);
    for (const shape of mixes) expect(shape).toMatch(/^(?=.*t)(?!.*t(\d)\1|.*[3-9])\w+ \w+ \w+$/);
  });

  test('go through cards and ATMs of their own, and an account can pay for just one', () => {
    for (const calls of overlapping('transfer')) {
      expect(distinct(calls.flatMap(({ self, card }) => [self, card]))).toBe(2 * calls.length);
      const [{ balance, amount }] = calls;
      expect((balance + overdraft) / amount).toBe(1.5);
    }
  });
});
