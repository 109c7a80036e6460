// An implementation of the three interfaces, which contract.test.js puts to the test.
// It counts whole grosze, and refuses without throwing.

/** The amount in grosze, or 0 if no operation should take it. */
export function groszeOf(amount) {
  const grosze = Math.round(amount * 100);
  return Number.isSafeInteger(grosze) && grosze > 0 ? grosze : 0;
}

export class Account {
  #grosze = 0;

  accountStatus() {
    return this.#grosze / 100;
  }

  depositFunds(amount) {
    this.#grosze += groszeOf(amount);
    return this.accountStatus();
  }

  withdrawFunds(amount) {
    if (groszeOf(amount) <= this.#grosze) this.#grosze -= groszeOf(amount);
    return this.accountStatus();
  }
}

export class CreditCard {
  #pin = '0000';
  #account;

  isPinValid(pin) {
    return pin === this.#pin;
  }

  changePin(oldPin, newPin, newPinConfirm) {
    if (!this.isPinValid(oldPin) || newPin !== newPinConfirm) return false;
    if (!/^[0-9]{4}$/.test(newPin)) return false;
    this.#pin = newPin;
    return true;
  }

  addAccount(account) {
    this.#account ??= account;
  }

  depositFunds(amount) {
    return this.#account?.accountStatus() !== this.#account?.depositFunds(amount);
  }

  withdrawFunds(amount) {
    return this.#account?.accountStatus() !== this.#account?.withdrawFunds(amount);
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
    if (!recipient || !card.withdrawFunds(amount)) return false;
    recipient.depositFunds(amount);
    return true;
  }
}
