import { editionOf, type Edition } from '../../languages/java/interfaces.js';
import { prominence, rank } from '../../languages/java/project.js';
import { child, descendants, dottedName, type JavaNode } from '../../languages/java/tree.js';
import { qualifiedName, simpleName, type Unit } from '../../languages/java/units.js';
import { LAYERS, METHODS } from '@x/atm/contract';
import { means } from './source.js';

/** A generation of JUnit, by the name of the class in `java/quartet/junit` that runs it. */
export type Framework = 'JUnit4' | 'JUnit5';

const JUNIT_5_TESTS = [
  'api.Test',
  'api.RepeatedTest',
  'api.TestFactory',
  'api.TestTemplate',
  'params.ParameterizedTest',
].map((name) => `org.junit.jupiter.${name}`);

/** The generation whose test an annotation marks, if any. */
export function frameworkOf(unit: Unit, annotation: JavaNode): Framework | undefined {
  if (means(unit, annotation, ...JUNIT_5_TESTS)) return 'JUnit5';
  const name = simpleName(dottedName(child(annotation, 'annotationType')) ?? '');
  return ['Test', 'Theory'].includes(name) ? 'JUnit4' : undefined;
}

/** The generations whose tests a file declares. */
export function frameworksOf(unit: Unit): Framework[] {
  const marked = descendants(unit.tree, 'ANNOTATION').flatMap(
    (annotation) => frameworkOf(unit, annotation) ?? [],
  );
  const isJUnit3 = unit.types.some(({ parents }) => parents.includes('TestCase'));
  return [...new Set<Framework>(isJUnit3 ? ['JUnit4', ...marked] : marked)];
}

/** The files that have tests, or inherit them. Of copies of one class, the likeliest is taken. */
export function findTestFiles(units: Unit[]): Unit[] {
  const found = new Set(units.filter((unit) => frameworksOf(unit).length > 0));
  // The loop reaches the files that it adds.
  for (const { types } of found) {
    const inherits = (parent: string) => types.some(({ name }) => name === parent);
    for (const unit of units) {
      if (unit.types.some(({ parents }) => parents.some(inherits))) found.add(unit);
    }
  }
  const byClass = new Map<string, Unit>();
  for (const unit of rank([...found], ({ path, packageName }) =>
    prominence({ path: path.replace(/(^|\/)tests?\//gi, '$1'), packageName }),
  )) {
    const name = qualifiedName(unit, unit.types[0]!);
    if (!byClass.has(name)) byClass.set(name, unit);
  }
  return [...byClass.values()];
}

/** The edition of the project's card or, if there is none, the one whose methods the tests call. */
export function editionOfTests(units: Unit[], tests: Unit[]): Edition {
  const cardNames: string[] = [LAYERS.card.className, LAYERS.card.interfaceName];
  const cards = units.filter(
    (unit) => !tests.includes(unit) && unit.types.some(({ name }) => cardNames.includes(name)),
  );
  if (cards.length > 0) return editionOf(cards);
  const added = Object.values(METHODS)
    .filter(({ since }) => since === 2)
    .map(({ name }) => name[0]!.toUpperCase() + name.slice(1));
  const selections = tests.flatMap(({ tree }) => descendants(tree, 'MEMBER_SELECT'));
  return selections.some(({ role, name }) => role === 'methodSelect' && added.includes(name!))
    ? 2
    : 1;
}
