import { deepFreeze } from '../freeze.js';

/** The class that a rule or a method belongs to. */
export type Layer = 'account' | 'card' | 'atm';

/** The names that each layer goes by, from the bottom layer up. */
export const LAYERS = /* @__PURE__ */ deepFreeze({
  account: { className: 'Account', interfaceName: 'IAccount', factory: 'createAccount' },
  card: { className: 'CreditCard', interfaceName: 'ICreditCard', factory: 'createCard' },
  atm: { className: 'Atm', interfaceName: 'IAtm', factory: 'createAtm' },
} as const);

/** Names a method of the interfaces. It is also the id of that method's most basic rule. */
export type MethodId =
  | 'account.balance'
  | 'account.deposit'
  | 'account.withdraw'
  | 'card.pin-change'
  | 'card.pin-check'
  | 'card.link'
  | 'card.deposit'
  | 'card.withdraw'
  | 'card.init'
  | 'card.get-account'
  | 'atm.login'
  | 'atm.balance'
  | 'atm.pin-change'
  | 'atm.deposit'
  | 'atm.withdraw'
  | 'atm.transfer';

/** A parameter of a method. A PIN is a string, and an amount is a number. */
export interface Parameter {
  readonly name: string;
  readonly type: 'pin' | 'amount' | 'card' | 'account';
}

/** The signature of a method. */
export interface Method {
  readonly layer: Layer;
  /** As in TypeScript. In Java it starts with a capital. */
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly gives: 'number' | 'boolean' | 'account' | 'nothing';
  /** The first edition of the interfaces that has it. */
  readonly since: 1 | 2;
}

function defineMethods(): Record<MethodId, Method> {
  const pins = (...names: string[]) => names.map((name): Parameter => ({ name, type: 'pin' }));
  const amount: Parameter = { name: 'amount', type: 'amount' };
  const card: Parameter = { name: 'card', type: 'card' };
  const account: Parameter = { name: 'account', type: 'account' };
  const recipient: Parameter = { name: 'recipient', type: 'account' };
  const change = pins('oldPin', 'newPin', 'newPinConfirm');
  const method = (
    layer: Layer,
    name: string,
    parameters: Parameter[],
    gives: Method['gives'],
    since: 1 | 2 = 1,
  ): Method => ({ layer, name, parameters, gives, since });

  return deepFreeze({
    'account.balance': method('account', 'accountStatus', [], 'number'),
    'account.deposit': method('account', 'depositFunds', [amount], 'number'),
    'account.withdraw': method('account', 'withdrawFunds', [amount], 'number'),
    'card.pin-change': method('card', 'changePin', change, 'boolean'),
    'card.pin-check': method('card', 'isPinValid', pins('pin'), 'boolean'),
    'card.link': method('card', 'addAccount', [account], 'nothing'),
    'card.deposit': method('card', 'depositFunds', [amount], 'boolean'),
    'card.withdraw': method('card', 'withdrawFunds', [amount], 'boolean'),
    'card.init': method('card', 'init', pins('pin', 'pinConfirm'), 'nothing', 2),
    'card.get-account': method('card', 'getAccount', [], 'account', 2),
    'atm.login': method('atm', 'checkPinAndLogIn', [card, ...pins('pin')], 'boolean'),
    'atm.balance': method('atm', 'accountStatus', [account], 'number'),
    'atm.pin-change': method('atm', 'changePinCard', [card, ...change], 'boolean'),
    'atm.deposit': method('atm', 'depositFunds', [card, amount], 'boolean'),
    'atm.withdraw': method('atm', 'withdrawFunds', [card, amount], 'boolean'),
    'atm.transfer': method('atm', 'transfer', [card, recipient, amount], 'boolean'),
  });
}

/** Every method of the three interfaces, in their order. */
export const METHODS: Readonly<Record<MethodId, Method>> = /* @__PURE__ */ defineMethods();

/** The methods of one interface, in that edition. */
export function methodsOf(layer: Layer, edition: 1 | 2): Method[] {
  return Object.values(METHODS).filter(
    (method) => method.layer === layer && method.since <= edition,
  );
}

export type MoneyMethod = Extract<MethodId, `${Layer}.${'deposit' | 'withdraw' | 'transfer'}`>;

/** Whether the method has a parameter of that type. */
export const takes = (id: MethodId, type: Parameter['type']): boolean =>
  METHODS[id].parameters.some((parameter) => parameter.type === type);

/** Whether the method takes money out of its account. */
export const takesMoney = (id: MethodId): boolean =>
  METHODS[id].name === 'withdrawFunds' || id === 'atm.transfer';

export const checksPin = (id: MethodId): boolean => id === 'card.pin-check' || id === 'atm.login';

export const changesPin = (id: MethodId): boolean =>
  id === 'card.pin-change' || id === 'atm.pin-change';

export const setsPin = (id: MethodId): boolean => changesPin(id) || id === 'card.init';

export const showsBalance = (id: MethodId): boolean => METHODS[id].name === 'accountStatus';

/** Whether the method's work can be seen only in a balance. */
export const concernsMoney = (id: MethodId): boolean =>
  takes(id, 'amount') || showsBalance(id) || id === 'card.get-account';
