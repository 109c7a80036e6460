import {
  child,
  childrenOf,
  descendants,
  dottedName,
  type JavaNode,
} from '../../languages/java/tree.js';
import { qualifiedName, simpleName, type Unit } from '../../languages/java/units.js';
import { bodyOf, classOfLiteral, membersOf } from './source.js';

/** Lines of a class, both included, in which a test expects an exception of one class. */
export interface Expectation {
  owner: string;
  from: number;
  to: number;
  exception: string;
}

/** A class that is named, and the code whose throws it is about. */
interface Mention {
  type: JavaNode | undefined;
  scope: JavaNode;
}

/** Any refusal is one of the first three. The others are how a test's own assertions fail. */
const NOT_PARTICULAR = [
  'Throwable',
  'Exception',
  'RuntimeException',
  'AssertionError',
  'AssertionFailedError',
  'ComparisonFailure',
];
const DEFERRED_CODE = ['LAMBDA_EXPRESSION', 'MEMBER_REFERENCE', 'NEW_CLASS'];

/**
 * Finds `expected = X.class`, `assertThrows(X.class, …)`, `expect(X.class)`, `instanceof X` and
 * `catch (X e)`, the narrowest first. Whether `X` is an exception shows only when the tests run.
 */
export function findExpectations(unit: Unit): Expectation[] {
  const breaks = [...unit.text.matchAll(/\r\n?|\n/g)].map(({ index }) => index);
  const lineAt = (offset: number) => breaks.findLastIndex((at) => at < offset) + 2;
  return membersOf(unit)
    .flatMap(mentionsIn)
    .sort((a, b) => a.scope.end - a.scope.start - (b.scope.end - b.scope.start))
    .flatMap(({ type, scope }) => {
      const written = dottedName(type);
      if (!written || NOT_PARTICULAR.includes(simpleName(written))) return [];
      const imported = unit.imports.find(({ name }) => simpleName(name) === written);
      const lines = { from: lineAt(scope.start), to: lineAt(scope.end) };
      const exception = imported?.name ?? written;
      return unit.types.map((owner) => ({
        owner: qualifiedName(unit, owner),
        ...lines,
        exception,
      }));
    });
}

function mentionsIn(member: JavaNode): Mention[] {
  const body = bodyOf(member);
  if (!body) return [];
  return descendants(member, 'TRY', 'INSTANCE_OF', 'MEMBER_SELECT').map((node) => {
    if (node.kind === 'INSTANCE_OF') return { type: testedType(node), scope: body };
    if (node.kind === 'TRY') return { type: caughtType(node), scope: child(node, 'block') ?? node };
    const call = node.parent!;
    const holdsTheCode =
      call.kind === 'METHOD_INVOCATION' &&
      childrenOf(call, 'arguments').some(({ kind }) => DEFERRED_CODE.includes(kind));
    return { type: classOfLiteral(node), scope: holdsTheCode ? call : body };
  });
}

function testedType(test: JavaNode): JavaNode | undefined {
  return descendants(test).findLast(({ role }) => role === 'type');
}

function caughtType(attempt: JavaNode): JavaNode | undefined {
  const type = child(child(child(attempt, 'catches'), 'parameter'), 'type');
  return type?.kind === 'UNION_TYPE' ? type.children[0] : type;
}
