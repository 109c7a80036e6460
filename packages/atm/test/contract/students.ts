/**
 * A solution as most students write it: only the account checks amounts, doubles hold the money,
 * and each layer insists on its own classes. `change` may patch the classes before they are used.
 */
export function student(change = () => {}) {
  class Account {
    balance = 0;
    accountStatus() {
      return this.balance;
    }
    mayDeposit(amount) {
      return amount > 0;
    }
    depositFunds(amount) {
      if (!this.mayDeposit(amount)) throw new Error('bad amount');
      return (this.balance += amount);
    }
    withdrawFunds(amount) {
      if (!(amount > 0 && amount <= this.balance)) throw new Error('bad amount');
      return (this.balance -= amount);
    }
  }
  class CreditCard {
    pin = '0000';
    isPin(pin) {
      return /^\d{4}$/.test(pin);
    }
    isPinValid(pin) {
      return pin === this.pin;
    }
    changePin(old, pin, again) {
      return old === this.pin && pin === again && this.isPin(pin) && ((this.pin = pin), true);
    }
    addAccount(account) {
      this.account ??= cast(account, Account);
    }
    depositFunds(amount) {
      this.account.depositFunds(amount);
      return true;
    }
    withdrawFunds(amount) {
      this.account.withdrawFunds(amount);
      return true;
    }
  }
  class Atm {
    checkPinAndLogIn(card, pin) {
      return cast(card, CreditCard).isPinValid(pin);
    }
    accountStatus(account) {
      return account.accountStatus();
    }
    changePinCard(card, ...pins) {
      return card.changePin(...pins);
    }
    depositFunds(card, amount) {
      return card.depositFunds(amount);
    }
    withdrawFunds(card, amount) {
      return cast(card, CreditCard).withdrawFunds(amount);
    }
    transfer(card, to, amount) {
      return card.withdrawFunds(amount) && (to.depositFunds(amount), true);
    }
  }
  const classes = { Account, CreditCard, Atm };
  change(Account.prototype, CreditCard.prototype, Atm.prototype, classes);
  return classes;
}

function cast(object, Class) {
  if (!(object instanceof Class)) throw new TypeError('ClassCastException');
  return object;
}

/** Has each new object of a class start with these fields. */
function startingWith(classes, name, fields) {
  classes[name] = class extends classes[name] {
    constructor() {
      super();
      Object.assign(this, fields);
    }
  };
}

/** Makes a field static. Its initialiser then runs in each constructor, or only once. */
export function makeStatic(classes, name, field, { resets = false } = {}) {
  let value = new classes[name]()[field];
  const first = value;
  classes[name] = class extends classes[name] {
    constructor() {
      super();
      if (resets) value = first;
      Object.defineProperty(this, field, { get: () => value, set: (next) => (value = next) });
    }
  };
}

/** Replaces every method of the interfaces, as in a starter that nobody has touched. */
export function stubs(body) {
  return student((...prototypes) => {
    for (const prototype of prototypes.slice(0, 3)) {
      for (const name of Object.getOwnPropertyNames(prototype)) {
        const givesNumber = name === 'accountStatus' || prototype === prototypes[0];
        if (name !== 'constructor') prototype[name] = () => body(givesNumber);
      }
    }
  });
}

/** A student's solution with all of these changes. */
export const studentWho = (...changes) =>
  student((...parts) => changes.forEach((change) => change(...parts)));

/**
 * A change of one method, such as `card.isPinValid`. Its new body is given the object, the
 * arguments, the last of them as `amount`, and `proceed`, which calls the old method.
 */
export const changing = (name, body) => (account, card, atm) => {
  const [layer, method] = name.split('.');
  const prototype = { account, card, atm }[layer];
  const old = prototype[method];
  prototype[method] = function (...args) {
    const proceed = (...others) => old.apply(this, others.length > 0 ? others : args);
    return body({ self: this, args, amount: args.at(-1), proceed });
  };
};

/** The same, but only in the calls that `when` picks. */
export const slipping = (name, when, body) =>
  changing(name, (call) => (when(call) ? body(call) : call.proceed()));

export const starting = (name, fields) => (_account, _card, _atm, classes) =>
  startingWith(classes, name, fields);

export const withStatic =
  (...how) =>
  (_account, _card, _atm, classes) =>
    makeStatic(classes, ...how);

export function secondEdition(_account, card) {
  card.init = function (pin, again) {
    if (this.hasInit || pin !== again || !this.isPin(pin)) return;
    Object.assign(this, { pin, hasInit: true });
  };
  card.getAccount = function () {
    return this.account;
  };
}

/** Every method of the ATM returns a promise. */
export function asynchronous(_account, _card, atm) {
  for (const name of Object.getOwnPropertyNames(atm).slice(1)) {
    changing(`atm.${name}`, async ({ proceed }) => proceed())(_account, _card, atm);
  }
}
