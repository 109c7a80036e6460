import { type ChoiceName, CHOICES } from '../../assignment/choices.js';
import type { Terms } from '../../assignment/terms.js';
import type { Layer } from '../methods.js';
import { plainPins } from '../oracle/pins.js';
import { fund, link, type Step, step } from '../script.js';
import { operations, twoCustomers } from './atm-rules.js';
import { type Definition, reading, onlyInSecondEdition } from './definition.js';
import { callsToAll } from './grounds.js';
import { rightPin, wrongInARow } from './lock-rules.js';

/** More than any lock that a student is likely to write waits for. */
const MANY_WRONG_PINS = 12;

/** `where` tells apart the rules that one choice brings to several classes. */
type ChoiceRule = Omit<Definition, 'description'> & { choice: ChoiceName; where?: string };

function accountChoices({ choices }: Terms): ChoiceRule[] {
  const needs = ['account.deposit'];
  const where = ', on an account';
  const summing = (first: number, second: number): Step[] => {
    const doubles = first + second;
    const exactly = choices.balances === 'doubles' ? doubles : Math.round(doubles * 100) / 100;
    return [fund(first), fund(second), step('account.balance', { exactly })];
  };
  return [
    { id: 'account.choice.refusal', choice: 'accountRefusal', needs },
    {
      id: 'account.choice.zero-amount',
      choice: 'zeroAmount',
      where,
      needs,
      restsOn: ['account.choice.refusal'],
    },
    { id: 'account.choice.fraction-of-grosz', choice: 'fractionOfGrosz', where, needs },
    { id: 'account.choice.huge-amount', choice: 'hugeAmount', where, needs },
    {
      id: 'account.choice.balances',
      choice: 'balances',
      needs,
      scripts: () => [summing(0.1, 0.2), summing(1.1, 2.2), summing(0.7, 0.1)],
    },
  ];
}

function cardChoices(terms: Terms): ChoiceRule[] {
  const needs = ['card.deposit'];
  const where = ', on a card';
  const check = 'card.pin-check';
  const beforeInit = true;
  const inits = plainPins(terms).map((pin) => step('card.init', { pins: [pin, pin] }));
  const neverLocks: ChoiceRule = {
    id: 'card.choice.lock',
    choice: 'lock',
    needs: [check],
    restsOn: ['card.pin-check.retry', 'atm.login.retry'],
    harmOf: reading({ refusal: 'choice' }),
    runsLate: true,
    scripts: () =>
      ([check, 'atm.login'] as const).map((call) => [
        link(),
        ...wrongInARow(call, MANY_WRONG_PINS, terms),
        rightPin(call),
      ]),
  };
  return [
    { id: 'card.choice.refusal', choice: 'cardRefusal', needs: ['card.create'] },
    {
      id: 'card.choice.zero-amount',
      choice: 'zeroAmount',
      where,
      needs,
      restsOn: ['account.choice.zero-amount'],
    },
    {
      id: 'card.choice.fraction-of-grosz',
      choice: 'fractionOfGrosz',
      where,
      needs,
      restsOn: ['account.choice.fraction-of-grosz'],
    },
    {
      id: 'card.choice.second-account',
      choice: 'secondAccount',
      needs,
      restsOn: ['card.link.once'],
    },
    { id: 'card.choice.same-pin', choice: 'samePin', where, needs: ['card.pin-change'] },
    // A lock that is demanded has rules of its own.
    ...(terms.lockAfter === undefined ? [neverLocks] : []),
    {
      id: 'card.choice.before-init',
      choice: 'beforeInit',
      needs: [check],
      scripts: () => [
        [step(check, { pins: [terms.defaultPin], beforeInit })],
        ...(['card.deposit', 'card.withdraw'] as const).map((call) => [
          fund(100),
          step('card.link', { beforeInit }),
          step(call, { amount: 10, beforeInit }),
        ]),
      ],
      notApplicable: onlyInSecondEdition,
    },
    {
      id: 'card.choice.missing-account',
      choice: 'missingAccount',
      needs: ['card.get-account'],
      scripts: () => [[step('card.get-account')]],
      notApplicable: onlyInSecondEdition,
    },
    {
      id: 'card.choice.null-account',
      choice: 'nullAccount',
      needs,
      scripts: () => [[step('card.link', { account: null })]],
    },
    {
      id: 'card.choice.second-init',
      choice: 'secondInit',
      needs: ['card.init'],
      scripts: () => [inits],
      ownsFaults: true,
      notApplicable: onlyInSecondEdition,
    },
  ];
}

function atmChoices(terms: Terms): ChoiceRule[] {
  const needs = ['atm.deposit'];
  const where = ', at the ATM';
  const bare = operations(terms, { withoutLogin: true });
  return [
    { id: 'atm.choice.refusal', choice: 'atmRefusal', needs: ['atm.create'] },
    {
      id: 'atm.choice.zero-amount',
      choice: 'zeroAmount',
      where,
      needs,
      restsOn: ['account.choice.zero-amount', 'card.choice.zero-amount'],
    },
    {
      id: 'atm.choice.fraction-of-grosz',
      choice: 'fractionOfGrosz',
      where,
      needs,
      restsOn: ['account.choice.fraction-of-grosz', 'card.choice.fraction-of-grosz'],
    },
    { id: 'atm.choice.same-pin', choice: 'samePin', where, needs: ['atm.pin-change'] },
    {
      id: 'atm.choice.login',
      choice: 'login',
      // The scripts of atm.session.none try each operation with no login at all.
      needs: ['atm.session.none'],
      restsOn: ['atm.session.required'],
      scripts: () =>
        bare.map((operation) => [...twoCustomers, step('atm.deposit', { amount: 1 }), operation]),
    },
    {
      id: 'atm.choice.strangers-balance',
      choice: 'strangersBalance',
      needs: ['atm.balance'],
      scripts: () => [[...twoCustomers, step('atm.balance', { account: 1, aboutStranger: true })]],
    },
    {
      id: 'atm.choice.same-account-transfer',
      choice: 'sameAccountTransfer',
      needs: ['atm.transfer'],
    },
    { id: 'atm.choice.unlinked-login', choice: 'unlinkedLogin', needs: ['atm.login'] },
  ];
}

const CHOICE_RULES = { account: accountChoices, card: cardChoices, atm: atmChoices };

/** The rules that the assignment's settled choices bring to a layer. */
export function choiceRules(layer: Layer, terms: Terms): Definition[] {
  return CHOICE_RULES[layer](terms).flatMap(({ where = '', ...rule }) => {
    const option = terms.choices[rule.choice];
    if (option === undefined) return [];
    const clauses: Record<string, string> = CHOICES[rule.choice];
    const clause = clauses[option]!.replace('0000', terms.defaultPin);
    const restsOn = [...callsToAll(layer), ...(rule.restsOn ?? [])];
    return [{ ...rule, restsOn, description: `As the assignment settles, ${clause}${where}.` }];
  });
}
