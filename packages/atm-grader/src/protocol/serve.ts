import { inspect } from 'node:util';
import type { Message } from '../process/breakdown.js';
import {
  encodeNumber,
  methodNames,
  type ClassName,
  type Tagged,
  type Value,
} from './vocabulary.js';

/** A request to `create` or `call`. */
export type Request =
  | { op: 'create'; class: ClassName; forget?: boolean }
  | { op: 'call'; ref: number; method: string; args: Value[] };

type Methods = Record<string, unknown>;

const SECOND_EDITION_METHODS = methodNames('CreditCard', 2).filter(
  (name) => !methodNames('CreditCard', 1).includes(name),
);

/** The program's side of the protocol, for JavaScript objects: gives the reply to each request. */
export function serve(
  create: (name: ClassName) => unknown,
  onPromise?: () => void,
): (request: Request) => Promise<Message> {
  const objects = new Map<number, Methods>();
  const refs = new Map<unknown, number>();
  let lastRef = 0;
  let awaited: true | undefined;

  function watch(result: unknown): unknown {
    if (hasMethod(result, 'then')) {
      awaited = true;
      onPromise?.();
    }
    return result;
  }

  function refer(object: Methods): Tagged {
    if (!refs.has(object)) {
      refs.set(object, ++lastRef);
      objects.set(lastRef, object);
    }
    return { ref: refs.get(object) };
  }

  function decode(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value;
    return value.ref ? objects.get(value.ref) : (value.copy ?? Number(value.number));
  }

  function encode(value: unknown): Value | undefined {
    if (typeof value === 'number') return encodeNumber(value);
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    if (value === undefined || value === null) return value;
    if (refs.has(value) || hasMethod(value, 'accountStatus')) return refer(value as Methods);
    return {};
  }

  async function answer(request: Request): Promise<Message> {
    if (request.op === 'create') {
      if (request.forget) {
        objects.clear();
        refs.clear();
      }
      const object = await watch(create(request.class));
      if (Object(object) !== object) return { fault: `the new ${request.class} is not an object` };
      const isSecond = SECOND_EDITION_METHODS.every((name) => hasMethod(object, name));
      return { result: { ...refer(object as Methods), edition: isSecond ? 2 : undefined } };
    }
    const object = objects.get(request.ref)!;
    const method = object[request.method];
    if (typeof method !== 'function') return { fault: `there is no method ${request.method}` };
    return { result: encode(await watch(method.apply(object, request.args.map(decode)))) };
  }

  return async (request) => ({ ...(await answer(request).catch(describeThrow)), awaited });
}

function hasMethod(value: unknown, name: string): boolean {
  return typeof (Object(value) as Methods)[name] === 'function';
}

function describeThrow(thrown: unknown): Message {
  if (!(thrown instanceof Error)) return { error: { type: 'Error', message: inspect(thrown) } };
  if (thrown instanceof RangeError && thrown.message.includes('call stack')) {
    return { fault: 'the program overflowed its stack' };
  }
  // The object may itself be in another process, which has hung or crashed.
  const { code, isFatal } = thrown as { code?: unknown; isFatal?: boolean };
  if (code === 'breakdown') return { fault: thrown.message, ...(isFatal && { fatal: true }) };
  return { error: { type: thrown.name, message: thrown.message } };
}
