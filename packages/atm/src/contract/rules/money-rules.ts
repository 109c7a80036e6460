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

/** The rules of one call that moves money: the basic one, then one for each kind of amount. */
export function moneyRules(call: MoneyCall): Definition[] {
  const { name, effect, builtOn } = OPERATIONS[call];
  const cases = moneyCases(call);
  const special = (
    kind: string,
    sentence: string,
    scripts: Definition['scripts'],
    {
      tier,
      akin = [],
      alsoFrom = [],
    }: { tier?: 'edge'; akin?: string[]; alsoFrom?: string[] } = {},
  ): Definition => ({
    id: `${call}.${kind}`,
    tier,
    description: `${name} ${sentence}.`,
    scripts,
    needs: [call],
    inherits: [
      call,
      ...builtOn.map((lower) => `${lower}.${kind}`),
      ...akin.map((other) => `${call}.${other}`),
      ...alsoFrom,
    ],
  });

  const everyCall = [
    {
      id: call,
      description: `${name} ${effect}.`,
      scripts: cases.basic,
      inherits: builtOn.flatMap((lower) => [lower, `${lower}.result`]),
    },
    special(
      'any-amount',
      'works for any amount in whole grosze, from 0.01 to a million',
      cases.anyAmount,
      { alsoFrom: ['account.deposit.any-amount'] },
    ),
    special('negative', `of a negative amount ${REFUSED}`, cases.negative),
    special(
      'unusual',
      'of zero, of a fraction of a grosz or of many millions is either booked rightly or refused',
      cases.unusual,
      { akin: ['any-amount'] },
    ),
  ];
  const takingCalls = [
    special('overdraft', `of more than the balance ${REFUSED}`, cases.overdraft),
    special('exact', 'of the whole balance succeeds and leaves 0', cases.exact, {
      akin: ['any-amount'],
    }),
    special(
      'rounding',
      'of the whole balance succeeds despite rounding, as in 0.20 from 0.30 − 0.10',
      cases.rounding,
      { tier: 'edge', akin: ['exact'] },
    ),
  ];
  return [
    ...everyCall,
    ...(takesMoney(call) ? takingCalls : []),
    ...(call.startsWith('account.')
      ? []
      : [special('unlinked', `${REFUSED} when the card has no account`, cases.unlinked)]),
    special('not-finite', `of NaN or Infinity ${REFUSED}`, cases.notFinite, {
      tier: 'edge',
      akin: ['negative', 'overdraft'],
    }),
  ];
}
