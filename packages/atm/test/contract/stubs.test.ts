// A method that is not written yet is one fault. It holds up what rests on it, and nothing else.
import { expect, test } from 'vitest';
import { checkContract } from '../../src/contract/index.js';
import { VARIANTS } from '../../src/mutants/index.js';
import { blamedIn, chargesOf, objectionTo, replacing, unwritten } from './helpers.js';

const choices = { ...VARIANTS.plain, login: 'required' };
const assignment = { version: 1, overdraft: 500, maxWithdrawal: 2000, choices };
const lacking = (name) => ({
  ...replacing({ [name]: unwritten }, { assignment, edition: 2 }),
  copyPin: String,
});

const AMOUNTS = 'choice.(zero-amount|fraction-of-grosz)';
const AT_THE_ATM = 'atm.(independent|session.(?!required).*|choice.login|sequences)';
const MONEY_AT_THE_ATM = `${AT_THE_ATM}|atm.session.required`;

// The methods that are lost, the other rules that cannot be judged, and those that are judged in part.
test.each([
  [
    'account.withdrawFunds',
    'account.withdraw',
    'account.choice.zero-amount',
    '.*(credit|overdraft|sequences)',
  ],
  [
    'card.changePin',
    'card.pin-change',
    'card.choice.same-pin',
    '(card.pin-check|atm.login).(wrong|lookalike|exotic)|card.(independent|link.once|sequences)|atm.(pin-change.(old-pin|exotic)|sequences)',
  ],
  [
    'card.addAccount',
    'card.(link|deposit|withdraw|get-account)|atm.*',
    `card.(${AMOUNTS}|choice.*-account)|atm.(?!create|choice.refusal).*`,
    'card.(independent|pin-check(.wrong)?|choice.(lock|before-init)|sequences)|atm.create',
  ],
  [
    'card.depositFunds',
    'card.deposit',
    `card.(link..*|${AMOUNTS}|choice.(second|null)-account)`,
    'card.choice.before-init|(card|atm).sequences',
  ],
  [
    'card.withdrawFunds',
    'card.withdraw',
    '',
    'card.(link..*|choice.before-init)|(card|atm).sequences',
  ],
  ['card.init', 'card.init', 'card.choice.second-init', ''],
  ['card.getAccount', 'card.get-account', 'card.choice.missing-account', ''],
  ['atm.checkPinAndLogIn', 'atm.*', 'atm.(?!create).*', 'card.choice.lock'],
  ['atm.accountStatus', 'atm.balance', 'atm.choice.strangers-balance', 'atm.sequences'],
  ['atm.changePinCard', 'atm.pin-change', 'atm.choice.same-pin', AT_THE_ATM],
  ['atm.depositFunds', 'atm.deposit', `atm.${AMOUNTS}`, MONEY_AT_THE_ATM],
  ['atm.transfer', 'atm.transfer', 'atm.choice.same-account-transfer', MONEY_AT_THE_ATM],
  [
    'account.depositFunds',
    'account.deposit|.*(withdraw|transfer)|card.get-account|atm.balance',
    'account.(types|choice.*|refusal|sequences)|.*(credit|missing-account|strangers-balance|same-account-transfer)',
    `account.balance.any-amount|(card|atm).deposit.*|card.(link.*|choice.before-init|sequences)|${MONEY_AT_THE_ATM}`,
  ],
  [
    'account.accountStatus',
    '.*(balance|deposit|withdraw|transfer|link|account)',
    `account.(?!create).*|.*(${AMOUNTS}|choice.*(account|balance).*)|atm.session.required`,
    `account.create|card.(independent|choice.before-init|sequences)|${AT_THE_ATM}`,
  ],
])('without %s', async (name, ...patterns) => {
  const [lost, blocked, inPart] = patterns.map((pattern) => new RegExp(`^(${pattern})$`));
  const report = await checkContract(lacking(name), { assignment });
  expect(Object.values(chargesOf(report))).toEqual(['useless']);
  const [{ rule: fault }] = report.deductions;
  const judged = report.rules.filter(
    ({ id, status }) => id !== fault && status !== 'not-applicable',
  );
  for (const { id, method, status, reasonCode, cause } of judged) {
    if (lost.test(method ?? 'none') || blocked.test(id))
      expect([reasonCode, cause], id).toEqual(['blocked', fault]);
    else if (inPart.test(id)) expect(reasonCode, id).toMatch(/incomplete|inherited/);
    else expect(status, id).toBe('passed');
  }
});

test.each([
  ['card.isPinValid', 'card.pin-change', /^It held so far[^]*Rule card.pin-check:/],
  ['card.isPinValid', 'card.choice.lock', /^Cannot be judged/],
  ['card.isPinValid', 'card.choice.before-init', /^Cannot be judged/],
  ['card.isPinValid', 'card.init', /^Its calls go wrong because card.pin-check fails/],
])('without %s, the test of %s says why', async (name, id, why) => {
  expect(await objectionTo(id, lacking(name), { assignment })).toMatch(why);
});

test.each([
  ['createAccount', 'account.withdraw', 'account.create'],
  ['createCard', 'card.default-pin', 'card.create'],
  ['createCard', 'card.choice.refusal', 'card.create'],
  ['createAtm', 'atm.login', 'atm.create'],
  ['createAtm', 'atm.choice.refusal', 'atm.create'],
])('without %s, the test of %s blames %s', async (factory, id, fault) => {
  const message = await objectionTo(id, { ...lacking(''), [factory]: unwritten }, { assignment });
  expect(blamedIn(message)).toBe(fault);
  expect(message).toContain('does not work at all');
  expect(message).toContain('Expected: an object');
});
