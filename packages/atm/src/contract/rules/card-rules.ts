import type { Terms } from '../../assignment/terms.js';
import { plainPins } from '../oracle/pins.js';
import { CURRENT_PIN, fund, link, setPin, step } from '../script.js';
import { type Definition, reading } from './definition.js';
import { callsTo, callsToAll, seenThrough, truePinCheck } from './grounds.js';
import { moneyRules } from './money-rules.js';
import { pinChangeRules, pinCheckRules } from './pin-rules.js';
import { initRule, secondEditionRules } from './second-edition-rules.js';
import { withAnotherPin } from './workarounds.js';

const ownPin = step('card.pin-check', { pins: [CURRENT_PIN] });
const moneyCalls = [callsTo('card.deposit'), callsTo('card.withdraw')];
const deposit = (card: number) => step('card.deposit', { card, amount: 10 });
const withdraw = (card: number, amount = 30) => step('card.withdraw', { card, amount });

export const cardRules = (terms: Terms): Definition[] => [
  {
    id: 'card.create',
    description: 'A card can be made.',
    scripts: () => [[ownPin]],
  },
  {
    id: 'card.default-pin',
    description: `A new card's PIN is ${terms.defaultPin}.`,
    needs: ['card.create'],
    scripts: () => [[ownPin]],
    restsOn: ['card.independent', 'card.pin-check', truePinCheck],
    workaround: withAnotherPin,
    harmOf: reading({ breakdown: 'useless' }),
    notApplicable: ({ edition }) => (edition === 2 ? 'first-edition-only' : undefined),
  },
  {
    id: 'card.independent',
    description: 'Each card has a PIN and an account of its own.',
    scripts: () => [
      [link(), link(1, 1), deposit(1), deposit(0)],
      [setPin(plainPins(terms)[0]), setPin(plainPins(terms)[1], 1)],
    ],
    harmOf: reading({ state: 'access' }),
    workaround: ({ harm }) => ({ sharesPin: harm !== 'money' }),
    judgedByAnyCall: true,
    showAsFound: true,
  },
  initRule(terms),
  ...pinCheckRules('card.pin-check', terms),
  ...pinChangeRules('card.pin-change', terms),
  {
    id: 'card.link',
    description: 'A new card takes an account, and linking changes no balance and no PIN.',
    scripts: () => [[link()], [fund(100), link()]],
    // A link shows only in where the money goes.
    needs: [['card.deposit', 'card.withdraw']],
  },
  ...moneyRules('card.deposit', terms),
  ...moneyRules('card.withdraw', terms),
  {
    id: 'card.link.once',
    description: 'A card keeps its first account for good: a second one is ignored or throws.',
    scripts: () => [
      [link(), link(0, 1), deposit(0)],
      [fund(100), fund(100, 1), link(), link(0, 1), withdraw(0), link(0, 1), deposit(0)],
      [fund(100), link(), link(), deposit(0)],
      [link(), setPin(plainPins(terms)[0]), link(0, 1), deposit(0)],
      [fund(30), link(), withdraw(0), link(0, 1), deposit(0)],
    ],
    needs: ['card.deposit'],
    restsOn: [...moneyCalls, seenThrough('account.independent')],
    harmOf: reading({ money: 'state' }),
  },
  {
    id: 'card.link.shared',
    description: 'Two cards of one account see the same balance.',
    scripts: () => [
      [link(), link(1), fund(25), deposit(0), withdraw(1), deposit(1), withdraw(0, 12)],
    ],
    restsOn: moneyCalls,
    needs: ['card.deposit'],
  },
  ...secondEditionRules(terms),
  {
    id: 'card.types',
    description: "Each of the card's methods that answers true or false returns a boolean.",
    needs: [['card.pin-check', 'card.deposit']],
    restsOn: callsToAll('card'),
    isNeverHandedOn: true,
  },
];
