import type { IAccount } from '../interfaces.js';
import type { Choices } from '../assignment/choices.js';
import { type Terms, USUAL_LOCK } from '../assignment/terms.js';
import { isAmount, isWithin, type ModelAccount, refuse } from './model-account.js';

/** Whether the text is exactly that many ASCII digits. */
export const isDigits = (pin: string, length: number): boolean =>
  /^\d+$/.test(pin) && pin.length === length;

/** A correct card. It checks amounts itself, so a fault in the account can hide behind it. */
export class ModelCard {
  chip: { pin: string | undefined };
  account: ModelAccount | undefined;
  strikes = 0;
  isInitialised = false;

  constructor(
    readonly choices: Choices,
    readonly terms: Terms,
    edition: 1 | 2,
  ) {
    const isUnusable = edition === 2 && choices.beforeInit === 'unusable';
    this.chip = { pin: isUnusable ? undefined : terms.defaultPin };
  }

  init(pin: string, confirmation: string): void {
    if (this.isInitialised) {
      if (this.choices.secondInit === 'throws') throw new Error('already initialised');
    } else if (this.mayInit(pin, confirmation)) {
      this.chip.pin = pin;
      this.isInitialised = true;
    } else this.refuse();
  }

  getAccount(): IAccount | null {
    if (!this.account && this.choices.missingAccount === 'throws') throw new Error('no account');
    return this.account ?? null;
  }

  isPinValid(pin: string): boolean {
    return this.tryPin(this.matches(pin));
  }

  changePin(oldPin: string, pin: string, confirmation: string): boolean {
    const isAllowed =
      this.tryPin(this.isOldPin(oldPin)) &&
      this.isConfirmed(pin, confirmation) &&
      this.isWellFormed(pin) &&
      (pin !== oldPin || this.choices.samePin === 'accepted');
    return isAllowed ? this.store(pin) : this.refuse();
  }

  addAccount(account: ModelAccount | null): void {
    if (!account && this.choices.nullAccount === 'throws') throw new Error('no account');
    if (this.account && this.choices.secondAccount === 'throws') throw new Error('already linked');
    this.account ??= account ?? undefined;
  }

  depositFunds(amount: number): boolean {
    if (!this.account || !this.takes(amount)) return this.refuse();
    this.account.depositFunds(amount);
    return true;
  }

  withdrawFunds(amount: number): boolean {
    if (!this.account || !this.canPay(amount)) return this.refuse();
    this.account.withdrawFunds(amount);
    return true;
  }

  canPay(amount: number): boolean {
    return !!this.account && this.takes(amount) && isWithin(amount, this.available());
  }

  /** A card that is unusable before `init` has no PIN, and moves no money. */
  takes(amount: number): boolean {
    return this.chip.pin !== undefined && isAmount(amount, this.choices);
  }

  /** The most that can be taken now from the account, which the card must have. */
  available(): number {
    return this.account!.accountStatus() + this.terms.overdraft;
  }

  /** Changes the account's balance with no check, as a card that knows the account's class can. */
  book(change: number): boolean {
    this.account!.add(change);
    return true;
  }

  /** Counts an attempt towards the lock, and says whether it opens the card. */
  tryPin(isRight: boolean): boolean {
    if (this.isLocked()) return false;
    this.strikes = isRight ? 0 : this.strikes + 1;
    return isRight;
  }

  isLocked(): boolean {
    return this.choices.lock !== 'never' && this.strikes >= (this.terms.lockAfter ?? USUAL_LOCK);
  }

  matches(pin: string): boolean {
    return pin === this.chip.pin;
  }

  isOldPin(pin: string): boolean {
    return this.matches(pin);
  }

  isConfirmed(pin: string, confirmation: string): boolean {
    return pin === confirmation;
  }

  isWellFormed(pin: string): boolean {
    return isDigits(pin, this.terms.pinLength);
  }

  mayInit(pin: string, confirmation: string): boolean {
    return pin === confirmation && isDigits(pin, this.terms.pinLength);
  }

  store(pin: string): boolean {
    this.chip.pin = pin;
    return true;
  }

  refuse(): boolean {
    return refuse(this.choices.cardRefusal, false);
  }
}
