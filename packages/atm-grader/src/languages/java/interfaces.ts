import { CLASS_NAMES, type ClassName } from '../../protocol/vocabulary.js';
import { parseUnit, type Unit } from './units.js';

/** A return type, a name, and the parameter types. */
export type Signature = [string, string, ...string[]];

/** The interfaces of the assignment, in the first edition. */
export const SIGNATURES: Record<ClassName, Signature[]> = {
  Account: [
    ['double', 'AccountStatus'],
    ['double', 'DepositFunds', 'double'],
    ['double', 'WithdrawFunds', 'double'],
  ],
  CreditCard: [
    ['boolean', 'ChangePin', 'String', 'String', 'String'],
    ['boolean', 'IsPinValid', 'String'],
    ['void', 'AddAccount', 'IAccount'],
    ['boolean', 'DepositFunds', 'double'],
    ['boolean', 'WithdrawFunds', 'double'],
  ],
  Atm: [
    ['boolean', 'CheckPinAndLogIn', 'ICreditCard', 'String'],
    ['double', 'AccountStatus', 'IAccount'],
    ['boolean', 'ChangePinCard', 'ICreditCard', 'String', 'String', 'String'],
    ['boolean', 'DepositFunds', 'ICreditCard', 'double'],
    ['boolean', 'WithdrawFunds', 'ICreditCard', 'double'],
    ['boolean', 'Transfer', 'ICreditCard', 'IAccount', 'double'],
  ],
};

/** What the second edition adds to each. */
export const SECOND_EDITION: Record<ClassName, Signature[]> = {
  Account: [],
  CreditCard: [
    ['void', 'Init', 'String', 'String'],
    ['IAccount', 'GetAccount'],
  ],
  Atm: [],
};

/** In the second edition a card also has `Init` and `GetAccount`. */
export type Edition = 1 | 2;

/** The edition that these files are written for. */
export function editionOf(units: Unit[]): Edition {
  return units.some(({ code }) => /\bvoid\s+Init\s*\(/.test(code)) ? 2 : 1;
}

/** The methods of a class's interface. */
export function signaturesOf(name: ClassName, edition: Edition): Signature[] {
  return [...SIGNATURES[name], ...(edition === 2 ? SECOND_EDITION[name] : [])];
}

/** The three interfaces, as the assignment gives them. */
export function interfacesOf(edition: Edition): Unit[] {
  return CLASS_NAMES.map((name) => {
    const methods = signaturesOf(name, edition).map(
      ([returned, method, ...types]) =>
        `${returned} ${method}(${types.map((type, index) => `${type} p${index}`).join(', ')});`,
    );
    return parseUnit({
      path: `I${name}.java`,
      text: `package com.uj.atm.interfaces; public interface I${name} { ${methods.join(' ')} }`,
    });
  });
}

/** The interfaces that a submission left out, in the edition that it uses. */
export function missingInterfaces(units: Unit[]): Unit[] {
  const declared = new Set(units.flatMap(({ types }) => types.map(({ name }) => name)));
  return interfacesOf(editionOf(units)).filter(({ types }) => !declared.has(types[0]!.name));
}
