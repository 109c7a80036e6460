import type { Terms } from '../../assignment/terms.js';
import type { MethodId } from '../methods.js';
import { harmlessStrikes, plainPins } from '../oracle/pins.js';
import { CURRENT_PIN, link, type Pin, type Step, step } from '../script.js';
import { type Definition, reading } from './definition.js';
import { showsHere } from './grounds.js';
import { times } from './random.js';
import { inWords, wrongPins } from './wording.js';
import { withFewerStrikes } from './workarounds.js';

/** Unwatched, since a look with the right PIN would end the row. */
const attempt = (call: MethodId, pins: Pin[], details?: Partial<Step>): Step =>
  step(call, { pins, unwatched: true, testsLock: true, ...details });

export const rightPin = (call: MethodId, details?: Partial<Step>): Step =>
  attempt(call, [CURRENT_PIN], details);

export const wrongInARow = (call: MethodId, count: number, terms: Terms, details?: Partial<Step>) =>
  times(count, (index) => attempt(call, ['56'[index % 2]!.repeat(terms.pinLength)], details));

function retryDescription(name: string, harmless: number): string {
  if (harmless === 0)
    return `${name} accepts the card's PIN as long as no wrong one has been given.`;
  if (harmless === 1) return `${name} accepts the card's PIN after one wrong one.`;
  const count = harmless === 2 ? 'one or two' : `up to ${inWords(harmless)}`;
  return `${name} accepts the card's PIN after ${count} wrong ones in a row.`;
}

/** A card must not lock too soon. */
export function retryRule(call: MethodId, name: string, terms: Terms): Omit<Definition, 'id'> {
  const harmless = harmlessStrikes(terms);
  const wrong = (count: number, card = 0) => wrongInARow(call, count, terms, { card });
  const round = [...wrong(harmless), rightPin(call)];
  const linked = call === 'atm.login' ? [link()] : [];
  const twoCards = [
    link(),
    link(1, 1),
    ...wrong(harmless, 1),
    ...round,
    rightPin(call, { card: 1 }),
  ];
  return {
    description: retryDescription(name, harmless),
    scripts: () => [
      [...linked, ...wrong(Math.min(1, harmless)), rightPin(call)],
      [...linked, ...round, ...round],
      ...(terms.lockAfter === undefined ? [] : [twoCards]),
    ],
    // A card that locks at once has already refused the look that follows a wrong PIN.
    restsOn: [showsHere('card.pin-check.wrong', (_own, cause) => cause.harm === 'state')],
    workaround: withFewerStrikes,
  };
}

/** Where the assignment demands a lock, the rule that this method keeps to it. */
export function lockRules(call: MethodId, name: string, terms: Terms): Definition[] {
  const { lockAfter } = terms;
  // A locked card cannot log in to have its PIN changed.
  if (lockAfter === undefined || call === 'atm.pin-change') return [];
  const common = { id: `${call}.lock`, needs: [call], runsLate: true };
  if (call === 'card.pin-change') {
    const [pin] = plainPins(terms);
    const locking = wrongInARow('card.pin-check', lockAfter, terms);
    return [
      {
        ...common,
        description: `${name} is refused once ${wrongPins(lockAfter)} locked the card.`,
        scripts: () => [[...locking, attempt(call, [CURRENT_PIN, pin, pin])]],
        refuses: true,
        // The PIN of a locked card cannot be looked at, so the answer is all that shows.
        harmOf: reading({ answer: 'access' }),
      },
    ];
  }
  const locking = [link(), ...wrongInARow(call, lockAfter, terms)];
  return [
    {
      ...common,
      description: `${name} refuses the card's PIN too after ${wrongPins(lockAfter)}.`,
      restsOn: [`${call}.wrong`],
      scripts: () => [[...locking, rightPin(call), rightPin(call), rightPin(call, { atm: 1 })]],
    },
  ];
}
