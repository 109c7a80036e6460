import { LAYERS, methodsOf, type Method, type Parameter } from '@x/atm/contract';
import type { SourceFile } from '../../intake/submission-files.js';
import { layerOf, type ClassName } from '../../protocol/vocabulary.js';
import { child, descendants } from './tree.js';
import type { Unit } from './units.js';

/** A return type, a name, and the parameter types. */
export type Signature = [string, string, ...string[]];

/** In the second edition a card also has `Init` and `GetAccount`. */
export type Edition = 1 | 2;

/** How Java writes each kind of parameter and result. */
export const JAVA_TYPES: Record<Parameter['type'] | Method['gives'], string> = {
  pin: 'String',
  amount: 'double',
  number: 'double',
  boolean: 'boolean',
  nothing: 'void',
  card: LAYERS.card.interfaceName,
  account: LAYERS.account.interfaceName,
};

/** The edition that these files are written for. */
export function editionOf(units: Unit[]): Edition {
  const declaresInit = ({ tree, text }: Unit) =>
    descendants(tree, 'METHOD').some((method) => {
      const returned = child(method, 'returnType');
      return method.name === 'Init' && text.slice(returned?.start, returned?.end) === 'void';
    });
  return units.some(declaresInit) ? 2 : 1;
}

/** The methods of a class's interface. Those of the second edition come last. */
export function signaturesOf(name: ClassName, edition: Edition): Signature[] {
  return methodsOf(layerOf(name), edition).map(({ gives, name: method, parameters }) => [
    JAVA_TYPES[gives],
    method[0]!.toUpperCase() + method.slice(1),
    ...parameters.map(({ type }) => JAVA_TYPES[type]),
  ]);
}

/** The three interfaces, as the assignment gives them. */
export function interfacesOf(edition: Edition): SourceFile[] {
  return Object.values(LAYERS).map(({ className, interfaceName }) => {
    const methods = signaturesOf(className, edition).map(
      ([returned, method, ...types]) =>
        `${returned} ${method}(${types.map((type, index) => `${type} p${index}`).join(', ')});`,
    );
    return {
      path: `${interfaceName}.java`,
      text: `package com.uj.atm.interfaces; public interface ${interfaceName} { ${methods.join(' ')} }`,
    };
  });
}

/** The interfaces that a submission left out, in the edition that it uses. */
export function missingInterfaces(units: Unit[]): SourceFile[] {
  const declared = new Set(units.flatMap(({ types }) => types.map(({ name }) => `${name}.java`)));
  return interfacesOf(editionOf(units)).filter(({ path }) => !declared.has(path));
}
