import { findCandidates } from '../../languages/java/project.js';
import { applyRepairs, type Repair } from '../../languages/java/repair.js';
import { parseUnit, type Unit } from '../../languages/java/units.js';
import { CLASS_NAMES } from '../../protocol/vocabulary.js';

/** Where the thin classes and the assignment's interfaces are. */
const HOMES = new Map<string, string>(
  CLASS_NAMES.flatMap((name) => [
    [name, 'com.uj.atm.common'],
    [`I${name}`, 'com.uj.atm.interfaces'],
  ]),
);
const DOTTED_NAME = /(?<![.\p{L}\d_$])[\p{L}_$][\p{L}\d_$]*(?:\.[\p{L}_$][\p{L}\d_$]*)*/gu;
const CHANCE = 'quartet.junit.Bridge.random()';

const REWRITES: [RegExp, string][] = [
  // The interfaces declare no exception, so a student's own must be unchecked to be caught.
  [/(?<=\bclass\s+\S+\s+extends\s+)(?:Exception|Throwable)\b/g, 'RuntimeException'],
  // The grader's limit applies instead, since a call here takes longer than a call at home.
  [/(?<=@Test\s*\([^()]*\btimeout\s*=\s*)\w+/g, '0'],
  [/\b(?:java\.lang\.)?Math\.random\(\)/g, `${CHANCE}.nextDouble()`],
  [/(?<=\bnew\s+(?:java\.util\.)?Random)\(\)/g, `(${CHANCE}.nextLong())`],
];

/**
 * The compiler's copies of a submission's files, in which the thin classes and the assignment's
 * interfaces take the place of the student's, whatever their names and packages. Lines stay put.
 */
export function retarget(units: Unit[], isTest: (unit: Unit) => boolean): Unit[] {
  const names = new Map([...HOMES.keys()].map((name) => [name, name]));
  const candidates = findCandidates(units.filter((unit) => !isTest(unit)));
  for (const name of CLASS_NAMES) {
    // With no implementation to go by, the tests may spell the class `ATM`.
    const own = candidates[name][0]?.type.name ?? name.toUpperCase();
    if (name === 'Atm' || candidates[name][0]) names.set(own, name).set(`I${own}`, `I${name}`);
  }
  const packages = new Set([
    ...units.map(({ packageName }) => packageName),
    ...units.flatMap(({ code }) => code.match(/(?<=\bimport\s+)[\w.]+(?=\.[\w*]+\s*;)/g) ?? []),
    ...HOMES.values(),
  ]);

  function rename(dotted: string): string {
    const parts = dotted.split('.');
    const at = parts.findIndex((part) => names.has(part));
    if (at < 0 || (at > 0 && !packages.has(parts.slice(0, at).join('.')))) return dotted;
    const name = names.get(parts[at]!)!;
    return [...(at > 0 ? [HOMES.get(name)] : []), name, ...parts.slice(at + 1)].join('.');
  }

  return units
    .filter((unit) => isTest(unit) || !unit.types.some(({ name }) => names.has(name)))
    .map(({ path, text, code }) => {
      const edits = [
        ...editsOf(code, DOTTED_NAME, rename),
        ...REWRITES.flatMap(([pattern, replacement]) => editsOf(code, pattern, () => replacement)),
      ];
      return withImports(parseUnit({ path, text: applyRepairs(text, edits) }));
    });
}

function editsOf(code: string, pattern: RegExp, replace: (found: string) => string): Repair[] {
  return [...code.matchAll(pattern)]
    .map(({ 0: found, index }) => ({ found, start: index, text: replace(found) }))
    .filter(({ found, text }) => found !== text)
    .map(({ found, start, text }) => ({ start, end: start + found.length, text }));
}

// An import by name wins over the file's own package and over any import by wildcard.
function withImports({ path, text, code, words, types }: Unit): Unit {
  const imports = [...HOMES]
    .filter(([name]) => words.has(name) && !types.some((type) => type.name === name))
    .map(([name, home]) => `import ${home}.${name};`);
  const at = /^\s*package\s[^;]*;/.exec(code)?.[0].length ?? 0;
  return parseUnit({ path, text: text.slice(0, at) + imports.join('') + text.slice(at) });
}
