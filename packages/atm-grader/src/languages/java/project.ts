import { CLASS_NAMES, type ClassName } from '../../protocol/vocabulary.js';
import { child, descendants, dottedName } from './tree.js';
import { qualifiedName, type JavaType, type Unit } from './units.js';

/** A type, and the file that declares it. */
export interface Declaration {
  unit: Unit;
  type: JavaType;
}

const SIDE_FOLDER = /(^|\/)(tests?|out|target|build|bin|old|backup)\/|\b(copy|kopia)\b|\(\d\)/i;

/** For each of the three classes, the declarations that could be it, the likeliest first. */
export function findCandidates(units: Unit[]): Record<ClassName, Declaration[]> {
  const classes = declarations(units).filter(({ type }) => type.isConcreteClass);
  const found = {} as Record<ClassName, Declaration[]>;
  let anchor: Unit | undefined;
  for (const name of CLASS_NAMES) {
    const isNamed = ({ type }: Declaration) => type.name.toLowerCase() === name.toLowerCase();
    const isImplementer = ({ type }: Declaration) =>
      type.parents.some((parent) => parent.toLowerCase() === `i${name.toLowerCase()}`);
    const candidates = classes.filter(
      (found) => isNamed(found) || (isImplementer(found) && !isTestDouble(found)),
    );
    found[name] = rank(candidates, (candidate) => [
      Number(isImplementer(candidate) || candidate.type.parents.length > 0),
      Number(isNamed(candidate)),
      anchor ? sharedFolders(anchor, candidate.unit) : 0,
      // The template that was handed out is often handed back beside the work.
      -Number(isUnfinished(candidate.unit)),
      ...prominence(candidate.unit),
    ]);
    anchor ??= found[name][0]?.unit;
  }
  return found;
}

/** Each root and each file that it may need, with the files that each uses. Mains and tests stay out. */
export function findDependencies(roots: Unit[], units: Unit[]): Map<Unit, Unit[]> {
  const byName = new Map<string, Declaration[]>();
  for (const found of declarations(units)) {
    if (!byName.get(found.type.name)?.push(found)) byName.set(found.type.name, [found]);
  }
  const providers = new Map<string, Unit>();
  const graph = new Map<Unit, Unit[]>();
  function admit(unit: Unit): Unit {
    for (const type of unit.types) {
      if (!providers.has(qualifiedName(unit, type))) providers.set(qualifiedName(unit, type), unit);
    }
    if (!graph.has(unit)) graph.set(unit, []);
    return unit;
  }

  roots.forEach(admit);
  // The loop reaches the files that it admits.
  for (const [user, used] of graph) {
    for (const word of user.words) {
      const visible = (byName.get(word) ?? []).filter(({ unit }) => canSee(user, unit));
      const nearest = rank(visible, ({ unit }) => [sharedFolders(user, unit), ...prominence(unit)]);
      for (const { unit, type } of nearest) {
        used.push(providers.get(qualifiedName(unit, type)) ?? admit(unit));
      }
    }
  }
  return graph;
}

function declarations(units: Unit[]): Declaration[] {
  return units.flatMap((unit) => unit.types.map((type) => ({ unit, type })));
}

function isTestDouble({ unit, type }: Declaration): boolean {
  return /mock|stub|fake|dummy|test/i.test(type.name) || /(^|\/)tests?\//i.test(unit.path);
}

function isUnfinished({ tree }: Unit): boolean {
  return descendants(tree, 'THROW').some((statement) =>
    dottedName(child(child(statement, 'expression'), 'identifier'))?.includes('NotImplemented'),
  );
}

function canSee(user: Unit, { packageName }: Unit): boolean {
  if (user.packageName === packageName) return true;
  return packageName !== '' && user.words.has(packageName);
}

/** The merits that tell a file from its stray copies. */
export function prominence({ path, packageName }: Pick<Unit, 'path' | 'packageName'>): number[] {
  return [
    -Number(SIDE_FOLDER.test(path)),
    -Number(/\.zip\//i.test(path)),
    Number(packageName === 'com.uj.atm.common'),
    -path.length,
  ];
}

function sharedFolders(a: Unit, b: Unit): number {
  const [first, second] = [a.path.split('/').slice(0, -1), b.path.split('/')];
  const parting = first.findIndex((folder, index) => folder !== second[index]);
  return parting < 0 ? first.length : parting;
}

/** Sorts by a list of merits, the first of which weighs most. */
export function rank<T>(items: T[], merits: (item: T) => number[]): T[] {
  return items
    .map((item) => ({ item, merits: merits(item) }))
    .sort((a, b) => b.merits.map((merit, index) => merit - a.merits[index]!).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
