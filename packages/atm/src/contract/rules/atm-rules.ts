import type { Terms } from '../../assignment/terms.js';
import { plainPins } from '../oracle/pins.js';
import { CURRENT_PIN, fund, link, type Script, type Step, step } from '../script.js';
import { type Definition, reading } from './definition.js';
import { callsToAll, first, showsHere, withOddAmount } from './grounds.js';
import { belowLimit } from './money-cases.js';
import { moneyRules } from './money-rules.js';
import { overlapRules } from './overlap-rules.js';
import { pinChangeRules, pinCheckRules } from './pin-rules.js';

const login = (card = 0) => step('atm.login', { card, pins: [CURRENT_PIN] });
const balance = (card = 0) => step('atm.balance', { card });
const transfer = (amount: number, account: number | null) =>
  step('atm.transfer', { amount, account });
export const twoCustomers = [fund(100), link(), fund(200, 1), link(1, 1)];

/** One call of each operation that changes something. */
export const operations = (terms: Terms, details: Partial<Step> = {}): Step[] => [
  step('atm.deposit', { amount: 10, ...details }),
  step('atm.withdraw', { amount: belowLimit(20, terms), ...details }),
  step('atm.transfer', { amount: 30, account: 2, ...details }),
  step('atm.pin-change', {
    pins: [CURRENT_PIN, plainPins(terms)[0], plainPins(terms)[0]],
    ...details,
  }),
];

function sessionRules(terms: Terms): Definition[] {
  const calls = callsToAll('atm');
  const bare = operations(terms, { withoutLogin: true });
  // The first try shows whether this ATM demands a login for the operation.
  const triedAround = (...logins: Step[]): Script[] =>
    bare.map((operation) => [
      ...twoCustomers,
      operation,
      ...logins.map((attempt) => ({ ...attempt, unwatched: true })),
      operation,
    ]);
  const wrongLogin = step('atm.login', { pins: [plainPins(terms)[1]] });
  const whereDemanded: Partial<Definition> = {
    needs: ['atm.session.none'],
    restsOn: calls,
    harmOf: reading({ money: 'access', state: 'access' }),
    mixesCalls: true,
    notApplicable: ({ demandsLogin }) => (demandsLogin ? undefined : 'no-login-demanded'),
  };
  return [
    {
      id: 'atm.session.none',
      description:
        'Without a login, an operation either works in full or is refused and changes nothing.',
      scripts: () => bare.map((operation) => [fund(100), link(), operation]),
      restsOn: calls,
      mixesCalls: true,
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
      description: "Where a login is demanded, one card's login does not open another card.",
      scripts: () => [...triedAround(login(1)), ...triedAround(login(1), wrongLogin)],
      restsOn: [...calls, 'atm.session.wrong-pin'],
    },
    {
      ...whereDemanded,
      id: 'atm.session.required',
      description:
        'An ATM that demands a login for any money operation demands it for each that takes money.',
      scripts: () => {
        const moneyOperations = bare.slice(0, 3);
        return [[...twoCustomers, ...moneyOperations, ...moneyOperations]];
      },
    },
  ];
}

export const atmRules = (terms: Terms): Definition[] => [
  {
    id: 'atm.create',
    description: 'An ATM can be made.',
    scripts: () => [[link(), login()]],
  },
  ...pinCheckRules('atm.login', terms),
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
      [link(), fund(0.75), balance()],
    ],
  },
  ...pinChangeRules('atm.pin-change', terms),
  ...moneyRules('atm.deposit', terms),
  ...moneyRules('atm.withdraw', terms),
  ...moneyRules('atm.transfer', terms),
  {
    id: 'atm.transfer.same-account',
    description:
      "A transfer to the card's own account may succeed or be refused, and the balance stays.",
    refuses: true,
    scripts: () =>
      [belowLimit(30, terms), 100, 0.2, 150, -30].map((amount) => [
        fund(100),
        link(),
        transfer(amount, 0),
      ]),
    needs: ['atm.transfer'],
    restsOn: [
      showsHere(
        'atm.transfer.overdraft',
        ({ call, before }) => call!.amount * 100 > before.account.get(call!.account!)!.grosze,
      ),
      showsHere('atm.transfer.negative', ({ call }) => call!.amount < 0),
      withOddAmount('atm.transfer.any-amount'),
    ],
  },
  {
    id: 'atm.transfer.no-recipient',
    isEdge: true,
    description: 'A transfer to null is refused, and the money stays.',
    scripts: () => [[fund(100), link(), transfer(30, null)]],
    refuses: true,
    needs: ['atm.transfer'],
  },
  {
    id: 'atm.independent',
    description:
      'An ATM serves one card after another, and touches only the card and accounts that it is given.',
    scripts: () => [
      [...twoCustomers, ...[{}, { card: 1 }, { atm: 1 }].flatMap((on) => operations(terms, on))],
    ],
    restsOn: callsToAll('atm').map(({ rule }) => first(rule)),
    mixesCalls: true,
    judgedByAnyCall: true,
  },
  ...sessionRules(terms),
  ...overlapRules(terms),
  {
    id: 'atm.types',
    description: "Each of the ATM's methods that answers true or false returns a boolean.",
    needs: ['atm.login'],
    restsOn: [...callsToAll('atm'), 'card.types'],
    isNeverHandedOn: true,
  },
];
