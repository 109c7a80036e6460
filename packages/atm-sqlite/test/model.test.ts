// A bank file against a plain model, over any order of calls and of closing and opening it again.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, open, scratchFile } from './helpers.js';

const anyPin = fc.constantFrom('0000', '1234');
const anyPlace = fc.nat(3);

/** A command on the customer at a place, which first needs one to exist. */
const withCustomer = (name, run) => (input) => ({
  check: (model) => model.customers.length > 0,
  toString: () => `${name} ${JSON.stringify(input)}`,
  run(model, { bank }) {
    const at = (place) => model.customers[place % model.customers.length];
    run({ ...input, model, bank, at, own: at(input.who) });
  },
});

const join = (grosze) => ({
  check: () => true,
  toString: () => `join with ${grosze}`,
  run({ customers }, { bank }) {
    const opened = bank.createAccount({ balance: grosze / 100 });
    const [account, card] = [opened, bank.createCard({ account: opened })].map(bank.numberOf);
    customers.push({ account, card, pin: '0000', wrong: 0, changes: grosze ? [grosze] : [] });
  },
});

const balanceOf = ({ changes }) => changes.reduce((sum, change) => sum + change, 0);

function accepts(own, pin) {
  if (own.wrong < 3) own.wrong = pin === own.pin ? 0 : own.wrong + 1;
  return own.wrong === 0;
}

const changePin = withCustomer('change the PIN', ({ bank, own, pin, next }) => {
  const isRight = accepts(own, pin);
  expect(bank.card(own.card).changePin(pin, next, next)).toBe(isRight);
  if (isRight) own.pin = next;
});

const guess = withCustomer('guess twice', ({ bank, own }) => {
  for (const pin of ['9998', '9999']) {
    expect(bank.card(own.card).isPinValid(pin)).toBe(accepts(own, pin));
  }
});

const unlock = withCustomer('unlock', ({ bank, own }) => {
  bank.unlock(bank.card(own.card));
  own.wrong = 0;
});

const move = withCustomer('move', ({ model, bank, at, own, type, to, grosze, key }) => {
  const teller = bank.createTeller();
  const refusal = codeOf(() => teller.logIn(bank.card(own.card), own.pin));
  expect(refusal).toBe(accepts(own, own.pin) ? undefined : 'card-locked');
  if (refusal) return;

  const [payer, payee] = { deposit: [null, own], withdraw: [own, null], transfer: [own, at(to)] }[
    type
  ];
  const movement = `${payer?.account} ${payee?.account} ${grosze}`;
  const recipient = type === 'transfer' ? [bank.account(payee.account)] : [];
  const code = codeOf(() => teller[type](...recipient, grosze / 100, { key }));
  if (payer === payee) return expect(code).toBe('same-account');
  const earlier = key && model.keys.get(key);
  if (earlier) return expect(code).toBe(earlier === movement ? undefined : 'key-reused');
  if (payer && balanceOf(payer) < grosze) return expect(code).toBe('insufficient-funds');
  expect(code).toBe(undefined);
  model.keys.set(key, movement);
  payer?.changes.push(-grosze);
  payee?.changes.push(grosze);
});

const reopen = {
  check: () => true,
  toString: () => 'reopen',
  run({ customers }, real) {
    real.bank.close();
    const bank = (real.bank = open(real.file));
    expect(bank.listAccounts()).toEqual(
      customers.map((own) => ({
        number: own.account,
        name: null,
        balance: balanceOf(own) / 100,
        cards: [{ number: own.card, locked: own.wrong === 3 }],
      })),
    );
    for (const { account, changes } of customers) {
      const amounts = bank.statement(bank.account(account)).map(({ amount }) => amount);
      expect(amounts).toEqual(changes.map((grosze) => grosze / 100));
    }
    expect(bank.audit().problems).toEqual([]);
  },
};

const anyMove = fc.record({
  type: fc.constantFrom('deposit', 'withdraw', 'transfer'),
  who: anyPlace,
  to: anyPlace,
  grosze: fc.constantFrom(1, 38_434),
  key: fc.constantFrom(undefined, 'rent', 'fee'),
});

const anyCommands = fc.commands(
  [
    fc.constantFrom(0, 38_434).map(join),
    ...Array(3).fill(anyMove.map(move)),
    fc.record({ who: anyPlace, pin: anyPin, next: anyPin }).map(changePin),
    fc.record({ who: anyPlace }).map(guess),
    fc.record({ who: anyPlace }).map(unlock),
    fc.constant(reopen),
  ],
  { maxCommands: 40, size: 'max' },
);

test('balances, statements, keys, PINs and locks follow the rules, and outlast closing', () => {
  fc.assert(
    fc.property(anyCommands, (commands) => {
      const file = scratchFile();
      const state = { model: { customers: [], keys: new Map() }, real: { file, bank: open(file) } };
      for (const each of [commands, [reopen]]) fc.modelRun(() => state, each);
      state.real.bank.close();
    }),
    { numRuns: process.env.QUARTET_LONG ? 200 : 25 },
  );
});
