import * as fc from 'fast-check';
import { type MoneyCall, takesMoney } from '../calls.js';
import { LARGEST_ZLOTY } from '../oracle/money.js';
import { type Amount, fund, link, type Script, step } from '../script.js';
import type { Sample } from './definition.js';

/** Amounts in whole grosze, from 0.01 up to `zloty`. */
export const amountsUpTo = (zloty: number): fc.Arbitrary<number> =>
  fc.noBias(fc.integer({ min: 1, max: zloty * 100 })).map((grosze) => grosze / 100);

/** Amounts that doubles hold a little too high or too low, so that `amount * 100` is not whole. */
const AWKWARD = [0.07, 0.01, 0.29, 0.57, 0.58, 1.1, 1.13, 4.35, 8.2, 19.99, 0.5, 0.99, 384.34];
/** Past 32-bit grosze, 32-bit złoty and single precision. */
const HUGE = [21_474_836.48, 3_000_000_000.01];
const WHOLE_BALANCE = { balancePlus: 0 };

/** The scripts for one call that moves money, by the case of its rule. */
export function moneyCases(call: MoneyCall) {
  const calls = (amounts: readonly Amount[]) => amounts.map((amount) => step(call, { amount }));
  const linked = call.startsWith('account.') ? [] : [link()];
  const recipient = call === 'atm.transfer' ? [fund(500, 1)] : [];
  const fromEmpty = (...amounts: Amount[]): Script => [...linked, ...calls(amounts)];
  const from = (balance: number, ...amounts: Amount[]): Script => [
    fund(balance),
    ...recipient,
    ...fromEmpty(...amounts),
  ];
  const randomPairs = (sample: Sample, count: number) =>
    sample(fc.tuple(amountsUpTo(20), amountsUpTo(20)), count);
  const sum = (a: number, b: number) => Math.round((a + b) * 100) / 100;

  return {
    basic: (): Script[] => [
      takesMoney(call) ? [...linked, fund(100), ...calls([30])] : fromEmpty(30),
      from(1000, 10, 10, 1, 600, 77, 301),
    ],
    anyAmount: (sample: Sample): Script[] => [
      from(1000, ...AWKWARD),
      from(10.1, 0.2),
      from(0.3, 0.1),
      from(100, 99.99),
      from(LARGEST_ZLOTY, 1001, 5000.01, 20_000, 100_000.1, 876_543.21),
      ...randomPairs(sample, 12).map(([rest, amount]) => from(sum(rest, amount), amount)),
      from(20_000, ...sample(fc.oneof(amountsUpTo(2), amountsUpTo(500)), 30)),
    ],
    negative: (sample: Sample): Script[] => [
      from(100, -10, -0.01, -0.5, -100, -1000, ...sample(amountsUpTo(200), 3).map((a) => -a)),
      fromEmpty(-10),
    ],
    unusual: (): Script[] => [
      from(100, 0, 10),
      fromEmpty(0),
      // A fraction comes last, since implementations differ in how much of it they keep.
      ...[0.004, 0.006, 1.234, 10.009].map((amount) => from(100, amount)),
      ...HUGE.map((amount) => from(takesMoney(call) ? amount * 2 : 100, amount)),
    ],
    notFinite: (): Script[] => [from(100, NaN), from(100, Infinity), from(100, -Infinity)],
    overdraft: (sample: Sample): Script[] => [
      from(100, 150, 101, 100.01, 1000, LARGEST_ZLOTY, 10),
      from(100, 60, 60),
      from(10.25, 10.5, 11),
      fromEmpty(10, 0.01),
      from(LARGEST_ZLOTY / 2, { balancePlus: 0.01 }),
      ...randomPairs(sample, 3).map(([balance, extra]) =>
        from(Math.ceil(balance), { balancePlus: extra }),
      ),
    ],
    exact: (sample: Sample): Script[] => [
      [...from(100, WHOLE_BALANCE), fund(50), ...calls([20, WHOLE_BALANCE])],
      ...[1, ...sample(fc.integer({ min: 2, max: 40_000 }), 3)].map((quarters) =>
        from(quarters / 4, WHOLE_BALANCE),
      ),
    ],
    rounding: (sample: Sample): Script[] =>
      [
        from(0.3, 0.1),
        [fund(0.1), ...from(0.7)],
        [fund(0.1), ...from(0.2)],
        ...randomPairs(sample, 4).map(([rest, amount]) => from(sum(rest, amount), amount)),
      ].map((script) => [...script, step(call, { amount: WHOLE_BALANCE, despiteRounding: true })]),
    unlinked: (): Script[] => [
      [...calls([10, 0.01]), fund(100), link(), ...calls([10])],
      // The account of the card that came before must not stand in.
      [fund(100, 2), link(1, 2), step(call, { card: 1, amount: 10 }), ...calls([10])],
    ],
  };
}
