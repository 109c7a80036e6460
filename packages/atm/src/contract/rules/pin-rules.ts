import type { Terms } from '../../assignment/terms.js';
import { METHODS, type MethodId } from '../methods.js';
import { plainPins } from '../oracle/pins.js';
import {
  CURRENT_PIN,
  FIRST_PIN,
  link,
  type Pin,
  type Script,
  setPin,
  type Step,
  step,
} from '../script.js';
import { type Definition, reading, onlyWithStringIdentity } from './definition.js';
import { seenThrough, truePinCheck } from './grounds.js';
import { lockRules, retryRule } from './lock-rules.js';
import { pinCases } from './pin-cases.js';
import { times } from './random.js';
import { inWords } from './wording.js';
import { withCheckTried } from './workarounds.js';

const EXOTIC = 'is null or holds a newline or digits that are not ASCII';

/** An ATM may turn a card without an account away, so its scripts link one first. */
function scriptsFor(call: MethodId): (...steps: Step[]) => Script {
  return (...steps) => (METHODS[call].layer === 'atm' ? [link(), ...steps] : steps);
}

/** Makes the rules `call.kind`. */
const specialRules =
  (call: MethodId) =>
  (kind: string, rule: Omit<Definition, 'id'>): Definition => ({
    ...rule,
    id: `${call}.${kind}`,
    needs: [call],
  });

/** The rules of `isPinValid`, or of logging in. */
export function pinCheckRules(call: 'card.pin-check' | 'atm.login', terms: Terms): Definition[] {
  const [plain, other] = plainPins(terms);
  const cases = pinCases(terms);
  const digits = `${inWords(terms.pinLength)} digits`;
  const name = call === 'atm.login' ? 'A login' : 'The PIN check';
  const script = scriptsFor(call);
  const special = specialRules(call);
  const check = (pin: Pin, details?: Partial<Step>) => step(call, { pins: [pin], ...details });
  const right = check(CURRENT_PIN);
  const tryEach = (pin: string, guesses: Pin[]) =>
    guesses.map((guess) => script(setPin(pin), check(guess)));

  return [
    {
      id: call,
      description: `${name} with the card's PIN returns true.`,
      scripts: () => [script(right, right, link(1, 1), check(CURRENT_PIN, { card: 1 }), right)],
      handsOnTo: call === 'atm.login' ? ['card.pin-check'] : [],
    },
    special('retry', retryRule(call, name, terms)),
    special('wrong', {
      description: `${name} refuses any other ${digits}, earlier PINs and other cards' PINs included.`,
      scripts: (random) => [
        script(check(plain)),
        script(right, check(plain)),
        // This one needs no change of PIN to work.
        script(check('1'.padStart(terms.pinLength, '0'))),
        script(setPin(plain), right, check(FIRST_PIN)),
        script(setPin(plain), setPin(other), right, check(plain)),
        script(setPin(plain, 1), link(1, 1), check(CURRENT_PIN, { card: 1 }), check(plain)),
        ...tryEach(plain, [...cases.nearMisses, ...times(3, () => random.digits(terms.pinLength))]),
      ],
    }),
    special('lookalike', {
      description: `${name} refuses a text that only resembles the PIN, such as ${cases.signed} for ${cases.zeroLed}.`,
      scripts: () => [
        script(check('0')),
        script(check(cases.minusZero)),
        script(check(`${terms.defaultPin}0`)),
        ...tryEach(cases.zeroLed, cases.lookalikes),
      ],
      restsOn: [`${call}.wrong`],
    }),
    special('by-value', {
      description: `${name} compares PINs by their characters, not by identity (equals, not ==).`,
      scripts: () => [script(check(CURRENT_PIN, { copies: true }))],
      notApplicable: onlyWithStringIdentity,
    }),
    special('exotic', {
      isEdge: true,
      description: `${name} refuses a PIN that ${EXOTIC}.`,
      scripts: () => tryEach(cases.zeroLed, cases.exoticLookalikes),
      restsOn: [`${call}.lookalike`],
    }),
    ...lockRules(call, name, terms),
  ];
}

