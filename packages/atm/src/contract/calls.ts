import type { Layer } from './report.js';

interface Signature {
  on: Layer;
  method: string;
  takes: readonly ('card' | 'account' | 'amount' | 'pins')[];
  gives: 'number' | 'boolean' | 'account' | 'nothing';
}

/** Every interface method. Its name here is also the id of its most basic rule. */
export const CALLS = {
  'account.balance': { on: 'account', method: 'accountStatus', takes: [], gives: 'number' },
  'account.deposit': { on: 'account', method: 'depositFunds', takes: ['amount'], gives: 'number' },
  'account.withdraw': {
    on: 'account',
    method: 'withdrawFunds',
    takes: ['amount'],
    gives: 'number',
  },
  'card.init': { on: 'card', method: 'init', takes: ['pins'], gives: 'nothing' },
  'card.get-account': { on: 'card', method: 'getAccount', takes: [], gives: 'account' },
  'card.pin-check': { on: 'card', method: 'isPinValid', takes: ['pins'], gives: 'boolean' },
  'card.pin-change': { on: 'card', method: 'changePin', takes: ['pins'], gives: 'boolean' },
  'card.link': { on: 'card', method: 'addAccount', takes: ['account'], gives: 'nothing' },
  'card.deposit': { on: 'card', method: 'depositFunds', takes: ['amount'], gives: 'boolean' },
  'card.withdraw': { on: 'card', method: 'withdrawFunds', takes: ['amount'], gives: 'boolean' },
  'atm.login': { on: 'atm', method: 'checkPinAndLogIn', takes: ['card', 'pins'], gives: 'boolean' },
  'atm.balance': { on: 'atm', method: 'accountStatus', takes: ['account'], gives: 'number' },
  'atm.pin-change': {
    on: 'atm',
    method: 'changePinCard',
    takes: ['card', 'pins'],
    gives: 'boolean',
  },
  'atm.deposit': { on: 'atm', method: 'depositFunds', takes: ['card', 'amount'], gives: 'boolean' },
  'atm.withdraw': {
    on: 'atm',
    method: 'withdrawFunds',
    takes: ['card', 'amount'],
    gives: 'boolean',
  },
  'atm.transfer': {
    on: 'atm',
    method: 'transfer',
    takes: ['card', 'account', 'amount'],
    gives: 'boolean',
  },
} as const satisfies Record<string, Signature>;

export type CallName = keyof typeof CALLS;
export type MoneyCall = Extract<CallName, `${string}.${'deposit' | 'withdraw' | 'transfer'}`>;
export type PinCheckCall = 'card.pin-check' | 'atm.login';
export type PinChangeCall = 'card.pin-change' | 'atm.pin-change';

export const signatureOf = (call: CallName): Signature => CALLS[call];

/** Whether the call takes money out of its account. */
export const takesMoney = (call: CallName): boolean => /withdraw|transfer/.test(call);
