import assert from 'node:assert';
import * as reference from '@x/atm';
import { LAYERS, methodsOf, type Layer, type Parameter } from '@x/atm/contract';
import type { Edition } from '../../languages/java/interfaces.js';
import type { Message } from '../../process/limited-process.js';
import { encodeNumber, type Tagged } from '../../protocol/vocabulary.js';
import type { Outcome } from '../outcome.js';
import { call } from './channel.js';

/** What the running test has done that bears on its outcome. */
export const noticed: { imposed?: Outcome; exception?: string } = {};

/** What the language and Node look for on any object. */
const PROBES = /^(then|toJSON|href|inspect|nodeType|length|asymmetricMatch|\$\$typeof)$/;
const refs = new WeakMap<object, number>();
/** By their refs, which a new run gives to new objects. */
const objects = new Map<number, object>();
const refusals = new WeakSet<object>();

function noticeOutside(reason: string): void {
  noticed.imposed ??= { status: 'outside', reason };
}

function interrupt(outcome: Outcome): never {
  noticed.imposed ??= outcome;
  throw new Error(outcome.reason);
}

function ask(request: Message): unknown {
  const { result, error, fault } = call(request);
  if (typeof fault === 'string')
    interrupt({ status: 'crashed', reason: fault, reasonCode: 'stopped' });
  if (!error) return result;
  const { type, message } = error as Record<string, string>;
  const refusal = Object.assign(new reference.AtmError('declined', message), { type });
  refusals.add(refusal);
  throw refusal;
}

// A value of the wrong type is as bad as none, and every implementation is spared the difference.
function encode(value: unknown, type: Parameter['type']): unknown {
  if (type === 'amount') return typeof value === 'number' ? encodeNumber(value) : null;
  if (type === 'pin') return typeof value === 'string' ? value : null;
  if (typeof value !== 'object' || value === null) return null;
  if (refs.has(value)) return { ref: refs.get(value) };
  if (!('depositFunds' in value || 'isPinValid' in value)) return null;
  const reason = 'its own implementation of an interface';
  return interrupt({ status: 'outside', reason, reasonCode: 'own-implementation' });
}

function thinClass(layer: Layer, edition: Edition): new () => object {
  const name = LAYERS[layer].className;
  function Thin(this: object, ...args: unknown[]) {
    if (args.length > 0) noticeOutside(`new ${name}(…)`);
    const ref = (ask({ op: 'create', class: name }) as Tagged).ref!;
    refs.set(this, ref);
    objects.set(ref, this);
  }
  for (const { name: method, parameters } of methodsOf(layer, edition)) {
    Reflect.set(Thin.prototype as object, method, function (this: object, ...values: unknown[]) {
      const args = parameters.map(({ type }, at) => encode(values[at], type));
      const result = ask({ op: 'call', ref: refs.get(this), method, args });
      const { number, ref } = Object(result) as Tagged;
      if (ref) return objects.get(ref) ?? null;
      return number ? Number(number) : result;
    });
  }
  const notice = (key: string | symbol) => {
    if (typeof key === 'string' && !(key in Object.prototype) && !PROBES.test(key))
      noticeOutside(`${name}.${key}`);
  };
  // Only what the class lacks gets as far as this.
  const beyond = new Proxy(
    {},
    {
      get: (target, key, self) => (notice(key), Reflect.get(target, key, self) as unknown),
      set: (target, key, value, self) => (notice(key), Reflect.set(target, key, value, self)),
    },
  );
  Object.setPrototypeOf(Thin.prototype, beyond);
  return Object.defineProperty(Thin, 'name', { value: name }) as unknown as new () => object;
}

/** What tests get for `@x/atm`: its three classes, and their factories, speak the protocol. */
export function thinModule(edition: Edition): Record<string, unknown> {
  const exported: Record<string, unknown> = { ...reference };
  for (const [layer, { className, factory }] of Object.entries(LAYERS)) {
    const Thin = thinClass(layer as Layer, edition);
    exported[className] = Thin;
    exported[factory] = () => new Thin();
  }
  return exported;
}

/** A refusal may throw anything, so `throws` and `rejects` take it for the error they expect. */
export function acceptAnyRefusal(): void {
  const { throws, rejects } = assert;
  const loosen = (expected: unknown, thrown: unknown) => {
    const isRefusal = refusals.has(thrown as object);
    if (!isRefusal || expected === Error || ['undefined', 'string'].includes(typeof expected))
      return expected as Error;
    if ((thrown as { type?: string }).type === 'Refusal') return () => false;
    noticed.exception = typeof expected === 'function' ? expected.name : '';
    return () => true;
  };
  const loose = {
    throws(block: () => unknown, expected?: unknown, message?: string) {
      try {
        block();
      } catch (thrown) {
        const rethrow = () => {
          throw thrown;
        };
        throws(rethrow, loosen(expected, thrown));
        return;
      }
      assert.fail(message ?? 'Missing expected exception.');
    },
    async rejects(block: Promise<unknown> | (() => Promise<unknown>), expected?: unknown) {
      const promise = Promise.resolve(typeof block === 'function' ? block() : block);
      const thrown = await promise.catch((error: unknown) => error);
      return rejects(promise, loosen(expected, thrown));
    },
  };
  Object.assign(assert, loose);
  Object.assign(assert.strict, loose);
}
