import type { Terms } from '../../assignment/terms.js';
import { plainPins } from '../oracle/pins.js';
import { fund, link, type Script, step } from '../script.js';
import {
  type Definition,
  reading,
  onlyInSecondEdition as notApplicable,
  onlyWithStringIdentity,
} from './definition.js';
import { showsHere, truePinCheck, workingLink } from './grounds.js';
import { pinCases } from './pin-cases.js';
import { inWords } from './wording.js';
import { withAnotherPin } from './workarounds.js';

const init = (pin: string, confirmation = pin) => step('card.init', { pins: [pin, confirmation] });
const check = (pin: string) => step('card.pin-check', { pins: [pin] });
const refusedInit = (pin: string, confirmation: string): Script => [
  init(pin, confirmation),
  check(pin),
  check(confirmation),
];

export const initRule = (terms: Terms): Definition => ({
  id: 'card.init',
  description: 'Init gives a new card its PIN.',
  // The default may be refused as a change of the PIN to itself.
  scripts: () =>
    [plainPins(terms)[0], ...pinCases(terms).special]
      .filter((pin) => pin !== terms.defaultPin)
      .map((pin) => [init(pin)]),
  restsOn: ['card.pin-check', 'card.pin-change.any-pin', truePinCheck],
  workaround: withAnotherPin,
  notApplicable,
});

export function secondEditionRules(terms: Terms): Definition[] {
  const [plain, other] = plainPins(terms);
  const { malformed, lastDigitOff, zeroLed, signed } = pinCases(terms);
  const afterInit = { needs: ['card.init'], notApplicable };
  // The check of a PIN that Init should not have taken lets nobody else in.
  const harmOf = reading({ access: 'state' });
  const restsOn = [
    'card.pin-check.wrong',
    truePinCheck,
    // A card that has refused its Init may still have the PIN of zeros.
    showsHere('card.pin-check.lookalike', ({ call }) => !/[1-9a-z]/i.test(call!.pins[0]!)),
  ];
  const getAccount = (card: number) => step('card.get-account', { card });
  return [
    {
      ...afterInit,
      id: 'card.init.malformed',
      description: `Init takes no PIN that is not exactly ${inWords(terms.pinLength)} digits.`,
      // A card that has no PIN yet may well hold the empty text.
      scripts: () => malformed.filter(Boolean).map((pin) => [init(pin), check(pin)]),
      harmOf,
      restsOn,
    },
    {
      ...afterInit,
      id: 'card.init.confirmation',
      description: 'Init takes no PIN whose confirmation differs.',
      scripts: () => [
        refusedInit(plain, other),
        refusedInit(plain, lastDigitOff),
        refusedInit(zeroLed, signed),
      ],
      harmOf,
      restsOn,
    },
    {
      ...afterInit,
      id: 'card.init.by-value',
      description: 'Init compares PINs by their characters, not by identity (equals, not ==).',
      scripts: () => [[{ ...init(plain), copies: true }]],
      restsOn: ['card.pin-check.by-value'],
      notApplicable: (traits) => notApplicable(traits) ?? onlyWithStringIdentity(traits),
    },
    {
      ...afterInit,
      id: 'card.init.once',
      isEdge: true,
      description:
        'A second Init is ignored or throws, so it cannot replace a PIN that is not known.',
      scripts: () => [[init(plain), init(other)]],
    },
    {
      id: 'card.get-account',
      description: "GetAccount gives the card's linked account.",
      scripts: () => [
        [fund(100), link(), getAccount(0), link(1, 1), getAccount(1), getAccount(0)],
        [link(), link(0, 1), getAccount(0)],
      ],
      needs: ['account.deposit'],
      restsOn: [workingLink, 'card.link.once', 'account.deposit'],
      notApplicable,
    },
  ];
}
