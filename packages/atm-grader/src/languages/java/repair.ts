import type { CompileError } from './jdk.js';
import { blank, type Unit } from './units.js';

/** A change to the compiler's copy of a file. It keeps every line where it was. */
export interface Repair {
  start: number;
  end: number;
  text: string;
  /** What could not be found. */
  missing?: string;
  /** An exception that {@link standIn} must supply. */
  exception?: string;
}

const UNRESOLVED =
  /^compiler\.err\.(doesnt\.exist|cant\.resolve|package\.not\.visible|not\.def\.|import\.static|cant\.access)/;
/** The package of the exceptions that {@link standIn} supplies. */
export const STAND_INS = 'quartet.standins';
const FOREIGN_EXCEPTION = /^(?:[a-z]\w*\.){2,}(\w*(?:Exception|Error))\b/;
const ANNOTATION = /^@[\w.]+(?:\s*\([^()]*\))?/;
const LONGEST_CONSTRUCT = 500;

/**
 * Mends an error that comes from the author's JDK or IDE having had a class that ours has not:
 * drops the import or annotation, or swaps the exception for a stand-in.
 */
export function findRepair(
  original: Unit,
  { code }: Unit,
  error: CompileError,
): Repair | undefined {
  if (!UNRESOLVED.test(error.code)) return undefined;
  const ahead = (from: number) => code.slice(from, from + LONGEST_CONSTRUCT);
  const statementStart = code.lastIndexOf(';', error.position) + 1;
  const statement = code.slice(statementStart, code.indexOf(';', error.position) + 1);
  const imported = /^\s*import\s+(?:static\s+)?([^;]+);$/.exec(statement)?.[1];

  const [missing, exception] = FOREIGN_EXCEPTION.exec(ahead(error.start)) ?? [];
  if (missing && !imported?.startsWith(`${missing}.`)) {
    const end = error.start + missing.length;
    return { start: error.start, end, text: `${STAND_INS}.${exception!}`, missing, exception };
  }
  if (imported) {
    const drop = {
      start: statementStart,
      end: statementStart + statement.length,
      missing: imported,
    };
    if (!imported.endsWith('.reflectiveObjects.*')) return { ...drop, text: blank(statement) };
    const text = statement.replace(imported, `${STAND_INS}.*`);
    return { ...drop, text, exception: 'NotImplementedException' };
  }
  const annotation = ANNOTATION.exec(ahead(error.start - 1))?.[0];
  if (!annotation) return undefined;
  const start = error.start - 1;
  const name = annotation.split(/[\s(]/)[0]!;
  if (!isFromLibrary(name.slice(1), original)) return undefined;
  return { start, end: start + annotation.length, text: blank(annotation), missing: name };
}

// A misspelt `@Overide` never compiled for its author either.
function isFromLibrary(name: string, { code }: Unit): boolean {
  const wildcard = /\bimport\s+(org|javax|lombok|com\.sun|jdk)\b[\w.]*\*/;
  return name.includes('.') || code.includes(`.${name};`) || wildcard.test(code);
}

/** The text with the repairs made. Of those that overlap, one is. */
export function applyRepairs(text: string, repairs: Repair[]): string {
  let repaired = '';
  let done = 0;
  for (const repair of repairs.toSorted((a, b) => a.start - b.start)) {
    if (repair.start < done) continue;
    repaired += text.slice(done, repair.start) + repair.text;
    done = repair.end;
  }
  return repaired + text.slice(done);
}

/** The source of an exception that takes any arguments, and can be thrown or caught anywhere. */
export function standIn(name: string): string {
  return `package ${STAND_INS};
    public class ${name} extends RuntimeException {
      public ${name}(Object... causes) { super(causes.length > 0 && causes[0] instanceof String ? (String) causes[0] : null); }
      public ${name}(String[] causes) { super(String.join(" ", causes)); }
    }`;
}
