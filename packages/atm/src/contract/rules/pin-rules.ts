import type { PinChangeCall, PinCheckCall } from '../calls.js';
import { PLAIN_PINS } from '../oracle/pins.js';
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
import { type Definition, onlyWithStringIdentity } from './definition.js';
import {
  anyMalformedPin,
  anyPin,
  EXOTIC_LOOKALIKES,
  EXOTIC_PINS,
  LOOKALIKES,
  MALFORMED_PINS,
  NEAR_MISSES,
  SPECIAL_PINS,
  ZERO_LED_PIN,
} from './pin-cases.js';

const [PIN, OTHER_PIN] = PLAIN_PINS;
const EXOTIC = 'is null or holds a newline or digits that are not ASCII';

/** An ATM may turn a card without an account away, so its scripts link one first. */
function scriptsFor(call: PinCheckCall | PinChangeCall): (...steps: Step[]) => Script {
  return (...steps) => (call.startsWith('atm.') ? [link(), ...steps] : steps);
}

/** Makes the rules `call.kind`, which at the ATM inherit from the same rule of the card. */
function specialRules(call: string, cardCall: string) {
  return (kind: string, rule: Omit<Definition, 'id'>): Definition => ({
    ...rule,
    id: `${call}.${kind}`,
    needs: [call],
    inherits: [
      call,
      ...(call === cardCall ? [] : [`${cardCall}.${kind}`]),
      ...(rule.inherits ?? []),
    ],
  });
}

/** The rules of `isPinValid`, or of logging in. */
export function pinCheckRules(call: PinCheckCall): Definition[] {
  const name = call === 'atm.login' ? 'A login' : 'The PIN check';
  const script = scriptsFor(call);
  const special = specialRules(call, 'card.pin-check');
  const check = (pin: Pin, details?: Partial<Step>) => step(call, { pins: [pin], ...details });
  const right = check(CURRENT_PIN);
  const tryEach = (pin: string, guesses: Pin[]) =>
    guesses.map((guess) => script(setPin(pin), check(guess)));
  const twoWrongThenRight = [
    check('5555', { unwatched: true }),
    check('6666', { unwatched: true }),
    check(CURRENT_PIN, { unwatched: true, clearsStrikes: true }),
  ];

  return [
    {
      id: call,
      description: `${name} with the card's PIN returns true.`,
      scripts: () => [script(right, right, link(1, 1), check(CURRENT_PIN, { card: 1 }), right)],
      inherits: ['card.pin-check'],
    },
    special('retry', {
      description: `${name} accepts the card's PIN after one or two wrong ones in a row.`,
      scripts: () => [script(...twoWrongThenRight, ...twoWrongThenRight)],
    }),
    special('wrong', {
      description: `${name} refuses any other four digits, earlier PINs and other cards' PINs included.`,
      scripts: (sample) => [
        script(check(PIN)),
        script(right, check(PIN)),
        script(setPin(PIN), right, check(FIRST_PIN)),
        script(setPin(PIN), setPin(OTHER_PIN), right, check(PIN)),
        script(setPin(PIN, 1), link(1, 1), check(CURRENT_PIN, { card: 1 }), check(PIN)),
        ...tryEach(PIN, [...NEAR_MISSES, ...sample(anyPin, 3)]),
      ],
      inherits: [`${call}.retry`],
    }),
    special('lookalike', {
      description: `${name} refuses a text that only resembles the PIN, such as +123 for 0123.`,
      scripts: () => [
        script(check('0')),
        script(check('-000')),
        ...tryEach(ZERO_LED_PIN, LOOKALIKES),
      ],
      inherits: [`${call}.wrong`],
    }),
    special('by-value', {
      description: `${name} compares PINs by their characters, not by identity (equals, not ==).`,
      scripts: () => [script(check(CURRENT_PIN, { copies: true }))],
      notApplicable: onlyWithStringIdentity,
    }),
    special('exotic', {
      tier: 'edge',
      description: `${name} refuses a PIN that ${EXOTIC}.`,
      scripts: () => tryEach(ZERO_LED_PIN, EXOTIC_LOOKALIKES),
      inherits: [`${call}.lookalike`],
    }),
  ];
}

/** The rules of a change of PIN, on the card or at the ATM. */
export function pinChangeRules(call: PinChangeCall): Definition[] {
  const name = call === 'atm.pin-change' ? 'A change of PIN at the ATM' : 'A change of PIN';
  const script = scriptsFor(call);
  const special = specialRules(call, 'card.pin-change');
  const change = (...pins: Pin[]) => step(call, { pins });
  const changeTo = (pin: Pin) => change(CURRENT_PIN, pin, pin);
  const withOld = (pin: string, guesses: Pin[]) =>
    guesses.map((guess) => script(setPin(pin), change(guess, OTHER_PIN, OTHER_PIN)));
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
      scripts: () => [
        script(changeTo(PIN), changeTo(OTHER_PIN), changeTo(PIN), changeTo(OTHER_PIN)),
      ],
      inherits: ['card.pin-change'],
    },
    special('any-pin', {
      description: `${name} takes any four digits, leading zeros included.`,
      scripts: (sample) => [script(...[...SPECIAL_PINS, ...sample(anyPin, 10)].map(changeTo))],
    }),
    special('old-pin', {
      description: refused('the old PIN is wrong'),
      scripts: () => [
        script(change(OTHER_PIN, PIN, PIN)),
        script(change(PIN, PIN, PIN)),
        ...withOld(PIN, [FIRST_PIN, ...NEAR_MISSES.slice(0, 4)]),
        ...withOld(ZERO_LED_PIN, LOOKALIKES),
      ],
      inherits: ['card.pin-check.wrong', 'card.pin-check.lookalike', 'card.pin-check.retry'],
    }),
    special('confirmation', {
      description: refused('the confirmation differs from the new PIN'),
      scripts: () => [
        ...confirming(PIN, [OTHER_PIN, CURRENT_PIN, ...NEAR_MISSES.slice(0, 4)]),
        ...confirming(ZERO_LED_PIN, ['+123', '0123 ', '01234', '']),
        // A refused PIN must not work beside the one that stays.
        script(change(CURRENT_PIN, PIN, OTHER_PIN), step('card.pin-check', { pins: [PIN] })),
      ],
    }),
    special('malformed', {
      description: refused('the new PIN is not exactly four digits'),
      scripts: (sample) =>
        [...MALFORMED_PINS, ...sample(anyMalformedPin, 6)].map((pin) => script(changeTo(pin))),
    }),
    special('same-pin', {
      description: `${name} to the same PIN may succeed or be refused, and that PIN stays.`,
      scripts: () => [script(changeTo(CURRENT_PIN), changeTo(PIN), changeTo(PIN))],
      inherits: [`${call}.any-pin`],
    }),
    special('by-value', {
      description: `${name} compares PINs by their characters, not by identity (equals, not ==).`,
      scripts: () => [script({ ...changeTo(PIN), copies: true })],
      inherits: ['card.pin-check.by-value'],
      notApplicable: onlyWithStringIdentity,
    }),
    special('exotic', {
      tier: 'edge',
      description: refused(`one of the PINs ${EXOTIC}`),
      scripts: () => [
        ...EXOTIC_PINS.map((pin) => script(changeTo(pin))),
        ...withOld(ZERO_LED_PIN, EXOTIC_LOOKALIKES),
        ...confirming(PIN, [null]),
      ],
      inherits: [
        'card.pin-check.exotic',
        ...['malformed', 'old-pin', 'confirmation'].map((kind) => `${call}.${kind}`),
      ],
    }),
  ];
}
