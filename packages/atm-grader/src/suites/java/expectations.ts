import { qualifiedName, type Unit } from '../../languages/java/units.js';
import { findMembers, memberAt, pastBracket } from './members.js';

/** Lines of a class, both included, in which a test expects an exception of one class. */
export interface Expectation {
  owner: string;
  from: number;
  to: number;
  exception: string;
}

const CLASS_NAME = String.raw`(?:[\p{L}\d_$]+\.)*\p{Lu}[\p{L}\d_$]*`;
const NAMED = new RegExp(String.raw`\b(${CLASS_NAME})\.class\b|instanceof\s+(${CLASS_NAME})`, 'gu');
const CATCH = new RegExp(String.raw`\s*catch\s*\(\s*(?:final\s+)?(${CLASS_NAME})[^{]*`, 'uy');
const ANY_EXCEPTION = /^(java\.lang\.)?(Throwable|Exception|RuntimeException)$/;
const NO_EXCEPTION = /^I?(Account|CreditCard|Atm|Double|Boolean|String)$/;

/** Finds `expected = X.class`, `assertThrows(X.class, …)`, `expect(X.class)` and `catch (X e)`. */
export function findExpectations(unit: Unit): Expectation[] {
  const { code } = unit;
  const lineAt = (offset: number) => code.slice(0, offset).split(/\r\n?|\n/).length;
  const imported = (name: string) =>
    [...code.matchAll(/\bimport\s+([\w.]+)\s*;/g)].find(([, path]) => path!.endsWith(`.${name}`));
  return [...named(code), ...caught(code)]
    .filter(({ name }) => !ANY_EXCEPTION.test(name) && !NO_EXCEPTION.test(name))
    .sort((a, b) => a.end - a.start - (b.end - b.start))
    .flatMap(({ name, start, end }) =>
      unit.types.map((type) => ({
        owner: qualifiedName(unit, type),
        from: lineAt(start),
        to: lineAt(end),
        exception: imported(name)?.[1] ?? name,
      })),
    );
}

interface Range {
  name: string;
  start: number;
  end: number;
}

function* named(code: string): Generator<Range> {
  const members = findMembers(code);
  for (const { 1: literal, 2: tested, index } of code.matchAll(NAMED)) {
    const member = memberAt(members, index);
    if (member?.body === undefined) continue;
    const open = code.lastIndexOf('(', index);
    const close = pastBracket(code, open);
    const holdsTheCall = literal && /->|::|\bnew\b/.test(code.slice(index, close));
    const [start, end] = holdsTheCall ? [open, close] : [member.body, member.end];
    yield { name: (literal ?? tested)!, start, end };
  }
}

function* caught(code: string): Generator<Range> {
  for (const { 0: opening, index: start } of code.matchAll(/\btry\s*\{/g)) {
    const end = pastBracket(code, start + opening.length - 1);
    CATCH.lastIndex = end;
    const name = CATCH.exec(code)?.[1];
    // A test catches its own failed assertions, not a refusal.
    if (name && !/AssertionError|ComparisonFailure/.test(name)) yield { name, start, end };
  }
}
