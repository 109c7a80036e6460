import type { Terms } from '../../assignment/terms.js';
import { fund, link, type Script, type Step, step } from '../script.js';
import type { Definition } from './definition.js';
import { belowLimit } from './money-cases.js';
import { type Random, times } from './random.js';

/** A method, the account that it works on, and the recipient of a transfer. */
type Operation = [call: 'atm.deposit' | 'atm.withdraw' | 'atm.transfer', from: number, to?: number];

const RANDOM_CASES = 6;

const deposit = (account: number): Operation => ['atm.deposit', account];
const withdraw = (account: number): Operation => ['atm.withdraw', account];
const transfer = (from: number, to: number): Operation => ['atm.transfer', from, to];

/** Starts the operations at once, each through its own card and ATM. An account can pay for one. */
function overlapping(terms: Terms, operations: Operation[]): Script {
  const amount = belowLimit(100, terms);
  // Half an amount over, so that no call depends on how the last grosz is rounded.
  const balance = Math.round((amount * 1.5 - terms.overdraft) * 100) / 100;
  const opening = (account: number): Step =>
    balance > 0 ? fund(balance, account) : step('account.withdraw', { amount: -balance, account });
  const accounts = new Set(operations.flatMap(([, from, to = from]) => [from, to]));
  const [call, ...alongside] = operations.map(([method, , account], index) =>
    step(method, { amount, account: account ?? 0, card: index, atm: index }),
  );
  return [
    ...(balance === 0 ? [] : [...accounts].map(opening)),
    ...operations.map(([, from], card) => link(card, from)),
    { ...call!, alongside },
  ];
}

function anyMix(random: Random): Operation[] {
  const anyTransfer = () => {
    const from = random.integer(0, 2);
    return transfer(from, (from + random.integer(1, 2)) % 3);
  };
  const anyOperation = () => random.pick([deposit, withdraw, anyTransfer])(random.integer(0, 2));
  return times(2, anyOperation).toSpliced(random.integer(0, 2), 0, anyTransfer());
}

/** The rules on calls that overlap, for code that returns promises. */
export function overlapRules(terms: Terms): Definition[] {
  const rule = (
    id: string,
    subject: string,
    restsOn: string[],
    cases: (random: Random) => Operation[][],
  ): Definition => ({
    id,
    description: `${subject} give the answers and balances of some order of them, one after another.`,
    scripts: (random) => cases(random).map((operations) => overlapping(terms, operations)),
    needs: [id.replace('.overlap', '')],
    restsOn,
    // A deadlock may keep its locks for good.
    runsLate: true,
    notApplicable: ({ overlaps }) => (overlaps() ? undefined : 'no-overlap'),
  });
  return [
    rule('atm.deposit.overlap', 'Deposits that overlap on one account', [], () => [
      [deposit(0), deposit(0)],
      [deposit(0), deposit(0), deposit(0)],
    ]),
    rule(
      'atm.withdraw.overlap',
      'Withdrawals that overlap with other calls on one account',
      ['atm.deposit.overlap'],
      () => [
        [withdraw(0), withdraw(0)],
        [withdraw(0), deposit(0)],
        [deposit(0), withdraw(0)],
        [withdraw(0), deposit(0), withdraw(0)],
      ],
    ),
    rule(
      'atm.transfer.overlap',
      'Transfers that overlap with other calls, opposite transfers included,',
      ['atm.deposit.overlap', 'atm.withdraw.overlap'],
      (random) => [
        [transfer(0, 1), transfer(0, 2)],
        [transfer(0, 2), transfer(1, 2)],
        ...[withdraw(0), deposit(0), withdraw(1), deposit(1)].flatMap((other) => [
          [transfer(0, 1), other],
          [other, transfer(0, 1)],
        ]),
        [transfer(0, 1), transfer(1, 0)],
        [transfer(0, 1), transfer(1, 2), transfer(2, 0)],
        ...times(RANDOM_CASES, () => anyMix(random)),
      ],
    ),
  ];
}
