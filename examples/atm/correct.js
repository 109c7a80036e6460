// An ATM that keeps every rule. Judge it with: quartet atm check examples/atm/correct.js

const MAX_GROSZE = 1e15;

/** The amount in whole grosze, which add up exactly. It throws for anything that is not money. */
function toGrosze(amount) {
  const grosze = Math.round(amount * 100);
  if (!(grosze > 0 && grosze <= MAX_GROSZE)) throw new RangeError(`${amount} is not an amount`);
  return grosze;
}

export class Account {
  #grosze = 0;

  accountStatus() {
    return this.#grosze / 100;
  }

  depositFunds(amount) {
    return this.#set(this.#grosze + toGrosze(amount));
  }

  withdrawFunds(amount) {
    return this.#set(this.#grosze - toGrosze(amount));
  }

  #set(grosze) {
    if (grosze < 0 || grosze > MAX_GROSZE) throw new RangeError('the balance does not allow it');
    this.#grosze = grosze;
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

  // A refusal may be an exception, so the account's are let through.
  depositFunds(amount) {
    this.#account?.depositFunds(amount);
    return Boolean(this.#account);
  }

  withdrawFunds(amount) {
    this.#account?.withdrawFunds(amount);
    return Boolean(this.#account);
  }
}

export class Atm {
  #card;

  checkPinAndLogIn(card, pin) {
    this.#card = card.isPinValid(pin) ? card : undefined;
    return card === this.#card;
  }

  accountStatus(account) {
    return account.accountStatus();
  }

  changePinCard(card, oldPin, newPin, newPinConfirm) {
    return card === this.#card && card.changePin(oldPin, newPin, newPinConfirm);
  }

  depositFunds(card, amount) {
    return card === this.#card && card.depositFunds(amount);
  }

  withdrawFunds(card, amount) {
    return card === this.#card && card.withdrawFunds(amount);
  }

  transfer(card, recipient, amount) {
    if (!this.withdrawFunds(card, amount)) return false;
    try {
      recipient.depositFunds(amount);
      return true;
    } catch {
      card.depositFunds(amount);
      return false;
    }
  }
}
