// A suite that is thorough and fair: it takes any refusal, and logs in before each call.
import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { Account, Atm, CreditCard } from '@x/atm';

const PIN = '0123';
const WRONG_PINS = ['9999', '0124', '0000', '+123', '123', '01234', ''];
const MALFORMED_PINS = ['123', '12345', '12a4', '-123', ' 1234', '1.23', '1234\n', '١٢٣٤'];
const BAD_AMOUNTS = [-5, NaN, Infinity];

/** The call's answer, or `refusal` if it throws. */
function answer(call, refusal = false) {
  try {
    return call();
  } catch {
    return refusal;
  }
}
const accepted = (call) => assert.equal(answer(call), true);
const refused = (call) => assert.equal(answer(call), false);
const near = (actual, expected) => assert.equal(actual.toFixed(2), expected.toFixed(2));
const holds = (account, expected) => near(account.accountStatus(), expected);

let account, recipient, card, atm;

function loggedIn(which = card, pin = PIN) {
  answer(() => atm.checkPinAndLogIn(which, pin));
  return atm;
}

beforeEach(() => {
  [account, recipient, card, atm] = [new Account(), new Account(), new CreditCard(), new Atm()];
  account.depositFunds(100);
  card.addAccount(account);
  accepted(() => card.changePin('0000', PIN, PIN));
});

describe('an account', () => {
  it('starts empty', () => holds(recipient, 0));

  it('answers with the balance', () => {
    near(account.depositFunds(50), 150);
    near(account.withdrawFunds(30), 120);
    near(
      answer(() => account.withdrawFunds(121), 120),
      120,
    );
  });

  it('keeps every grosz', () => {
    for (const amount of [0.07, 0.29, 384.34, 3_000_000.01]) {
      const empty = new Account();
      answer(() => empty.depositFunds(amount));
      holds(empty, amount);
    }
  });

  it('books many millions in full, or not at all', () => {
    answer(() => account.depositFunds(30_000_000));
    holds(account, account.accountStatus() > 1000 ? 30_000_100 : 100);
  });

  it('pays out the whole balance, in many steps', () => {
    for (let step = 0; step < 100; step++) answer(() => account.withdrawFunds(1));
    holds(account, 0);
  });

  it('ignores an overdraft and bad amounts', () => {
    for (const amount of [...BAD_AMOUNTS, 100.01]) answer(() => account.withdrawFunds(amount));
    holds(account, 100);
    for (const amount of BAD_AMOUNTS) answer(() => account.depositFunds(amount));
    holds(account, 100);
  });
});

describe('a card', () => {
  it('starts with the PIN 0000', () => accepted(() => new CreditCard().isPinValid('0000')));

  it('keeps its first account, even an empty one', () => {
    const other = new CreditCard();
    other.addAccount(recipient);
    answer(() => other.addAccount(account));
    accepted(() => other.depositFunds(5));
    holds(recipient, 5);
  });
});

// A fault in the card can hide behind a careful ATM, and the reverse, so both ways are tried.
const WAYS = {
  'by card': {
    checkPin: (pin) => card.isPinValid(pin),
    changePin: (...pins) => card.changePin(...pins),
    deposit: (amount, which = card) => which.depositFunds(amount),
    withdraw: (amount, which = card) => which.withdrawFunds(amount),
  },
  'at the ATM': {
    checkPin: (pin) => atm.checkPinAndLogIn(card, pin),
    changePin: (...pins) => loggedIn().changePinCard(card, ...pins),
    deposit: (amount, which = card, pin) => loggedIn(which, pin).depositFunds(which, amount),
    withdraw: (amount, which = card, pin) => loggedIn(which, pin).withdrawFunds(which, amount),
  },
};

for (const [way, { checkPin, changePin, deposit, withdraw }] of Object.entries(WAYS)) {
  describe(way, () => {
    it('only the PIN passes', () => {
      for (const wrong of WRONG_PINS) {
        // Never three wrong PINs in a row, which may lock the card.
        refused(() => checkPin(wrong));
        refused(() => checkPin(wrong));
        accepted(() => checkPin(PIN));
      }
    });

    it('the PIN can be changed', () => {
      accepted(() => changePin(PIN, '4321', '4321'));
      accepted(() => checkPin('4321'));
    });

    it('a bad change of PIN is refused', () => {
      refused(() => changePin('9999', '4321', '4321'));
      refused(() => changePin(PIN, '4321', '4322'));
      for (const pin of MALFORMED_PINS) refused(() => changePin(PIN, pin, pin));
      accepted(() => checkPin(PIN));
    });

    it('money goes in and out', () => {
      accepted(() => deposit(20.5));
      accepted(() => withdraw(0.2));
      holds(account, 120.3);
    });

    it('the whole balance can be withdrawn', () => {
      accepted(() => withdraw(100));
      holds(account, 0);
    });

    it('an overdraft and bad amounts are refused', () => {
      for (const amount of BAD_AMOUNTS) refused(() => deposit(amount));
      for (const amount of [...BAD_AMOUNTS, 100.01]) refused(() => withdraw(amount));
      holds(account, 100);
    });

    it('a card without an account moves no money', () => {
      refused(() => deposit(5, new CreditCard(), '0000'));
      refused(() => withdraw(5, new CreditCard(), '0000'));
    });
  });
}

describe('an ATM', () => {
  it('shows the current balance', () => {
    near(loggedIn().accountStatus(account), 100);
    account.depositFunds(0.25);
    near(loggedIn().accountStatus(account), 100.25);
  });

  it('serves the next card', () => {
    const next = new CreditCard();
    next.addAccount(recipient);
    accepted(() => loggedIn().checkPinAndLogIn(next, '0000'));
  });

  it('transfers any amount', () => {
    recipient.depositFunds(1);
    accepted(() => loggedIn().transfer(card, recipient, 0.2));
    holds(account, 99.8);
    holds(recipient, 1.2);
  });

  it('transfers the whole balance', () =>
    accepted(() => loggedIn().transfer(card, recipient, 100)));

  it('refuses a bad transfer', () => {
    const unlinked = new CreditCard();
    refused(() => loggedIn(unlinked, '0000').transfer(unlinked, recipient, 5));
    for (const amount of [...BAD_AMOUNTS, 100.01]) {
      refused(() => loggedIn().transfer(card, recipient, amount));
    }
    refused(() => loggedIn().transfer(card, null, 30));
    answer(() => loggedIn().transfer(card, account, 30));
    holds(account, 100);
    holds(recipient, 0);
  });
});
