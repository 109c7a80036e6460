import type { Terms } from '../../assignment/terms.js';
import { type MethodId, METHODS, type MoneyMethod, takesMoney } from '../methods.js';
import { LARGEST_ZLOTY, UNLIMITED } from '../oracle/money.js';
import type { Definition } from './definition.js';
import { initialisedCard, withOddAmount, workingLink } from './grounds.js';
import { moneyCases } from './money-cases.js';
import { zloty } from './wording.js';
import { withOwnPurse } from './workarounds.js';

interface Operation {
  /** The subject of its sentences. */
  name: string;
  effect: string;
  handsOnTo?: MethodId[];
}

const ADDS = 'adds its amount to the balance';
const TAKES = 'takes its amount from the balance';

const OPERATIONS: Record<MoneyMethod, Operation> = {
  'account.deposit': { name: 'A deposit', effect: ADDS },
  'account.withdraw': { name: 'A withdrawal', effect: TAKES },
  'card.deposit': {
    name: 'A deposit by card',
    effect: `${ADDS} and returns true`,
    handsOnTo: ['account.deposit'],
  },
  'card.withdraw': {
    name: 'A withdrawal by card',
    effect: `${TAKES} and returns true`,
    handsOnTo: ['account.withdraw'],
  },
  'atm.deposit': {
    name: 'A deposit at the ATM',
    effect: `${ADDS} and returns true`,
    handsOnTo: ['account.deposit', 'card.deposit'],
  },
  'atm.withdraw': {
    name: 'A withdrawal at the ATM',
    effect: `${TAKES} and returns true`,
    handsOnTo: ['account.withdraw', 'card.withdraw'],
  },
  'atm.transfer': {
    name: 'A transfer',
    effect: "moves its amount from the card's account to the recipient and returns true",
    handsOnTo: ['account.withdraw', 'card.withdraw', 'account.deposit'],
  },
};

/** A card's link shows only in these two. */
const ON_LINK: Partial<Record<MoneyMethod, Partial<Definition>>> = {
  'card.deposit': { restsOn: [initialisedCard], workaround: withOwnPurse },
  'card.withdraw': { restsOn: [initialisedCard, workingLink] },
};

const REFUSED = 'is refused and changes nothing';

type Case = (kind: string, rule: Omit<Definition, 'id'>) => Definition;
type Cases = ReturnType<typeof moneyCases>;

/** The rules that an overdraft and a limit at the ATM bring to one method. */
function variationRules(
  call: MoneyMethod,
  terms: Terms,
  cases: Cases,
  special: Case,
): Definition[] {
  const { name } = OPERATIONS[call];
  const limit = zloty(terms.maxWithdrawal);
  const restsOn = [`${call}.any-amount`];
  const credit = special('credit', {
    description: takesMoney(call)
      ? `${name} may take the balance down to −${zloty(terms.overdraft)}.`
      : `${name} works on a balance below zero too.`,
    scripts: cases.credit,
    restsOn: [...restsOn, `${call}.no-limit`, `${call}.up-to-limit`],
  });
  const noLimit = special('no-limit', {
    description: `${name} may be of more than ${limit}, which limits only withdrawals at the ATM.`,
    scripts: cases.noLimit,
    // Under a low limit, the amounts of these rules come under this one.
    restsOn: [
      ...restsOn,
      `${call}.exact`,
      'account.deposit.any-amount',
      ...(METHODS[call].layer === 'account' ? [] : ['card.link.once']),
    ],
  });
  const limits = [
    special('limit', {
      description: `${name} of more than ${limit} ${REFUSED}.`,
      scripts: cases.limit,
      refuses: true,
    }),
    special('up-to-limit', {
      description: `${name} of exactly ${limit} succeeds, however often it is made.`,
      scripts: cases.upToLimit,
      restsOn,
    }),
  ];
  const hasLimit = terms.maxWithdrawal < Infinity;
  return [
    ...(hasLimit && UNLIMITED.includes(call) ? [noLimit] : []),
    ...(hasLimit && call === 'atm.withdraw' ? limits : []),
    ...(terms.overdraft > 0 ? [credit] : []),
  ];
}

/** The rules of one method that moves money: the basic one, then one for each kind of amount. */
export function moneyRules(call: MoneyMethod, terms: Terms): Definition[] {
  const { name, effect, handsOnTo } = OPERATIONS[call];
  const cases = moneyCases(call, terms);
  const special: Case = (kind, rule) => ({ ...rule, id: `${call}.${kind}`, needs: [call] });
  const isOnAccount = METHODS[call].layer === 'account';
  // An account that cannot hold grosze shows that in both of its methods.
  const oddAmounts = [`${call}.any-amount`, ...(isOnAccount ? ['account.deposit.any-amount'] : [])];
  const isLimited = call === 'atm.withdraw' && terms.maxWithdrawal < LARGEST_ZLOTY;
  const largest = isLimited ? zloty(terms.maxWithdrawal) : 'a million';

  const everyCall = [
    {
      id: call,
      description: `${name} ${effect}.`,
      scripts: cases.basic,
      handsOnTo,
      ...ON_LINK[call],
    },
    special('any-amount', {
      description: `${name} works for any amount in whole grosze, from 0.01 to ${largest}.`,
      scripts: cases.anyAmount,
      restsOn: oddAmounts,
    }),
    special('negative', {
      description: `${name} of a negative amount ${REFUSED}.`,
      scripts: cases.negative,
      refuses: true,
    }),
    special('unusual', {
      description: `${name} of zero, of a fraction of a grosz or of many millions is either booked rightly or refused.`,
      scripts: cases.unusual,
      refuses: true,
      restsOn: [
        ...oddAmounts,
        // The account may refuse these, so its fault makes it refuse where a caller does not expect it.
        'account.deposit.any-amount',
        ...(isOnAccount ? ['account.deposit.unusual'] : []),
        ...(takesMoney(call) ? ['account.withdraw.no-limit', 'account.withdraw.credit'] : []),
      ],
    }),
    special('not-finite', {
      isEdge: true,
      description: `${name} of NaN or Infinity ${REFUSED}.`,
      scripts: cases.notFinite,
      refuses: true,
      restsOn: [`${call}.negative`, `${call}.overdraft`, `${call}.limit`],
    }),
  ];
  const takingCalls = [
    special('overdraft', {
      description:
        terms.overdraft > 0
          ? `${name} that would take the balance below −${zloty(terms.overdraft)} ${REFUSED}.`
          : `${name} of more than the balance ${REFUSED}.`,
      scripts: cases.overdraft,
      refuses: true,
    }),
    special('exact', {
      description: `${name} of the whole balance succeeds and leaves 0.`,
      scripts: cases.exact,
      restsOn: oddAmounts.map(withOddAmount),
    }),
    special('rounding', {
      isEdge: true,
      description: `${name} of the whole balance succeeds despite rounding, as in 0.20 from 0.30 − 0.10.`,
      scripts: cases.rounding,
      restsOn: [`${call}.exact`, `${call}.result`, ...oddAmounts],
    }),
  ];
  const unlinked = special('unlinked', {
    description: `${name} ${REFUSED} when the card has no account.`,
    scripts: cases.unlinked,
    refuses: true,
  });
  return [
    ...everyCall,
    ...(takesMoney(call) ? takingCalls : []),
    ...variationRules(call, terms, cases, special),
    ...(isOnAccount ? [] : [unlinked]),
  ];
}
