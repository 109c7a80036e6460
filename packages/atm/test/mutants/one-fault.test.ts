import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { buildImplementation, MUTANTS } from '../../src/mutants/index.js';
import { homeOf } from '../contract/helpers.js';

const AMOUNTS = [30, 100, 150, 100.5, 1, 0.07, 0.29, 0.004, 0, -30, -150, 3e7, NaN, Infinity];
const PINS = [
  '0123',
  '0000',
  '0124',
  '9123',
  '123',
  '+123',
  '01234',
  ' 0123 ',
  '0123\n',
  'x0123',
  '0123x',
  '0.23',
  'aB23',
  '٠١٢٣',
  '',
];

const PROBES = [
  ...AMOUNTS.flatMap((amount) => [
    ({ account }) => account.depositFunds(amount),
    ({ account }) => account.withdrawFunds(amount),
    ({ empty }) => empty.withdrawFunds(amount),
    ({ card }) => card.depositFunds(amount),
    ({ card }) => card.withdrawFunds(amount),
    ({ atm, card }) => atm.depositFunds(card, amount),
    ({ atm, card }) => atm.withdrawFunds(card, amount),
    ...['empty', 'account', 'nobody'].map(
      (to) => (all) => all.atm.transfer(all.card, all[to] ?? null, amount),
    ),
  ]),
  ...PINS.flatMap((pin) => [
    ({ card }) => card.isPinValid(pin),
    ({ card }) => card.changePin(pin, '4821', '4821'),
    ({ card }) => card.changePin('0123', pin, pin),
    ({ card }) => card.changePin('0123', '4821', pin),
    ({ atm, card }) => atm.checkPinAndLogIn(card, pin),
    ({ atm, card }) => atm.changePinCard(card, pin, '4821', '4821'),
    ({ atm, card }) => atm.changePinCard(card, '0123', pin, '0124'),
  ]),
  ...['unlinked', 'nobody'].flatMap((name) =>
    ['depositFunds', 'withdrawFunds'].flatMap((method) => [
      (all) => all[name][method](30),
      (all) => all.atm[method](all[name] ?? null, 30),
      (all) => all.atm.transfer(all[name] ?? null, all.empty, 30),
      (all) => all.atm.transfer(all[name] ?? null, null, -30),
    ]),
  ),
  ({ card, empty }) => [card.addAccount(empty), card.depositFunds(30)],
  ({ atm, account }) => atm.accountStatus(account),
];

function answers(implementation) {
  const attempt = (run) => {
    try {
      return String(run());
    } catch (error) {
      return error.name;
    }
  };
  return PROBES.map((probe) => {
    const { createAccount, createCard, createAtm } = implementation;
    const [account, empty, atm] = [createAccount(), createAccount(), createAtm()];
    const [card, unlinked] = [createCard(), createCard()];
    account.depositFunds(100);
    card.addAccount(account);
    card.changePin('0000', '0123', '0123');
    atm.checkPinAndLogIn(card, '0123');
    const answer = attempt(() => probe({ account, empty, card, unlinked, atm }));
    return [answer, account.accountStatus(), empty.accountStatus(), card.isPinValid('0123')].join();
  });
}

// Students' scores rest on which calls show a mutant and which do not, so both are pinned.
describe.each(MUTANTS.map(({ id }, index) => [id, index]))('%s', (id, index) => {
  test('answers the same calls wrongly as it always has', () => {
    const given = answers(buildImplementation({ ...homeOf(MUTANTS[index]), mutant: id }));
    expect(
      createHash('sha256').update(given.join('\n')).digest('hex').slice(0, 12),
    ).toMatchSnapshot();
  });
});
