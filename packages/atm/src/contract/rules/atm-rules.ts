import { PLAIN_PINS } from '../oracle/pins.js';
import { CURRENT_PIN, fund, link, type Script, type Step, step } from '../script.js';
import type { Definition } from './definition.js';
import { moneyRules } from './money-rules.js';
import { pinChangeRules, pinCheckRules } from './pin-rules.js';

const [PIN, OTHER_PIN] = PLAIN_PINS;
const login = (card = 0) => step('atm.login', { card, pins: [CURRENT_PIN] });
const balance = (card = 0) => step('atm.balance', { card });
const transfer = (amount: number, account: number | null) =>
  step('atm.transfer', { amount, account });
const twoCustomers = [fund(100), link(), fund(200, 1), link(1, 1)];

const operations = (details: Partial<Step>): Step[] => [
  step('atm.deposit', { amount: 10, ...details }),
  step('atm.withdraw', { amount: 20, ...details }),
  step('atm.transfer', { amount: 30, account: 2, ...details }),
  step('atm.pin-change', { pins: [CURRENT_PIN, PIN, PIN], ...details }),
];

function sessionRules(): Definition[] {
  const bare = operations({ withoutLogin: true });
  // The first try shows whether this ATM demands a login for the operation.
  const triedAround = (...logins: Step[]): Script[] =>
    bare.map((operation) => [
      ...twoCustomers,
      operation,
      ...logins.map((attempt) => ({ ...attempt, unwatched: true })),
      operation,
    ]);
  const wrongLogin = step('atm.login', { pins: [OTHER_PIN] });
  const needs = ['atm.deposit', 'atm.withdraw', 'atm.transfer'];
  const whereDemanded = { needs, ifNeverExercised: 'This ATM does not demand a login.' };
  return [
    {
      id: 'atm.session.none',
      description:
        'Without a login, an operation either works in full or is refused and changes nothing.',
      scripts: () => bare.map((operation) => [fund(100), link(), operation]),
      needs,
      inherits: ['atm.pin-change'],
    },
    {
      ...whereDemanded,
      id: 'atm.session.wrong-pin',
      description: 'Where a login is demanded, one with a wrong PIN opens nothing.',
      scripts: () => triedAround(wrongLogin),
    },
    {
      ...whereDemanded,
      id: 'atm.session.other-card',
      tier: 'edge',
      description: "Where a login is demanded, one card's login does not open another card.",
      scripts: () => [...triedAround(login(1)), ...triedAround(login(1), wrongLogin)],
      inherits: ['atm.session.wrong-pin'],
    },
    {
      ...whereDemanded,
      id: 'atm.session.required',
      tier: 'edge',
      description:
        'An ATM that demands a login for any money operation demands it for each that takes money.',
      scripts: () => {
        const moneyOperations = bare.slice(0, 3);
        return [[...twoCustomers, ...moneyOperations, ...moneyOperations]];
      },
    },
  ];
}

export const atmRules = (): Definition[] => [
  {
    id: 'atm.create',
    description: 'An ATM can be made.',
    scripts: () => [[link(), login()]],
    judgedOnEntry: true,
  },
  ...pinCheckRules('atm.login'),
  {
    id: 'atm.login.unlinked',
    description:
      'A login with a card that has no account may succeed or be refused, and changes nothing.',
    scripts: () => [[login(), link(), login()]],
    needs: ['atm.login'],
  },
  {
    id: 'atm.balance',
    description: "After a login, the ATM shows the balance of the card's account.",
    scripts: () => [
      [link(), balance(), fund(100), balance(), fund(384.34), balance()],
      [...twoCustomers, balance(), balance(1), balance()],
    ],
  },
  ...pinChangeRules('atm.pin-change'),
  ...moneyRules('atm.deposit'),
  ...moneyRules('atm.withdraw'),
  ...moneyRules('atm.transfer'),
  {
    id: 'atm.transfer.same-account',
    description:
      "A transfer to the card's own account may succeed or be refused, and the balance stays.",
    scripts: () => [
      [fund(100), link(), ...[30, 100, 0.2, 150, -30].map((amount) => transfer(amount, 0))],
    ],
    needs: ['atm.transfer'],
    inherits: ['atm.transfer.overdraft', 'atm.transfer.negative', 'atm.transfer.any-amount'],
  },
  {
    id: 'atm.transfer.no-recipient',
    tier: 'edge',
    description: 'A transfer to null is refused, and the money stays.',
    scripts: () => [[fund(100), link(), transfer(30, null)]],
    needs: ['atm.transfer'],
  },
  {
    id: 'atm.independent',
    description:
      'An ATM serves one card after another, and touches only the card and accounts that it is given.',
    scripts: () => [
      [...twoCustomers, ...operations({}), ...operations({ card: 1 }), ...operations({ atm: 1 })],
    ],
  },
  ...sessionRules(),
  {
    id: 'atm.types',
    description: "Each of the ATM's methods that answers true or false returns a boolean.",
    needs: ['atm.login'],
    inherits: ['card.types'],
  },
];
