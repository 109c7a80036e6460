import { PLAIN_PINS } from '../oracle/pins.js';
import { fund, link, type Script, step } from '../script.js';
import type { Subject } from '../subject.js';
import { type Definition, onlyWithStringIdentity } from './definition.js';
import { MALFORMED_PINS, SPECIAL_PINS } from './pin-cases.js';

const [PIN, OTHER_PIN] = PLAIN_PINS;
const init = (pin: string, confirmation = pin) => step('card.init', { pins: [pin, confirmation] });
const check = (pin: string) => step('card.pin-check', { pins: [pin] });
const refusedInit = (pin: string, confirmation: string): Script => [
  init(pin, confirmation),
  check(pin),
  check(confirmation),
];

const notApplicable = ({ secondEdition }: Subject) =>
  secondEdition ? undefined : 'Only the second edition of the card has Init and GetAccount.';

export const initRule = (): Definition => ({
  id: 'card.init',
  description: 'Init gives a new card its PIN.',
  // 0000 may be refused as a change of the PIN to itself.
  scripts: () => [PIN, ...SPECIAL_PINS].filter((pin) => pin !== '0000').map((pin) => [init(pin)]),
  notApplicable,
});

export function secondEditionRules(): Definition[] {
  const afterInit = { needs: ['card.init'], notApplicable };
  const inherits = ['card.pin-check.wrong', 'card.pin-check.lookalike'];
  const getAccount = (card: number) => step('card.get-account', { card });
  return [
    {
      ...afterInit,
      id: 'card.init.malformed',
      description: 'Init takes no PIN that is not exactly four digits.',
      // A card that has no PIN yet may well hold the empty text.
      scripts: () => MALFORMED_PINS.filter(Boolean).map((pin) => [init(pin), check(pin)]),
      inherits: [...inherits, 'card.pin-change.malformed'],
    },
    {
      ...afterInit,
      id: 'card.init.confirmation',
      description: 'Init takes no PIN whose confirmation differs.',
      scripts: () => [
        refusedInit(PIN, OTHER_PIN),
        refusedInit(PIN, '4820'),
        refusedInit('0123', '+123'),
      ],
      inherits,
    },
    {
      ...afterInit,
      id: 'card.init.by-value',
      description: 'Init compares PINs by their characters, not by identity (equals, not ==).',
      scripts: () => [[{ ...init(PIN), copies: true }]],
      inherits: ['card.pin-check.by-value'],
      notApplicable: (subject) => notApplicable(subject) ?? onlyWithStringIdentity(subject),
    },
    {
      ...afterInit,
      id: 'card.init.once',
      tier: 'edge',
      description:
        'A second Init is ignored or throws, so it cannot replace a PIN that is not known.',
      scripts: () => [[init(PIN), init(OTHER_PIN)]],
    },
    {
      id: 'card.get-account',
      description: "GetAccount gives the card's linked account.",
      scripts: () => [
        [fund(100), link(), getAccount(0), link(1, 1), getAccount(1), getAccount(0)],
        [link(), link(0, 1), getAccount(0)],
      ],
      needs: ['account.deposit'],
      inherits: ['card.link.once'],
      notApplicable,
    },
  ];
}
