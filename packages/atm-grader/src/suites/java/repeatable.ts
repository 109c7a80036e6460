import type { Repair } from '../../languages/java/repair.js';
import {
  annotationsOf,
  child,
  childrenOf,
  descendants,
  dottedName,
  type JavaNode,
} from '../../languages/java/tree.js';
import type { Unit } from '../../languages/java/units.js';
import { insert, meaningsOf, means, replace } from './source.js';

const SEEDED = 'quartet.junit.Seeded';

/** The method of `Seeded.java` that takes the place of each of the JDK's. */
const METHODS: Record<string, string> = {
  'java.lang.Math.random': 'random',
  'java.lang.StrictMath.random': 'random',
  'java.util.UUID.randomUUID': 'randomUUID',
  'java.util.random.RandomGenerator.getDefault': 'generator',
  'java.lang.System.currentTimeMillis': 'currentTimeMillis',
  'java.lang.System.nanoTime': 'nanoTime',
  'java.time.Clock.systemUTC': 'clock',
  'java.time.Clock.systemDefaultZone': 'clock',
  'java.time.Clock.system': 'clock',
};
/** The call whose result is given to each constructor that has no arguments. */
const CONSTRUCTORS: Record<string, string> = {
  'java.util.Random': 'generator().nextLong()',
  'java.util.SplittableRandom': 'generator().nextLong()',
  'java.util.Date': 'currentTimeMillis()',
};
const NOW =
  /^java\.time\.(Instant|(Local|Zoned|Offset)(Date|Time|DateTime)|Year|YearMonth|MonthDay)\.now$/;
const TIMED_ASSERTIONS = ['assertTimeout', 'assertTimeoutPreemptively'].map(
  (name) => `org.junit.jupiter.api.Assertions.${name}`,
);

/**
 * The changes that make a file's tests end the same way on every run: chance and the clock follow
 * the seed, and the tests' own time limits give way to the grader's.
 */
export function makeRepeatable(unit: Unit): Repair[] {
  const ownMethods = descendants(unit.tree, 'METHOD').map(({ name }) => name);
  return descendants(unit.tree).flatMap((node) => {
    if (node.kind === 'NEW_CLASS') return editConstruction(unit, node);
    if (node.kind === 'MEMBER_REFERENCE') return editReference(unit, node);
    if (node.kind === 'ANNOTATION') return dropTimeout(unit, node);
    if (node.kind === 'VARIABLE') return dropTimeoutRule(unit, node);
    if (node.role !== 'methodSelect') return [];
    return node.kind === 'IDENTIFIER' && ownMethods.includes(node.name) ? [] : editCall(unit, node);
  });
}

function editCall(unit: Unit, method: JavaNode): Repair[] {
  const call = method.parent!;
  const [first, second] = childrenOf(call, 'arguments');
  const wrap = (name: string) =>
    first
      ? [insert(first.start, `${SEEDED}.${name}(`), insert(first.end, ')')]
      : [insert(call.end - 1, `${SEEDED}.${name}()`)];

  for (const name of meaningsOf(unit, method)) {
    if (Object.hasOwn(METHODS, name)) return [replace(unit, method, `${SEEDED}.${METHODS[name]!}`)];
    if (NOW.test(name)) return wrap('clock');
    if (name === 'java.util.Calendar.getInstance')
      return [replace(unit, call, `${SEEDED}.calendar()`)];
    if (name === 'java.lang.Thread.sleep' && first) return wrap('slept');
    if (name === 'java.util.Collections.shuffle' && first && !second)
      return [insert(first.end, `, ${SEEDED}.generator()`)];
    if (TIMED_ASSERTIONS.includes(name) && first)
      return [replace(unit, first, 'java.time.Duration.ofDays(1)')];
  }
  return [];
}

function editConstruction(unit: Unit, construction: JavaNode): Repair[] {
  if (child(construction, 'arguments') ?? child(construction, 'classBody')) return [];
  const type = meaningsOf(unit, child(construction, 'identifier')).find((name) =>
    Object.hasOwn(CONSTRUCTORS, name),
  );
  return type ? [insert(construction.end - 1, `${SEEDED}.${CONSTRUCTORS[type]!}`)] : [];
}

function editReference(unit: Unit, reference: JavaNode): Repair[] {
  return meaningsOf(unit, child(reference, 'qualifierExpression')).flatMap((owner) => {
    const method = METHODS[`${owner}.${reference.name!}`];
    return method ? replace(unit, reference, `${SEEDED}::${method}`) : [];
  });
}

function dropTimeout(unit: Unit, annotation: JavaNode): Repair[] {
  if (!means(unit, annotation, 'org.junit.Test')) return [];
  return childrenOf(annotation, 'arguments')
    .filter((argument) => dottedName(child(argument, 'variable')) === 'timeout')
    .map((argument) => replace(unit, argument, 'timeout = 0'));
}

function dropTimeoutRule(unit: Unit, field: JavaNode): Repair[] {
  const isTimeout = descendants(field, 'IDENTIFIER', 'MEMBER_SELECT').some((name) =>
    means(unit, name, 'org.junit.rules.Timeout'),
  );
  return annotationsOf(field)
    .filter((each) => isTimeout && means(unit, each, 'org.junit.Rule', 'org.junit.ClassRule'))
    .map((annotation) => replace(unit, annotation));
}