/** The rules of a change of PIN, on the card or at the ATM. */
export function pinChangeRules(
  call: 'card.pin-change' | 'atm.pin-change',
  terms: Terms,
): Definition[] {
  const [plain, other] = plainPins(terms);
  const cases = pinCases(terms);
  const digits = `${inWords(terms.pinLength)} digits`;
  const name = call === 'atm.pin-change' ? 'A change of PIN at the ATM' : 'A change of PIN';
  const script = scriptsFor(call);
  const special = specialRules(call);
  const change = (...pins: Pin[]) => step(call, { pins });
  const changeTo = (pin: Pin) => change(CURRENT_PIN, pin, pin);
  const withOld = (pin: string, guesses: Pin[]) =>
    guesses.map((guess) => script(setPin(pin), change(guess, other, other)));
  const confirming = (pin: string, texts: Pin[]) =>
    texts.flatMap((text) => [
      script(change(CURRENT_PIN, pin, text)),
      script(change(CURRENT_PIN, text, pin)),
    ]);
  const refused = (condition: string) => `${name} is refused, and the PIN stays, if ${condition}.`;

  return [
    {
      id: call,
      description: `${name} with the right old PIN and a confirmed new one returns true, and the new PIN holds.`,
      scripts: () => [script(changeTo(plain), changeTo(other), changeTo(plain), changeTo(other))],
      restsOn: [truePinCheck],
      workaround: withCheckTried,
      handsOnTo:
        call === 'atm.pin-change' ? ['card.pin-check', 'card.pin-change'] : ['card.pin-check'],
    },
    special('any-pin', {
      description: `${name} takes any ${digits}, leading zeros included.`,
      scripts: (random) => [
        script(
          ...[...cases.special, ...times(10, () => random.digits(terms.pinLength))].map(changeTo),
        ),
      ],
      restsOn: [truePinCheck, seenThrough('card.pin-check.lookalike')],
    }),
    special('old-pin', {
      description: refused('the old PIN is wrong'),
      refuses: true,
      scripts: () => [
        script(change(other, plain, plain)),
        script(change(plain, plain, plain)),
        ...withOld(plain, [FIRST_PIN, ...cases.oneDigitOff]),
        ...withOld(cases.zeroLed, cases.lookalikes),
      ],
      harmOf: reading({ state: 'access' }),
    }),
    special('confirmation', {
      description: refused('the confirmation differs from the new PIN'),
      restsOn: [truePinCheck],
      refuses: true,
      scripts: () => [
        ...confirming(plain, [other, CURRENT_PIN, ...cases.oneDigitOff]),
        ...confirming(cases.zeroLed, [cases.signed, `${cases.zeroLed} `, `${cases.zeroLed}4`, '']),
        // A refused PIN must not work beside the one that stays.
        script(change(CURRENT_PIN, plain, other), step('card.pin-check', { pins: [plain] })),
      ],
    }),
    special('malformed', {
      description: refused(`the new PIN is not exactly ${digits}`),
      refuses: true,
      scripts: (random) =>
        [...cases.malformed, ...times(6, () => cases.anyMalformed(random))].map((pin) =>
          script(changeTo(pin)),
        ),
    }),
    special('same-pin', {
      description: `${name} to the same PIN may succeed or be refused, and that PIN stays.`,
      refuses: true,
      scripts: () => [script(changeTo(CURRENT_PIN), changeTo(plain), changeTo(plain))],
      restsOn: [`${call}.any-pin`],
    }),
    special('by-value', {
      description: `${name} compares PINs by their characters, not by identity (equals, not ==).`,
      scripts: () => [script({ ...changeTo(plain), copies: true })],
      notApplicable: onlyWithStringIdentity,
    }),
    special('exotic', {
      isEdge: true,
      description: refused(`one of the PINs ${EXOTIC}`),
      refuses: true,
      scripts: () => [
        ...cases.exotic.map((pin) => script(changeTo(pin))),
        ...withOld(cases.zeroLed, cases.exoticLookalikes),
        ...confirming(plain, [null]),
      ],
      restsOn: ['malformed', 'old-pin', 'confirmation'].map((kind) => `${call}.${kind}`),
    }),
    ...lockRules(call, name, terms),
  ];
}
