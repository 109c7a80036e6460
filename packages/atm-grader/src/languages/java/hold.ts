import { needsTrust, type Attempt } from '../../process/attempt.js';
import { isAllowed, type Use } from './allow-list.js';
import type { Compilation, Jdk } from './jdk.js';
import { applyRepairs } from './repair.js';
import { placeIn, type Unit } from './units.js';

/**
 * Holds code that has compiled to the allow-list. Its jar is made again, with a call that ends the
 * program before each statement that uses something else. So code that is never run, such as a
 * `main` that reads a file, costs nothing.
 * @param units the first of the compilation's texts; the rest are the grader's own
 * @throws GraderError `needs-trust` if such a use is in no statement, as in a field's initialiser
 */
export async function holdToAllowList(
  jdk: Jdk,
  compilation: Compilation,
  units: Unit[],
  uses: Use[],
): Promise<void> {
  const forbidden = uses.filter((use) => use.file < units.length && !isAllowed(use));
  if (forbidden.length === 0) return;
  const attemptOf = ({ owner, member, file, position }: Use): Attempt => ({
    deed: 'use',
    target: member === '<init>' ? `new ${owner}` : `${owner}.${member}`,
    place: placeIn(units[file]!, position),
  });
  const unstoppable = forbidden.find(({ statement }) => statement < 0);
  if (unstoppable) throw needsTrust(attemptOf(unstoppable));

  const stopBefore = (use: Use) => {
    const { target, place } = attemptOf(use);
    const text = `quartet.Wall.stop(${JSON.stringify(target)}, ${JSON.stringify(place)}); `;
    return { start: use.statement, end: use.statement, text };
  };
  const texts = compilation.texts.map((text, index) =>
    applyRepairs(text, forbidden.filter(({ file }) => file === index).map(stopBefore)),
  );
  const classpath = [jdk.classes, ...(compilation.classpath ?? [])];
  const { errors } = await jdk.analyze({ ...compilation, texts, classpath });
  if (errors.length > 0) throw needsTrust(attemptOf(forbidden[0]!));
}
