import { join } from 'node:path';
import { GraderError } from '../../process/error.js';
import { build } from '../../languages/java/build.js';
import { editionOf, type Edition } from '../../languages/java/interfaces.js';
import { describeErrors, submissionFlags } from '../../languages/java/launch.js';
import { prominence, rank } from '../../languages/java/project.js';
import { qualifiedName, type Unit } from '../../languages/java/units.js';
import { LIMITS } from '../../process/limits.js';
import type { Suite } from '../suite.js';
import { findExpectations } from './expectations.js';
import type { JUnit } from './junit.js';
import { leavingOut } from './leave-out.js';
import { retarget } from './retarget.js';

const TEST_MARK = /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RunWith)\b|\bextends\s+TestCase\b/;
const JUNIT_5_ASSERTIONS = /\borg\.junit\.jupiter\.api\.Assertions\b/;
const TO_JUNIT_4 = 'The assignment asks for JUnit 4, whose @Test is org.junit.Test.';

function isJUnit5({ code }: Unit): boolean {
  if (/\borg\.junit\.Test\b/.test(code)) return false;
  if (/\borg\.junit\.jupiter\.(api\.Test|params\.ParameterizedTest)\b/.test(code)) return true;
  return code.includes('org.junit.jupiter.api.*') && !code.includes('org.junit.*');
}

/** Compiles a project's JUnit 4 tests against the thin classes, into `folder`. */
export async function prepareJUnitSuite(
  units: Unit[],
  junit: JUnit,
  folder: string,
): Promise<Suite> {
  const tests = findTests(units);
  const copies = retarget(units, (unit) => tests.includes(unit));
  const [later, usable] = [tests.filter(isJUnit5), tests.filter((unit) => !isJUnit5(unit))];
  const notes = later.map(({ path }) => `${path} was left out: it is written for JUnit 5.`);
  if (usable.length === 0) {
    const cause =
      later.length > 0 ? 'the tests are written for JUnit 5' : 'no Java file has a @Test';
    throw new GraderError('no-tests', `${cause}. ${TO_JUNIT_4}`);
  }

  const edition = editionOfTests(units, usable);
  const classpath = await junit.classpathFor(edition);
  const jar = join(folder, 'tests.jar');
  const roots = copies.filter(({ path }) => usable.some((unit) => unit.path === path));
  const { compiled, errors, missing } = await build(junit.jdk, {
    roots,
    units: copies,
    jar,
    classpath: [junit.jdk.classes, ...classpath],
    lastResort: leavingOut(),
  });
  const lost = roots.filter((unit) => !compiled.has(unit));
  if (lost.length === roots.length) throw new GraderError('compile-error', describeErrors(errors));
  if (lost.length > 0) {
    notes.push(`Left out ${lost.map(({ path }) => path).join(', ')}: ${describeErrors(errors)}`);
  }
  if (missing.some((name) => JUNIT_5_ASSERTIONS.test(name))) {
    notes.push(
      "A test that calls JUnit 5's Assertions runs only with their jars on the classpath.",
    );
  }

  const launch = junit.jdk.launch('quartet.junit.SuiteHost', {
    classpath,
    flags: [...submissionFlags(folder), '-Duser.language=en', '-Duser.country=US'],
    args: [String(LIMITS.outputBytes)],
  });
  const setup = { jar, expectations: [...compiled].flatMap(findExpectations) };
  return { launch: { ...launch, cwd: folder }, setup, edition, notes };
}

/** The files that have tests, or inherit them. Of copies of one class, the likeliest is taken. */
function findTests(units: Unit[]): Unit[] {
  const found = new Set(units.filter(({ code }) => TEST_MARK.test(code)));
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

function editionOfTests(units: Unit[], tests: Unit[]): Edition {
  const cards = units.filter(({ types }) => types.some(({ name }) => /^I?CreditCard$/.test(name)));
  if (cards.length > 0) return editionOf(cards);
  return tests.some(({ code }) => /\.(Init|GetAccount)\s*\(/.test(code)) ? 2 : 1;
}
