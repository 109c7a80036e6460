import { deepFreeze } from '../freeze.js';

/** One answer to each question that the specification leaves open. Any combination is correct. */
export interface Choices {
  accountRefusal: 'returns' | 'throws';
  cardRefusal: 'returns' | 'throws';
  atmRefusal: 'returns' | 'throws';
  login: 'optional' | 'required' | 'each-call';
  strangersBalance: 'answers' | 'throws';
  secondAccount: 'ignored' | 'throws';
  zeroAmount: 'refused' | 'accepted';
  fractionOfGrosz: 'refused' | 'accepted';
  sameAccountTransfer: 'refused' | 'accepted';
  samePin: 'accepted' | 'refused';
  unlinkedLogin: 'accepted' | 'refused';
  lock: 'never' | 'after-three';
  balances: 'exact' | 'doubles';
  /** Matters in the second edition only. */
  beforeInit: 'default-pin' | 'unusable';
  /** Matters in the second edition only. */
  secondInit: 'ignored' | 'throws';
  /** Matters in the second edition only. */
  missingAccount: 'null' | 'throws';
  nullAccount: 'ignored' | 'throws';
  hugeAmount: 'accepted' | 'refused';
}

export type ChoiceName = keyof Choices;

/**
 * The options of each choice, the default first. Each text ends the sentence "It assumes that…",
 * said of a test that passes with that option alone.
 */
export const CHOICES: {
  readonly [Name in keyof Choices]: Readonly<Record<Choices[Name], string>>;
} = /* @__PURE__ */ deepFreeze({
  accountRefusal: {
    returns: 'an account refuses without throwing',
    throws: 'an account refuses by throwing',
  },
  cardRefusal: {
    returns: 'a card refuses by returning false',
    throws: 'a card refuses by throwing',
  },
  atmRefusal: { returns: 'an ATM refuses without throwing', throws: 'an ATM refuses by throwing' },
  login: {
    optional: 'no login is needed',
    required: 'a login is needed, and lasts',
    'each-call': 'a login is good for one call only',
  },
  strangersBalance: {
    answers: "asking for a balance that is not the logged-in card's does not throw",
    throws: "asking for a balance that is not the logged-in card's throws",
  },
  secondAccount: { ignored: 'a second account is ignored', throws: 'a second account throws' },
  zeroAmount: {
    refused: 'an amount of zero is refused',
    accepted: 'an amount of zero is accepted',
  },
  fractionOfGrosz: {
    refused: 'a fraction of a grosz is refused',
    accepted: 'a fraction of a grosz is accepted',
  },
  sameAccountTransfer: {
    refused: 'a transfer to the same account is refused',
    accepted: 'a transfer to the same account is accepted',
  },
  samePin: {
    accepted: 'a PIN can be changed to itself',
    refused: 'a PIN cannot be changed to itself',
  },
  unlinkedLogin: {
    accepted: 'a card without an account can log in',
    refused: 'a card without an account cannot log in',
  },
  lock: {
    never: 'a card never locks',
    'after-three': 'a card locks after three wrong PINs in a row',
  },
  balances: {
    exact: 'balances carry no rounding error',
    doubles: 'balances round as plain doubles do',
  },
  beforeInit: {
    'default-pin': 'a card works before Init, with the PIN 0000',
    unusable: 'a card is unusable before Init',
  },
  secondInit: { ignored: 'a second Init is ignored', throws: 'a second Init throws' },
  missingAccount: {
    null: 'GetAccount does not throw on a card with no account',
    throws: 'GetAccount throws on a card with no account',
  },
  nullAccount: {
    ignored: 'linking a card to null is ignored',
    throws: 'linking a card to null throws',
  },
  hugeAmount: {
    accepted: 'an amount of many millions is accepted',
    refused: 'an amount of many millions is refused',
  },
});
