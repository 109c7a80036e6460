import { type MoneyCall, takesMoney } from '../calls.js';
import type { Definition } from './definition.js';
import { moneyCases } from './money-cases.js';

interface Operation {
  /** The subject of its sentences. */
  name: string;
  effect: string;
  /** The calls that it is likely to be built on. */
  builtOn: readonly MoneyCall[];
}

const ADDS = 'adds its amount to the balance';
const TAKES = 'takes its amount from the balance';

const OPERATIONS: Record<MoneyCall, Operation> = {
  'account.deposit': { name: 'A deposit', effect: ADDS, builtOn: [] },
  'account.withdraw': { name: 'A withdrawal', effect: TAKES, builtOn: [] },
  'card.deposit': {
    name: 'A deposit by card',
    effect: `${ADDS} and returns true`,
    builtOn: ['account.deposit'],
  },
  'card.withdraw': {
    name: 'A withdrawal by card',
    effect: `${TAKES} and returns true`,
    builtOn: ['account.withdraw'],
  },
  'atm.deposit': {
    name: 'A deposit at the ATM',
    effect: `${ADDS} and returns true`,
    builtOn: ['account.deposit', 'card.deposit'],
  },
  'atm.withdraw': {
    name: 'A withdrawal at the ATM',
    effect: `${TAKES} and returns true`,
    builtOn: ['account.withdraw', 'card.withdraw'],
  },
  'atm.transfer': {
    name: 'A transfer',
    effect: "moves its amount from the card's account to the recipient and returns true",
    builtOn: ['account.withdraw', 'card.withdraw', 'account.deposit'],
  },
};

const REFUSED = 'is refused and changes nothing';

const ODD_DEPOSIT = 'account.deposit.any-amount';

/** The rules of one call that moves money: the basic one, then one for each kind of amount. */
export function moneyRules(call: MoneyCall): Definition[] {
  const { name, effect, builtOn } = OPERATIONS[call];
  const cases = moneyCases(call);
  const special = (kind: string, rule: Omit<Definition, 'id'>): Definition => ({
    ...rule,
    id: `${call}.${kind}`,
    needs: [call],
    inherits: [call, ...builtOn.map((lower) => `${lower}.${kind}`), ...(rule.inherits ?? [])],
  });

  const everyCall = [
    {
      id: call,
      description: `${name} ${effect}.`,
      scripts: cases.basic,
      inherits: builtOn.flatMap((lower) => [lower, `${lower}.result`]),
    },
    special('any-amount', {
      description: `${name} works for any amount in whole grosze, from 0.01 to a million.`,
      scripts: cases.anyAmount,
      inherits: [ODD_DEPOSIT],
    }),
    special('negative', {
      description: `${name} of a negative amount ${REFUSED}.`,
      scripts: cases.negative,
    }),
    special('unusual', {
      description: `${name} of zero, of a fraction of a grosz or of many millions is either booked rightly or refused.`,
      scripts: cases.unusual,
      inherits: [`${call}.any-amount`, ODD_DEPOSIT],
    }),
    special('not-finite', {
      tier: 'edge',
      description: `${name} of NaN or Infinity ${REFUSED}.`,
      scripts: cases.notFinite,
      inherits: [`${call}.negative`, `${call}.overdraft`],
    }),
  ];
  const takingCalls = [
    special('overdraft', {
      description: `${name} of more than the balance ${REFUSED}.`,
      scripts: cases.overdraft,
    }),
    special('exact', {
      description: `${name} of the whole balance succeeds and leaves 0.`,
      scripts: cases.exact,
      inherits: [`${call}.any-amount`],
    }),
    special('rounding', {
      tier: 'edge',
      description: `${name} of the whole balance succeeds despite rounding, as in 0.20 from 0.30 − 0.10.`,
      scripts: cases.rounding,
      inherits: [`${call}.exact`, `${call}.any-amount`, `${call}.result`, ODD_DEPOSIT],
    }),
  ];
  const unlinked = special('unlinked', {
    description: `${name} ${REFUSED} when the card has no account.`,
    scripts: cases.unlinked,
  });
  return [
    ...everyCall,
    ...(takesMoney(call) ? takingCalls : []),
    ...(call.startsWith('account.') ? [] : [unlinked]),
  ];
}
