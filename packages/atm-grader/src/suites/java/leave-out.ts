import type { CompileError } from '../../languages/java/jdk.js';
import { STAND_INS, type Repair } from '../../languages/java/repair.js';
import { blank, type Unit } from '../../languages/java/units.js';
import type { Outcome } from '../outcome.js';
import { findMembers, memberAt, pastBracket } from './members.js';

const MISSING_EXCEPTION = /^(?:[\w$]+\.)*(\p{Lu}[\p{L}\d_$]*(?:Exception|Error))\b/u;
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;

/**
 * Makes a last resort for the compiler's errors. A method that does not compile gets a body that
 * says why, so the tests that reach it are reported and the rest still run.
 */
export function leavingOut(): (unit: Unit, error: CompileError) => Repair | undefined {
  /** Why each field or helper went, which is also why its users go. */
  const removed = new Map<string, Outcome>();

  return ({ code, path }, error) => {
    const lacksClass = /symbol:\s+class /.test(error.message);
    const [written, exception] = MISSING_EXCEPTION.exec(code.slice(error.start)) ?? [];
    if (lacksClass && written) {
      const end = error.start + written.length;
      return { start: error.start, end, text: `${STAND_INS}.${exception!}`, exception };
    }

    const member = memberAt(findMembers(code), error.position);
    if (!member) return undefined;
    const { start, body, end } = member;
    const symbol = /symbol:\s+\w+ ([^\s(]+)/.exec(error.message)?.[1];
    const cause = removed.get(`${path} ${symbol ?? ''}`) ?? describe(error);
    const reason = JSON.stringify(cause.reason);
    const stop = `throw quartet.junit.Bridge.interrupt("${cause.status}", ${reason});`;
    const replace = (from: number, text: string) => ({
      start: from,
      end,
      text: text + blank(code.slice(from, end)),
    });

    const header = withoutAnnotations(code.slice(start, body ?? end));
    if (body !== undefined && error.position >= body) {
      // An initialiser must be able to end normally.
      return replace(body, header.includes('(') ? `{ ${stop} }` : `{ if (true) ${stop} }`);
    }
    const name = header.split(/[(=;]/)[0]!.match(NAME)?.at(-1) ?? '';
    removed.set(`${path} ${name}`, cause);
    const isTest = /@(org\.junit\.)?Test\b/.test(code.slice(start, body ?? start));
    return replace(start, isTest ? ` @org.junit.Test public void ${name}() { ${stop} }` : '');
  };
}

function withoutAnnotations(header: string): string {
  const annotation = /@[\w.]+\s*/.exec(header);
  if (!annotation) return header;
  const end = annotation.index + annotation[0].length;
  const rest = header.slice(header[end] === '(' ? pastBracket(header, end) : end);
  return header.slice(0, annotation.index) + withoutAnnotations(rest);
}

function describe({ code, message: qualified }: CompileError): Outcome {
  const message = qualified.replace(/\b(?:[a-z]\w*\.)+(?=[A-Z])/g, '');
  const outside = (reason: string): Outcome => ({ status: 'outside', reason });

  const symbol = /symbol:\s+\w+ (.+)/.exec(message)?.[1];
  const owner = /location:.* (I?(?:Account|CreditCard|Atm))$/m.exec(message)?.[1];
  if (symbol) return outside(owner ? `${owner}.${symbol}` : symbol);

  const [, kind, name, type] = /^(constructor|method) (\S+) in \w+ (\S+)/.exec(message) ?? [];
  const found = /found:\s+(.+)/.exec(message)?.[1]!.replace('no arguments', '');
  if (code.includes('cant.apply') && /^I?(Account|CreditCard|Atm)$/.test(type ?? '')) {
    return outside(`${kind === 'method' ? `${type!}.` : 'new '}${name!}(${found ?? '…'})`);
  }
  return { status: 'broken', reason: message.split('\n')[0]! };
}
