import type { CompileError, Jdk } from './jdk.js';
import { findDependencies } from './project.js';
import { applyRepairs, findRepair, standIn, type Repair } from './repair.js';
import { parseUnit, type Unit } from './units.js';

/** What came of compiling. */
export interface Build {
  /** The files that are in the jar, as they were given. */
  compiled: Set<Unit>;
  /** The compiler's messages for the files that are not, root causes only. */
  errors: string[];
  /** The imports, annotations and exceptions that this JDK lacks, and that were worked around. */
  missing: string[];
}

/** What to compile. */
export interface BuildRequest {
  /** The files that are wanted. */
  roots: Unit[];
  /** The files that they may draw on. */
  units: Unit[];
  jar: string;
  classpath?: string[];
  /** Mends an error that is the author's own, instead of dropping its file. */
  lastResort?: (copy: Unit, error: CompileError) => Repair | undefined;
}

const MAX_ROUNDS = 50;
const MAX_LINE_LENGTH = 160;

/** Compiles as much as will compile: repairs what the JDK is to blame for, and drops broken files. */
export async function build(jdk: Jdk, request: BuildRequest): Promise<Build> {
  const { roots, units, lastResort, ...target } = request;
  const uses = findDependencies(roots, units);
  /** The repaired copy of each file that is still in the running. */
  const copies = new Map([...uses.keys()].map((unit) => [unit, unit]));
  const exceptions = new Set<string>();
  const missing = new Set<string>();
  const messages: string[] = [];
  let options: string[] = [];

  for (let round = 0; copies.size > 0; round++) {
    const files = [...copies];
    const texts = [...files.map(([, copy]) => copy.text), ...[...exceptions].map(standIn)];
    const errors = await jdk.compile({ texts, options, ...target });
    if (errors.length === 0) break;
    // `_` was a name in Java 8.
    if (options.length === 0 && errors.some(({ code }) => code.includes('underscore'))) {
      options = ['-source', '8'];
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
      for (const { unit, copy, repairs, isKnockOn } of faulty) {
        copies.set(unit, parseUnit({ path: unit.path, text: applyRepairs(copy.text, repairs) }));
        for (const repair of repairs) {
          if (repair.missing && !isKnockOn) missing.add(repair.missing);
          if (repair.exception) exceptions.add(repair.exception);
        }
      }
    } else {
      for (const { unit, copy, own, isKnockOn } of faulty) {
        if (!isKnockOn) messages.push(...own.map((error) => formatError(copy, error)));
        copies.delete(unit);
      }
    }
  }
  return { compiled: new Set(copies.keys()), errors: messages, missing: [...missing].sort() };
}

/** As javac prints it. */
function formatError({ path, text }: Unit, { position, message }: CompileError): string {
  const linesBefore = text.slice(0, Math.max(position, 0)).split(/\r\n?|\n/);
  const lead = linesBefore.at(-1)!;
  const line = lead + text.slice(position).split(/[\r\n]/, 1)[0]!;
  const [headline, ...details] = message.split(/\r?\n/);
  const quote = line.length > MAX_LINE_LENGTH ? [] : [line, `${lead.replace(/\S/g, ' ')}^`];
  return [`${path}:${linesBefore.length}: error: ${headline!}`, ...quote, ...details].join('\n');
}
