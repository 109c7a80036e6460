import { inspect } from 'node:util';
import type { Message } from '../process/limited-process.js';
import {
  encodeNumber,
  SECOND_EDITION_METHODS,
  type ClassName,
  type Tagged,
  type Value,
} from './vocabulary.js';

/** A request to `create` or `call`. */
export type Request =
  { op: 'create'; class: ClassName } | { op: 'call'; ref: number; method: string; args: Value[] };

type Methods = Record<string, unknown>;

/** The program's side of the protocol, for JavaScript objects: gives the reply to each request. */
export function serve(
  create: (name: ClassName) => unknown,
): (request: Request) => Promise<Message> {
  const objects: Methods[] = [];
  const refs = new Map<unknown, number>();
  let awaited: true | undefined;

  function watch(result: unknown): unknown {
    if (hasMethod(result, 'then')) awaited = true;
    return result;
  }

  function refer(object: Methods): Tagged {
    if (!refs.has(object)) refs.set(object, objects.push(object));
    return { ref: refs.get(object) };
  }

  function decode(value: Value): unknown {
    if (typeof value !== 'object' || value === null) return value;
    return value.ref ? objects[value.ref - 1] : (value.copy ?? Number(value.number));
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
      const object = await watch(create(request.class));
      if (Object(object) !== object) return { fault: `the new ${request.class} is not an object` };
      const isSecond = SECOND_EDITION_METHODS.every((name) => hasMethod(object, name));
      return { result: { ...refer(object as Methods), edition: isSecond ? 2 : undefined } };
    }
    const object = objects[request.ref - 1]!;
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
  if ('code' in thrown && thrown.code === 'breakdown') return { fault: thrown.message };
  return { error: { type: thrown.name, message: thrown.message } };
}
