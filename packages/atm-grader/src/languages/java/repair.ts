import type { CompileError } from './jdk.js';
import { child, dottedName, pathTo, type JavaNode } from './tree.js';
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
const FOREIGN_EXCEPTION = /^(?:[a-z]\w*\.){2,}\w*(?:Exception|Error)$/;
const LIBRARY_WILDCARD = /^(org|javax|jakarta|lombok|com\.sun|jdk)\b.*\*$/;

/**
 * Mends an error that comes from the author's JDK or IDE having had a class that ours has not:
 * drops the import or annotation, or swaps the exception for a stand-in.
 */
export function findRepair(original: Unit, copy: Unit, error: CompileError): Repair | undefined {
  if (!UNRESOLVED.test(error.code)) return undefined;
  const path = pathTo(copy.tree, error.position);
  const drop = ({ start, end }: JavaNode, missing: string): Repair => ({
    start,
    end,
    text: blank(copy.text.slice(start, end)),
    missing,
  });
  const standInFor = (node: JavaNode, exception: string): Repair => {
    const { text, ...dropped } = drop(node, dottedName(node)!);
    return { ...dropped, text: `${STAND_INS}.${node.name!}${text.replaceAll(' ', '')}`, exception };
  };

  const statement = path.find(({ kind }) => kind === 'IMPORT');
  const imported = child(statement, 'qualifiedIdentifier');
  const exception = path.find((node) => FOREIGN_EXCEPTION.test(dottedName(node) ?? ''));
  if (exception && (!imported || imported === exception)) {
    return standInFor(exception, exception.name!);
  }
  if (statement && imported) {
    const name = dottedName(imported) ?? '';
    return name.endsWith('.reflectiveObjects.*')
      ? standInFor(imported, 'NotImplementedException')
      : drop(statement, name);
  }
  const type = path.findLast(({ role }) => role === 'annotationType');
  const name = dottedName(type);
  return name && isFromLibrary(name, original) ? drop(type!.parent!, `@${name}`) : undefined;
}

// A misspelt `@Overide` never compiled for its author either.
function isFromLibrary(annotation: string, { imports }: Unit): boolean {
  return (
    annotation.includes('.') ||
    imports.some(({ name }) => name.endsWith(`.${annotation}`) || LIBRARY_WILDCARD.test(name))
  );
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
