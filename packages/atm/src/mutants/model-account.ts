import type { IAccount } from '../interfaces.js';
import type { Choices } from '../assignment/choices.js';
import type { Terms } from '../assignment/terms.js';

/** Far below a grosz, and far above the rounding error of a balance. */
const NOISE = 1e-6;

/** Above all that an assignment can demand, and below what overflows 32 bits of grosze. */
const HUGE = 10_000_000;

/** A refusal: an exception or the given answer, as the variant chooses. */
export function refuse<T>(style: 'returns' | 'throws', answer: T): T {
  if (style === 'throws') throw new RangeError('refused');
  return answer;
}

/** Whether the variant takes this amount at all. */
export function isAmount(amount: number, choices: Choices): boolean {
  if (!Number.isFinite(amount) || amount < 0) return false;
  if (amount > HUGE && choices.hugeAmount === 'refused') return false;
  if (amount === 0) return choices.zeroAmount === 'accepted';
  return (
    choices.fractionOfGrosz === 'accepted' || Math.abs(Number(amount.toFixed(2)) - amount) < NOISE
  );
}

/** Whether the amount is no more than the limit, but for rounding. */
export const isWithin = (amount: number, limit: number): boolean => amount <= limit + NOISE;

/** A correct account in small steps, so that a mutant can replace just one of them. */
export class ModelAccount implements IAccount {
  purse = { balance: 0 };

  constructor(
    readonly choices: Choices,
    readonly terms: Terms,
  ) {}

  accountStatus(): number {
    return this.purse.balance;
  }

  depositFunds(amount: number): number {
    return this.mayDeposit(amount) ? this.add(this.booked(amount)) : this.refuse();
  }

  withdrawFunds(amount: number): number {
    return this.mayWithdraw(amount) ? this.add(-this.booked(amount)) : this.refuse();
  }

  mayDeposit(amount: number): boolean {
    return isAmount(amount, this.choices);
  }

  mayWithdraw(amount: number): boolean {
    return isAmount(amount, this.choices) && isWithin(amount, this.available());
  }

  /** An account that counts exactly holds whole grosze, so it rounds a fraction that it accepts. */
  booked(amount: number): number {
    return this.choices.balances === 'exact' ? Number(amount.toFixed(2)) : amount;
  }

  /** The most that can be taken now. */
  available(): number {
    return this.purse.balance + this.terms.overdraft;
  }

  /** Changes the balance, with no check. */
  add(change: number): number {
    const sum = this.purse.balance + change;
    const tidy = this.choices.balances === 'exact' ? Number(sum.toFixed(6)) : sum;
    return (this.purse.balance = Math.abs(tidy) < NOISE ? 0 : tidy);
  }

  refuse(): number {
    return refuse(this.choices.accountRefusal, this.purse.balance);
  }
}
