import { holdToAllowList } from './hold.js';
import type { CompileError, Jdk } from './jdk.js';
import { findDependencies } from './project.js';
import { applyRepairs, findRepair, standIn, type Repair } from './repair.js';
import { placeIn, readUnits, type Unit } from './units.js';

/** What came of compiling. */
export interface Build {
  /** The files that are in the jar, as they were given. */
  compiled: Set<Unit>;
  /** The compiler's messages for the files that are not, root causes only. */
  errors: string[];
  /** The imports, annotations and exceptions that this JDK lacks, and that were worked around. */
  missing: string[];
  /** The files that were wanted or needed. */
  sources: Unit[];
  /** What `errors` tells of. */
  failures: Failure[];
  /** Whether the code was taken for Java 8. */
  isJava8: boolean;
}

/** An error that nothing could mend. */
export interface Failure {
  unit: Unit;
  /** The compiler's copy of the file, to which the offsets of the error refer. */
  copy: Unit;
  error: CompileError;
  /** The text of the line that it is on. */
  line: string;
  /** Such as `Atm.java:7`. */
  place: string;
}

/** What to compile. */
export interface BuildRequest {
  /** The files that are wanted. */
  roots: Unit[];
  /** The files that they may draw on. */
  units: Unit[];
  jar: string;
  classpath?: string[];
  /** Whether the code may use all of the JDK. */
  trust?: boolean;
  /** Mends an error that is the author's own, instead of dropping its file. */
  lastResort?: (copy: Unit, error: CompileError) => Repair | undefined;
}

const MAX_ROUNDS = 50;
const MAX_LINE_LENGTH = 160;

/** Compiles as much as will compile: repairs what the JDK is to blame for, and drops broken files. */
export async function build(jdk: Jdk, request: BuildRequest): Promise<Build> {
  const { roots, units, lastResort, trust, ...target } = request;
  const uses = findDependencies(roots, units);
  /** The repaired copy of each file that is still in the running. */
  const copies = new Map([...uses.keys()].map((unit) => [unit, unit]));
  const exceptions = new Set<string>();
  const missing = new Set<string>();
  const messages: string[] = [];
  const failures: Failure[] = [];
  let isJava8 = false;
  const { release = Infinity } = jdk;
  const pinned = release < (await jdk.version()) ? ['--release', `${release}`] : [];

  for (let round = 0; copies.size > 0; round++) {
    const files = [...copies];
    const texts = [...files.map(([, copy]) => copy.text), ...[...exceptions].map(standIn)];
    const options = isJava8 ? ['-source', '8'] : pinned;
    const compilation = { texts, options, ...target };
    const { errors, uses: calls } = await jdk.analyze({ ...compilation, listsUses: !trust });
    if (errors.length === 0) {
      await holdToAllowList(jdk, compilation, [...copies.values()], calls);
      break;
    }
    // `_` was a name in Java 8.
    if (!isJava8 && errors.some(({ code }) => code.includes('underscore'))) {
      isJava8 = true;
      continue;
    }

    const faulty = files
      .map(([unit, copy], index) => {
        const own = errors.filter(({ file }) => file === index);
        const repairs = own.flatMap((error) => findRepair(unit, copy, error) ?? []);
        const isKnockOn = uses.get(unit)!.some((used) => !copies.has(used));
        return { unit, copy, own, repairs, isKnockOn };
      })
      .filter(({ own }) => own.length > 0);
    if (lastResort && faulty.every(({ repairs }) => repairs.length === 0)) {
      for (const { copy, own, repairs } of faulty) {
        repairs.push(...own.flatMap((error) => lastResort(copy, error) ?? []));
      }
    }

    if (faulty.length === 0 || round === MAX_ROUNDS) {
      messages.push(...errors.map(({ message }) => `error: ${message}`));
      copies.clear();
    } else if (faulty.some(({ repairs }) => repairs.length > 0)) {
      const repaired = await readUnits(
        faulty.map(({ copy, repairs }) => ({ ...copy, text: applyRepairs(copy.text, repairs) })),
        jdk,
      );
      for (const [index, { unit, repairs, isKnockOn }] of faulty.entries()) {
        copies.set(unit, repaired[index]!);
        for (const repair of repairs) {
          if (repair.missing && !isKnockOn) missing.add(repair.missing);
          if (repair.exception) exceptions.add(repair.exception);
        }
      }
    } else {
      for (const { unit, copy, own, isKnockOn } of faulty) {
        if (!isKnockOn) failures.push(...own.map((error) => failureOf(unit, copy, error)));
        copies.delete(unit);
      }
    }
  }
  return {
    compiled: new Set(copies.keys()),
    errors: [...failures.map(formatFailure), ...messages],
    missing: [...missing].sort(),
    sources: [...uses.keys()],
    failures,
    isJava8,
  };
}

function failureOf(unit: Unit, copy: Unit, error: CompileError): Failure {
  const rest = copy.text.slice(Math.max(error.position, 0)).split(/[\r\n]/, 1)[0]!;
  const before = linesBefore(copy, error);
  const place = placeIn(copy, error.position);
  return { unit, copy, error, line: before.at(-1)! + rest, place };
}

function linesBefore({ text }: Unit, { position }: CompileError): string[] {
  return text.slice(0, Math.max(position, 0)).split(/\r\n?|\n/);
}

/** As javac prints it. */
function formatFailure({ copy, error, line }: Failure): string {
  const before = linesBefore(copy, error);
  const [headline, ...details] = error.message.split(/\r?\n/);
  const caret = `${before.at(-1)!.replace(/\S/g, ' ')}^`;
  const quote = line.length > MAX_LINE_LENGTH ? [] : [line, caret];
  return [`${copy.path}:${before.length}: error: ${headline!}`, ...quote, ...details].join('\n');
}
