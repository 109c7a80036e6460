import type { Terms } from '../../assignment/terms.js';
import { METHODS, type MoneyMethod, takesMoney } from '../methods.js';
import { LARGEST_ZLOTY, UNLIMITED } from '../oracle/money.js';
import { type Amount, fund, link, type Script, type Step, step } from '../script.js';
import { type Random, times } from './random.js';

/** Amounts that doubles hold a little too high or too low, so that `amount * 100` is not whole. */
const AWKWARD = [0.07, 0.01, 0.29, 0.57, 0.58, 1.1, 1.13, 4.35, 8.2, 19.99, 0.5, 0.99, 384.34];
/** Past 32-bit grosze, 32-bit złoty and single precision. */
const HUGE = [21_474_836.48, 3_000_000_000.01];
const WHOLE_BALANCE = { balancePlus: 0 };
const ALL_FUNDS = { fundsPlus: 0 };
const GROSZ_TOO_MUCH = { fundsPlus: 0.01 };

const sum = (a: number, b: number) => Math.round((a + b) * 100) / 100;

/** The amount, or a whole one below the ATM's limit, which has rules of its own. */
export const belowLimit = (amount: number, { maxWithdrawal }: Terms): number =>
  Math.min(amount, Math.max(1, Math.ceil(maxWithdrawal) - 1));

/** The scripts for one method that moves money, by the case of its rule. */
export function moneyCases(call: MoneyMethod, terms: Terms) {
  const { overdraft, maxWithdrawal: limit } = terms;
  const isLimitNear = call === 'atm.withdraw' || UNLIMITED.includes(call);
  const small = (amount: number) => (isLimitNear ? belowLimit(amount, terms) : amount);
  const calls = (amounts: readonly Amount[]) => amounts.map((amount) => step(call, { amount }));
  const linked = METHODS[call].layer === 'account' ? [] : [link()];
  const recipient = call === 'atm.transfer' ? [fund(500, 1)] : [];
  const fromEmpty = (...amounts: Amount[]): Script => [...linked, ...calls(amounts)];
  const opening = (balance: number): Step[] => {
    if (balance < 0) return [step('account.withdraw', { amount: -balance })];
    return balance > 0 ? [fund(balance)] : [];
  };
  const from = (balance: number, ...amounts: Amount[]): Script => [
    ...opening(balance),
    ...recipient,
    ...fromEmpty(...amounts),
  ];
  /** From the balance at which this much can still be taken. */
  const fromFunds = (funds: number, ...amounts: Amount[]) =>
    from(sum(funds, -overdraft), ...amounts);
  const fromTwiceLimit = (...amounts: Amount[]): Script => [
    fund(limit),
    fund(limit),
    ...from(100, ...amounts),
  ];
  const randomPairs = (random: Random, count: number) =>
    times(count, () => [random.amount(20), random.amount(20)] as const);

  return {
    basic: (): Script[] => [
      takesMoney(call) ? [...linked, fund(100), ...calls([small(30)])] : fromEmpty(small(30)),
      from(1000, ...[10, 10, 1, 600, 77, 301].map(small)),
    ],
    anyAmount: (random: Random): Script[] => [
      from(1000, ...AWKWARD),
      from(10.1, 0.2),
      from(0.3, 0.1),
      from(100, 99.99),
      from(LARGEST_ZLOTY, 1001, 5000.01, 20_000, 100_000.1, 876_543.21),
      ...randomPairs(random, 12).map(([rest, amount]) => from(sum(rest, amount), amount)),
      from(20_000, ...times(30, () => random.amount(random.pick([2, 500])))),
    ],
    negative: (random: Random): Script[] => [
      from(100, -10, -0.01, -0.5, -100, -1000, ...times(3, () => -random.amount(200))),
      fromEmpty(-10),
    ],
    unusual: (): Script[] => [
      from(100, 0, 10),
      fromEmpty(0),
      // A fraction comes last, since implementations differ in how much of it they keep.
      ...[0.004, 0.006, small(1.234) === 1 ? 0.234 : 1.234, 10.009].map((amount) =>
        from(100, amount),
      ),
      ...HUGE.map((amount) => from(takesMoney(call) ? amount * 2 : 100, amount)),
    ],
    notFinite: (): Script[] => [from(100, NaN), from(100, Infinity), from(100, -Infinity)],
    overdraft: (random: Random): Script[] => [
      fromFunds(100, 150, 101, 100.01, 1000, LARGEST_ZLOTY, 10),
      fromFunds(100, 60, 60),
      fromFunds(10.25, 10.5, 11),
      overdraft > 0 ? fromFunds(0, 10, 0.01) : fromEmpty(10, 0.01),
      from(LARGEST_ZLOTY / 2, GROSZ_TOO_MUCH),
      ...randomPairs(random, 3).map(([balance, extra]) =>
        from(Math.ceil(balance), { fundsPlus: extra }),
      ),
      ...(overdraft > 0 ? [fromEmpty(GROSZ_TOO_MUCH)] : []),
      // Within reach of the lowest limit that an ATM may have.
      fromFunds(0.5, GROSZ_TOO_MUCH),
    ],
    exact: (random: Random): Script[] => [
      [...from(small(100), WHOLE_BALANCE), fund(50), ...calls([20, WHOLE_BALANCE])],
      ...[1, ...times(3, () => random.integer(2, 40_000))].map((quarters) =>
        from(small(quarters / 4), WHOLE_BALANCE),
      ),
    ],
    rounding: (random: Random): Script[] =>
      [
        from(0.3, 0.1),
        [fund(0.1), ...from(0.7)],
        [fund(0.1), ...from(0.2)],
        ...randomPairs(random, 4).map(([rest, amount]) => from(sum(rest, amount), amount)),
      ].map((script) => [...script, step(call, { amount: WHOLE_BALANCE, despiteRounding: true })]),
    unlinked: (): Script[] => [
      [...calls([small(10), 0.01]), fund(100), link(), ...calls([small(10)])],
      // The account of the card that came before must not stand in.
      [fund(100, 2), link(1, 2), step(call, { card: 1, amount: small(10) }), ...calls([small(10)])],
    ],
    credit: (): Script[] =>
      takesMoney(call)
        ? [
            fromEmpty(ALL_FUNDS),
            fromEmpty(0.01, 0.01, ALL_FUNDS),
            from(100, ALL_FUNDS),
            from(0.5, { balancePlus: 0.01 }),
            // Within reach of the lowest limit that an ATM may have.
            ...[1, 0.5, 0.25].map((funds) => fromFunds(funds, ALL_FUNDS)),
          ]
        : [fromFunds(0, 0.01, small(10)), from(-0.01, small(30))],
    limit: (): Script[] => [fromTwiceLimit(sum(limit, 0.01), sum(limit, 1), limit * 2)],
    upToLimit: (): Script[] => [fromTwiceLimit(limit, limit, sum(limit, -0.01))],
    noLimit: (): Script[] => [fromTwiceLimit(sum(limit, 0.01)), fromTwiceLimit(limit * 2)],
  };
}
