// What a report says of a rule is true under its assignment, and each reason has its sentence.
import { expect, test } from 'vitest';
import {
  checkContract,
  formatFault,
  METHODS,
  methodsOf,
  RULES,
  rulesOf,
  termsOf,
  withTests,
} from '../../src/contract/index.js';
import { buildImplementation, VARIANTS } from '../../src/mutants/index.js';
import { replacing, resultOf } from './helpers.js';

const VARIED = { pinLength: 6, overdraft: 500.5, maxWithdrawal: 2000, lockAfter: 3 };

test.each([
  [{}, 'atm.transfer.overdraft', 'A transfer of more than the balance is refused'],
  [{}, 'atm.withdraw.any-amount', 'from 0.01 to a million.'],
  [{}, 'atm.login.retry', "A login accepts the card's PIN after one or two wrong ones in a row."],
  [{}, 'card.pin-check.wrong', 'The PIN check refuses any other four digits'],
  [
    {},
    'atm.pin-change.malformed',
    'A change of PIN at the ATM is refused, and the PIN stays, if the new PIN',
  ],
  [{}, 'card.pin-change.old-pin', 'A change of PIN is refused'],
  [{}, 'card.sequences', 'on several cards and accounts.'],
  [{}, 'account.sequences', 'on several accounts.'],
  [VARIED, 'card.default-pin', "A new card's PIN is 000000."],
  [VARIED, 'card.pin-change.malformed', 'exactly six digits'],
  [VARIED, 'atm.transfer.overdraft', 'below −500.50 is refused'],
  [VARIED, 'card.withdraw.credit', 'down to −500.50.'],
  [VARIED, 'card.deposit.credit', 'works on a balance below zero too.'],
  [VARIED, 'atm.withdraw.limit', 'more than 2000 is refused'],
  [VARIED, 'atm.withdraw.any-amount', 'from 0.01 to 2000.'],
  [VARIED, 'atm.transfer.any-amount', 'from 0.01 to a million.'],
  [VARIED, 'atm.login.lock', 'after three wrong PINs in a row'],
  [{ maxWithdrawal: 1_000_000 }, 'atm.withdraw.any-amount', 'to a million.'],
  [{ lockAfter: 1 }, 'atm.login.retry', 'as long as no wrong one has been given.'],
  [{ lockAfter: 1 }, 'card.pin-change.lock', 'once one wrong PIN locked'],
  [{ lockAfter: 2 }, 'atm.login.retry', 'after one wrong one.'],
  [{ lockAfter: 5 }, 'atm.login.retry', 'after up to four wrong ones'],
  [{ lockAfter: 20 }, 'atm.login.lock', 'after 20 wrong PINs'],
  [
    { pinLength: 6, choices: { beforeInit: 'default-pin' } },
    'card.choice.before-init',
    'with the PIN 000000.',
  ],
])('under %j, %s says "%s"', (terms, id, words) => {
  expect(resultOf({ rules: rulesOf({ version: 1, ...terms }) }, id).description).toContain(words);
});

test.each([
  [{}, []],
  [
    { overdraft: 1 },
    [
      'account.deposit',
      'account.withdraw',
      'card.deposit',
      'card.withdraw',
      'atm.deposit',
      'atm.withdraw',
      'atm.transfer',
    ].map((id) => `${id}.credit`),
  ],
  [
    { maxWithdrawal: 1 },
    [
      'account.withdraw.no-limit',
      'card.withdraw.no-limit',
      'atm.deposit.no-limit',
      'atm.withdraw.limit',
      'atm.withdraw.up-to-limit',
      'atm.transfer.no-limit',
    ],
  ],
  [
    { lockAfter: 3, choices: { lock: 'after-three' } },
    ['card.pin-check.lock', 'card.pin-change.lock', 'atm.login.lock'],
  ],
])('%j adds just the rules %j', (terms, ids) => {
  const added = rulesOf({ version: 1, ...terms }).filter(
    ({ id }) => !resultOf({ rules: RULES }, id),
  );
  expect(added.map(({ id }) => id)).toEqual(ids);
});

test('the edge rules are those on NaN, null, rounding, exotic PINs, signals and a second Init', () => {
  const isEdge = /not-finite|no-recipient|rounding|exotic|^account.refusal|init.once/;
  expect(RULES.filter(({ id, tier }) => isEdge.test(id) !== (tier === 'edge'))).toEqual([]);
});

test('a rule that does not fit the implementation says why, and every other rule passes', async () => {
  const assignment = { version: 1, choices: VARIANTS.plain, off: ['atm.types'] };
  const { rules } = await checkContract(buildImplementation(), { assignment });
  const WHY = [
    [/\binit|get-account|missing-account/, 'second-edition-only', 'second edition'],
    [/by-value/, 'no-string-identity', 'Equal strings'],
    [/session\.(?!none)/, 'no-login-demanded', 'does not demand'],
    [/overlap/, 'no-overlap', 'promises'],
    [/atm.types/, 'off', 'turns it off'],
  ];
  for (const { id, status, reasonCode, reason } of rules) {
    const [, code, words] = WHY.find(([ids]) => ids.test(id)) ?? [];
    expect([status, reasonCode], id).toEqual([code ? 'not-applicable' : 'passed', code]);
    if (code) expect(reason).toContain(words);
  }
});

