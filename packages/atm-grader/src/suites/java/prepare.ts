import { join } from 'node:path';
import { build } from '../../languages/java/build.js';
import type { Jdk } from '../../languages/java/jdk.js';
import { Jvm } from '../../languages/java/jvm.js';
import { describeErrors } from '../../languages/java/launch.js';
import { applyRepairs, type Repair } from '../../languages/java/repair.js';
import { child } from '../../languages/java/tree.js';
import { readUnits, type Unit } from '../../languages/java/units.js';
import { GraderError } from '../../process/error.js';
import { LIMITS } from '../../process/limits.js';
import type { Confinement } from '../../process/walls.js';
import type { Suite } from '../test-process.js';
import { findExpectations } from './expectations.js';
import type { JUnit } from './junit.js';
import { leavingOut } from './leave-out.js';
import { removeMockito } from './mockito.js';
import { makeRepeatable } from './repeatable.js';
import { Retargeting } from './retarget.js';
import { insert, means, namedTypes, replace } from './source.js';
import { editionOfTests, findTestFiles, frameworksOf } from './test-files.js';

const HOOKS = '@org.junit.jupiter.api.extension.ExtendWith(quartet.junit.JUnit5.Hooks.class) ';

/** Compiles a project's JUnit tests against the thin classes, into `folder`. */
export async function prepareJUnitSuite(
  units: Unit[],
  junit: JUnit,
  folder: string,
  confinement: Confinement = {},
): Promise<Suite> {
  const tests = findTestFiles(units);
  if (tests.length === 0) throw new GraderError('no-tests', 'no Java file has a @Test');
  const edition = editionOfTests(units, tests);
  const wanted = [...new Set(tests.flatMap(frameworksOf))].sort();
  const { classpath, frameworks } = await junit.provide(edition, wanted);
  if (frameworks.length < wanted.length) throw await junit.explainLack(edition);

  const copies = await copyForCompiler(units, tests, junit.jdk);
  const roots = copies.filter(({ path }) => tests.some((unit) => unit.path === path));
  const jar = join(folder, 'tests.jar');
  const { compiled, errors, missing } = await build(junit.jdk, {
    roots,
    units: copies,
    jar,
    classpath: [junit.jdk.classes, ...classpath],
    trust: confinement.trust,
    lastResort: leavingOut(),
  });
  const lost = roots.filter((unit) => !compiled.has(unit));
  if (lost.length === roots.length) throw new GraderError('compile-error', describeErrors(errors));
  const leftOut = lost.map(({ path }) => ({ file: path, reason: describeErrors(errors) }));
  const files = lost.map(({ path }) => path).join(', ');
  const notes = lost.length > 0 ? [`Left out ${files}: ${describeErrors(errors)}`] : [];
  const lacksJUnit5 = missing.some((name) => name.startsWith('org.junit.jupiter.'));
  const hasJUnit5 = async () => (await junit.provide(edition, ['JUnit5'])).frameworks.length > 0;
  const doubt = lacksJUnit5 && !(await hasJUnit5()) ? await junit.explainLack(edition) : undefined;

  const jvm = new Jvm(junit.jdk, classpath, folder, confinement);
  const host = 'quartet.junit.SuiteHost';
  const launch = await jvm.launch(host, String(LIMITS.outputBytes), 'en-US', jvm.libraries);
  const setup = { jar, frameworks, expectations: [...compiled].flatMap(findExpectations) };
  return { launch, setup, language: 'java', edition, notes, leftOut, doubt };
}

/** The tests and their helpers, changed to run on any implementation. Lines stay where they are. */
function copyForCompiler(units: Unit[], tests: Unit[], jdk: Jdk): Promise<Unit[]> {
  const retargeting = new Retargeting(units, tests);
  const files = units
    .filter((unit) => tests.includes(unit) || !retargeting.replaces(unit))
    .map((unit) => {
      // Of two edits at one place, the earlier is made.
      const [imports, ...renames] = retargeting.editsFor(unit);
      const edits = [
        imports!,
        ...editClasses(unit),
        ...removeMockito(unit),
        ...makeRepeatable(unit),
        ...renames,
      ];
      return { path: unit.path, text: applyRepairs(unit.text, edits) };
    });
  return readUnits(files, jdk);
}

function editClasses(unit: Unit): Repair[] {
  const isJUnit5 = frameworksOf(unit).includes('JUnit5');
  return namedTypes(unit.tree).flatMap((type) => {
    const parent = child(type, 'extendsClause');
    // The interfaces declare no exception, so a student's own must be unchecked to be caught.
    if (means(unit, parent, 'java.lang.Exception', 'java.lang.Throwable'))
      return replace(unit, parent!, 'RuntimeException');
    return isJUnit5 ? insert(type.start, HOOKS) : [];
  });
}
