import { LAYERS } from '@x/atm/contract';
import { findCandidates } from '../../languages/java/project.js';
import type { Repair } from '../../languages/java/repair.js';
import { child, descendants, dottedName, type JavaNode } from '../../languages/java/tree.js';
import { simpleName, type Unit } from '../../languages/java/units.js';
import { classOfLiteral, insert, namedTypes, replace } from './source.js';

/** The full name of each class that the grader supplies, by its simple name. */
const SUPPLIED = new Map(
  [
    ...Object.values(LAYERS).flatMap(({ className, interfaceName }) => [
      `com.uj.atm.common.${className}`,
      `com.uj.atm.interfaces.${interfaceName}`,
    ]),
    'quartet.junit.Seeded.ThreadLocalRandom',
    'quartet.junit.Seeded.SecureRandom',
  ].map((name) => [simpleName(name), name]),
);
const TYPE_ROLES = ['type', 'returnType', 'identifier', 'typeArguments', 'implementsClause'];

/** Puts the grader's classes in the place of a project's own, whatever their names and packages. */
export class Retargeting {
  /** The full name of the supplied class, for each simple name that the project may use. */
  readonly #supplied = new Map(SUPPLIED);
  readonly #packages: Set<string>;
  readonly #declaredPackages: string[];

  constructor(units: Unit[], tests: Unit[]) {
    const candidates = findCandidates(units.filter((unit) => !tests.includes(unit)));
    for (const { className, interfaceName } of Object.values(LAYERS)) {
      // With no implementation to go by, the tests may spell the class `ATM`.
      const own = candidates[className][0]?.type.name ?? (className === 'Atm' && 'ATM');
      if (!own) continue;
      this.#supplied
        .set(own, SUPPLIED.get(className)!)
        .set(`I${own}`, SUPPLIED.get(interfaceName)!);
    }
    this.#declaredPackages = units.map(({ packageName }) => packageName);
    const imported = units.flatMap(({ imports }) => imports.map(({ name }) => name));
    this.#packages = new Set([
      ...this.#declaredPackages,
      ...[...imported, ...SUPPLIED.values()].map((name) => name.slice(0, name.lastIndexOf('.'))),
      'java.util.concurrent',
      'java.security',
    ]);
  }

  /** Whether the file declares a class that is supplied instead. */
  replaces({ types }: Unit): boolean {
    return types.some(({ name }) => this.#supplied.has(name));
  }

  /** The changes that make a file use the supplied classes. */
  editsFor(unit: Unit): Repair[] {
    const ownTypes = namedTypes(unit.tree).map(({ name }) => name);
    const ownValues = descendants(unit.tree, 'VARIABLE', 'METHOD').map(({ name }) => name);
    const imports = new Set<string>();
    const edits: Repair[] = [];

    for (const node of descendants(unit.tree, 'IDENTIFIER', 'MEMBER_SELECT')) {
      const supplied = this.#supplied.get(node.name!);
      if (!supplied || node.start < 0 || this.#isPackage(node)) continue;
      if (node.kind === 'MEMBER_SELECT') {
        const owner = dottedName(child(node, 'expression'));
        if (owner && this.#packages.has(owner)) edits.push(replace(unit, node, supplied));
      } else if (
        !ownTypes.includes(node.name) &&
        (!ownValues.includes(node.name) || isType(node))
      ) {
        edits.push(replace(unit, node, simpleName(supplied)));
        // An import by name wins over the file's own package and over any import by wildcard.
        imports.add(`import ${supplied};`);
      }
    }
    const first = unit.imports[0] ?? namedTypes(unit.tree)[0];
    return [insert(first?.start ?? 0, [...imports].join('')), ...edits];
  }

  // As in `package com.uj.atm.Test.Account;` and `import com.uj.atm.Test.Account.Helper;`.
  #isPackage(node: JavaNode): boolean {
    if (node.role !== 'packageName' && node.parent?.kind !== 'MEMBER_SELECT') return false;
    const prefix = `${dottedName(node) ?? ''}.`;
    const isDeclared = this.#declaredPackages.some((name) => `${name}.`.startsWith(prefix));
    return isDeclared && !classOfLiteral(node.parent!);
  }
}

function isType(node: JavaNode): boolean {
  return TYPE_ROLES.includes(node.role) || classOfLiteral(node.parent!) === node;
}