test("a teacher's test has the fields of a rule, and those of how it ended", () => {
  const statuses = ['passed', 'failed', 'skipped', 'not-applicable'];
  const tests = [
    ...statuses.map((status) => ({ name: status, status })),
    { name: 'told', status: 'not-applicable', message: 'No Init.' },
    { name: 'late', status: 'skipped', message: 'No time.' },
  ];
  const { rules } = withTests({ strict: false, rules: [] }, tests);
  const endings = [
    { status: 'passed' },
    { status: 'failed', harm: 'test' },
    { status: 'skipped', reasonCode: 'not-run', reason: 'It could not be run.' },
    { status: 'not-applicable', reason: expect.stringContaining('does not apply') },
    { status: 'not-applicable', reason: 'No Init.' },
    {
      status: 'skipped',
      reasonCode: 'not-run',
      reason: 'It could not be run.',
      message: 'No time.',
    },
  ];
  expect(rules).toStrictEqual(
    tests.map(({ name }, index) => ({
      id: `test.${name}`,
      test: name,
      tier: 'core',
      layer: 'atm',
      description: expect.stringContaining(name),
      ...endings[index],
    })),
  );
});

test("an assignment may name the teacher's tests before they are known, and its terms are checked", () => {
  expect(rulesOf({ version: 1, off: ['test.fee'] })).toEqual(RULES);
  expect(() => rulesOf({ version: 1, off: ['fee.test.'] })).toThrow('unknown rule');
  expect(termsOf({ version: 1, pinLength: 5 }).defaultPin).toBe('00000');
  expect(() => termsOf({ version: 1, pinLength: 2 })).toThrow('pinLength');
});

test('the table of methods has the signatures of the interfaces', () => {
  const signatures = (layer, edition) =>
    methodsOf(layer, edition).map(
      ({ name, parameters, gives }) =>
        `${name}(${parameters.map((each) => (each.name === each.type ? each.name : `${each.name}: ${each.type}`)).join(', ')}): ${gives}`,
    );
  const change = 'oldPin: pin, newPin: pin, newPinConfirm: pin';
  expect(signatures('account', 1)).toEqual([
    'accountStatus(): number',
    'depositFunds(amount): number',
    'withdrawFunds(amount): number',
  ]);
  const card = [
    `changePin(${change}): boolean`,
    'isPinValid(pin): boolean',
    'addAccount(account): nothing',
    'depositFunds(amount): boolean',
    'withdrawFunds(amount): boolean',
  ];
  expect(signatures('card', 1)).toEqual(card);
  expect(signatures('card', 2)).toEqual([
    ...card,
    'init(pin, pinConfirm: pin): nothing',
    'getAccount(): account',
  ]);
  expect(signatures('atm', 2)).toEqual([
    'checkPinAndLogIn(card, pin): boolean',
    'accountStatus(account): number',
    `changePinCard(card, ${change}): boolean`,
    'depositFunds(card, amount): boolean',
    'withdrawFunds(card, amount): boolean',
    'transfer(card, recipient: account, amount): boolean',
  ]);
  expect(Object.keys(METHODS)).toHaveLength(16);
});

test('a rule that rests on one which is off, or on the first edition, says so', async () => {
  const assignment = { version: 1, off: ['atm.transfer', 'test.old'] };
  const unwritten = replacing({ 'atm.transfer': () => false }, { edition: 2 });
  const report = withTests(await checkContract(unwritten, { assignment }), [
    { name: 'old', status: 'failed' },
  ]);
  expect(resultOf(report, 'atm.transfer.exact').reason).toContain('rests on atm.transfer');
  expect(resultOf(report, 'card.default-pin').reason).toContain('Init gives a card its PIN');
  expect(resultOf(report, 'test.old')).toMatchObject({
    status: 'not-applicable',
    reasonCode: 'off',
  });
  expect(formatFault(resultOf(report, 'atm.transfer'))).toBe('Atm.transfer breaks a rule');
});

test("a teacher's test that could not be run is charged as one that failed", () => {
  const { deductions } = withTests({ strict: false, rules: [] }, [
    { name: 'fee', status: 'skipped' },
  ]);
  expect(deductions).toEqual([{ rule: 'test.fee', harm: 'test', cost: 0.1, operations: [] }]);
});

test('an unknown rule in off is told with its place', () => {
  expect(() => rulesOf('{ "version": 1,\n"off": ["atm.types",\n"atm.typos"] }')).toThrow('line 3');
});

test.each([
  [{ seed: 2 ** 32 }, 'seed'],
  [{ notation: { language: 'cobol' } }, 'javascript, java, python'],
  [{}, 'classes Account, CreditCard, Atm or', { Account: class {} }],
])(
  '%j is refused as an invalid argument',
  async (options, words, given = buildImplementation()) => {
    await expect(checkContract(given, options)).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(words),
    });
  },
);
