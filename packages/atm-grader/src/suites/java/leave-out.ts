import { LAYERS } from '@x/atm/contract';
import type { CompileError } from '../../languages/java/jdk.js';
import { STAND_INS, type Repair } from '../../languages/java/repair.js';
import { annotationsOf, dottedName, pathTo, type JavaNode } from '../../languages/java/tree.js';
import type { Unit } from '../../languages/java/units.js';
import type { Outcome } from '../outcome.js';
import { MOCK_TYPE } from './mockito.js';
import { bodyOf, membersOf, replace } from './source.js';
import { frameworkOf } from './test-files.js';

const TEST_ANNOTATIONS = { JUnit4: '@org.junit.Test', JUnit5: '@org.junit.jupiter.api.Test' };
const SUPPLIED: string[] = Object.values(LAYERS).flatMap(({ className, interfaceName }) => [
  className,
  interfaceName,
]);

/**
 * Makes a last resort for the compiler's errors. A method that does not compile gets a body that
 * says why, so the tests that reach it are reported and the rest still run.
 */
export function leavingOut(): (unit: Unit, error: CompileError) => Repair | undefined {
  /** Why each field or helper went, which is also why its users go. */
  const removed = new Map<string | undefined, Outcome>([
    [MOCK_TYPE, { ...outside('a mock'), reasonCode: 'mock' }],
  ]);

  return (unit, error) => {
    const missing = findMissingName(unit, error);
    if (missing && isExceptionClass(missing)) {
      return {
        ...replace(unit, missing, `${STAND_INS}.${missing.name!}`),
        exception: missing.name,
      };
    }

    const members = membersOf(unit);
    const member = members.find(
      ({ start, end }) => start <= error.position && error.position < end,
    );
    if (!member) return undefined;
    const cause = removed.get(missing?.name) ?? describe(error);
    const args = JSON.stringify([cause.status, cause.reason, cause.reasonCode]).slice(1, -1);
    const stop = `throw quartet.junit.Bridge.interrupt(${args});`;

    const body = bodyOf(member);
    if (body && error.position >= body.start) {
      if (body !== member) return replace(unit, body, `{ ${stop} }`);
      // An initialiser must be able to end normally.
      const prefix = unit.text.startsWith('static', body.start) ? 'static' : '';
      return replace(unit, body, `${prefix} { if (true) ${stop} }`);
    }
    // The fields of `int a, b;` start at the same place, and go together.
    const declared = members.filter(({ start }) => start === member.start);
    for (const { name } of declared) if (name) removed.set(name, cause);
    const [framework] = annotationsOf(member).flatMap((each) => frameworkOf(unit, each) ?? []);
    const stub =
      framework && `${TEST_ANNOTATIONS[framework]} public void ${member.name!}() { ${stop} }`;
    return replace(unit, { start: member.start, end: declared.at(-1)!.end }, stub);
  };
}

function findMissingName({ tree }: Unit, { code, position }: CompileError): JavaNode | undefined {
  if (!code.startsWith('compiler.err.cant.resolve')) return undefined;
  return pathTo(tree, position).findLast(dottedName);
}

function isExceptionClass({ name, role }: JavaNode): boolean {
  return role !== 'methodSelect' && /^\p{Lu}.*(Exception|Error)$/u.test(name ?? '');
}

function outside(reason: string): Outcome {
  return { status: 'outside', reason };
}

// The compiler's interface gives the types in an error only as part of its text.
function describe({ code, message: qualified }: CompileError): Outcome {
  const message = qualified.replace(/\b(?:[a-z]\w*\.)+(?=[A-Z])/g, '');
  const symbol = /symbol:\s+\w+ (.+)/.exec(message)?.[1];
  const owner = /location:.* (\S+)$/m.exec(message)?.[1] ?? '';
  if (symbol) return outside(SUPPLIED.includes(owner) ? `${owner}.${symbol}` : symbol);

  const [, kind, name, type = ''] = /^(constructor|method) (\S+) in \w+ (\S+)/.exec(message) ?? [];
  if (code.includes('cant.apply') && SUPPLIED.includes(type)) {
    const found = /found:\s+(.+)/.exec(message)?.[1]!.replace('no arguments', '');
    return outside(`${kind === 'method' ? `${type}.` : 'new '}${name!}(${found ?? '…'})`);
  }
  return { status: 'broken', reason: message.split('\n')[0]! };
}
