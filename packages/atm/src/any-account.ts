// Other people's accounts may count in doubles, and refuse by throwing or by doing nothing.
// So only the balance, to the nearest grosz, shows what a call did.
import { AtmError } from './error.js';
import type { IAccount } from './interfaces.js';
import { ask } from './refusal.js';

const METHODS = ['accountStatus', 'depositFunds', 'withdrawFunds'] as const;

/** Throws unless the value has the methods of an account. */
export function checkAccount(value: unknown): void {
  const account = value as Partial<IAccount> | null | undefined;
  if (!METHODS.every((method) => typeof account?.[method] === 'function')) {
    throw new AtmError('unknown-account', `An account must have ${METHODS.join(', ')}.`);
  }
}

/** The balance in grosze. */
export function groszeIn(account: IAccount): number {
  const balance = account.accountStatus();
  if (!Number.isFinite(balance)) throw new AtmError('declined', 'The account shows no balance.');
  return Math.round(balance * 100);
}

/** Asks for a signed change, and gives the change that came of it. */
function request(account: IAccount, change: number): number {
  const before = groszeIn(account);
  if (before + change < 0) return 0;
  const amount = Math.abs(change) / 100;
  const answer = ask(() =>
    change < 0 ? account.withdrawFunds(amount) : account.depositFunds(amount),
  );
  // An account that fails to show its balance now may still have moved the money.
  const after = ask(() => account.accountStatus()) ?? answer;
  return after === undefined ? 0 : Math.round(after * 100) - before;
}

/** Changes the balance by exactly these signed grosze, or not at all. Says which. */
export function changeBalance(account: IAccount, change: number): boolean {
  const actual = request(account, change);
  if (actual === change) return true;
  if (actual !== 0 && request(account, -actual) !== -actual) throw new AtmError('refund-failed');
  return false;
}
