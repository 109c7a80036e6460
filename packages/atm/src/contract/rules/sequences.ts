import * as fc from 'fast-check';
import { type CallName, CALLS } from '../calls.js';
import type { Layer } from '../report.js';
import {
  type Amount,
  CURRENT_PIN,
  fund,
  link,
  type Pin,
  type Script,
  type Step,
  step,
} from '../script.js';
import type { Sample } from './definition.js';
import { amountsUpTo } from './money-cases.js';
import { anyPin } from './pin-cases.js';

const SEQUENCES = { account: 3, card: 4, atm: 6 };
const STEPS = 30;
/** Longer than any daily count or history that an implementation is likely to keep. */
const LONG_RUN = 120;

const often = <T>(weight: number, arbitrary: fc.Arbitrary<T>) => ({ weight, arbitrary });

function anyStep(layer: Layer): fc.Arbitrary<Step> {
  const amount = fc.oneof(
    often<Amount>(6, amountsUpTo(100)),
    often<Amount>(3, fc.integer({ min: -20, max: 200 })),
    often<Amount>(2, fc.record({ balancePlus: fc.constantFrom(0, 0.01, -0.01, 5) })),
  );
  const shownPin = fc.oneof(often<Pin>(3, fc.constant(CURRENT_PIN)), often<Pin>(1, anyPin));
  const pins = fc.tuple(shownPin, anyPin, fc.option(anyPin, { freq: 2 }));
  // The card's layer and the ATM's mix their own calls with a few from below.
  const calls = (Object.keys(CALLS) as CallName[]).filter((call) => !/init|get-account/.test(call));
  const own = calls.filter((call) => CALLS[call].on === layer);
  const call = fc.oneof(
    often(3, fc.constantFrom(...own)),
    often(1, fc.constantFrom(...calls.slice(0, calls.indexOf(own.at(-1)!) + 1))),
  );
  return fc
    .noBias(fc.record({ call, amount, pins, account: fc.nat(2), card: fc.nat(2), atm: fc.nat(1) }))
    .map(({ call, pins: [shown, pin, other], ...details }) =>
      step(call, {
        ...details,
        pins: call.endsWith('pin-change') ? [shown, pin, other ?? pin] : [shown],
      }),
    );
}

function longRun(layer: Layer): Script {
  const steps = Array.from({ length: LONG_RUN }, (_, index): Step =>
    index % 2 === 0
      ? step(`${layer}.deposit`, { amount: 300 + index })
      : step(`${layer}.withdraw`, { amount: 250.01 }),
  );
  return layer === 'account' ? steps : [link(), ...steps];
}

/** Random calls over three accounts, three cards and two ATMs, and one long run on one account. */
export function sequences(layer: Layer, sample: Sample): Script[] {
  const start = [fund(500), fund(300, 1), ...(layer === 'account' ? [] : [link(), link(1, 1)])];
  const anySteps = fc.array(anyStep(layer), { minLength: STEPS, maxLength: STEPS });
  const random = sample(anySteps, SEQUENCES[layer]).map((steps) => [...start, ...steps]);
  return [...random, longRun(layer)];
}
