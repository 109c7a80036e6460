// An ATM with one fault, of a kind that students really make. Can you see it before the contract does?
// Judge it with: quartet atm check examples/atm/faulty.js

const isAmount = (amount) => Number.isFinite(amount) && amount > 0;
const rounded = (amount) => Math.round(amount * 100) / 100;

export class Account {
  balance = 0;

  accountStatus() {
    return this.balance;
  }

  depositFunds(amount) {
    if (isAmount(amount)) this.balance = rounded(this.balance + amount);
    return this.balance;
  }

  withdrawFunds(amount) {
    if (isAmount(amount) && amount <= this.balance) this.balance = rounded(this.balance - amount);
    return this.balance;
  }
}

export class CreditCard {
  pin = '0000';
  account = null;

  isPinValid(pin) {
    return pin === this.pin;
  }

  changePin(oldPin, newPin, newPinConfirm) {
    if (oldPin !== this.pin || newPin !== newPinConfirm || !/^\d{4}$/.test(newPin)) return false;
    this.pin = newPin;
    return true;
  }

  addAccount(account) {
    this.account ??= account;
  }

  depositFunds(amount) {
    if (!this.account) return false;
    return this.account.accountStatus() < this.account.depositFunds(amount);
  }

  withdrawFunds(amount) {
    if (!this.account) return false;
    return this.account.accountStatus() > this.account.withdrawFunds(amount);
  }
}

export class Atm {
  checkPinAndLogIn(card, pin) {
    return card.isPinValid(pin);
  }

  accountStatus(account) {
    return account.accountStatus();
  }

  changePinCard(card, oldPin, newPin, newPinConfirm) {
    return card.changePin(oldPin, newPin, newPinConfirm);
  }

  depositFunds(card, amount) {
    return card.depositFunds(amount);
  }

  withdrawFunds(card, amount) {
    return card.withdrawFunds(amount);
  }

  transfer(card, recipient, amount) {
    if (!card.account || !recipient || !isAmount(amount)) return false;
    card.withdrawFunds(amount);
    recipient.depositFunds(amount);
    return true;
  }
}
