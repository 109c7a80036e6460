import * as v from 'valibot';
import { GraderError } from '../process/error.js';
import type { Message } from '../process/breakdown.js';
import { PROTOCOL_VERSION } from './vocabulary.js';

const MAX_TEXT_LENGTH = 300;

const Names = v.optional(v.record(v.string(), v.string()));

const Greeting = v.object({
  protocol: v.number(),
  language: v.optional(v.string()),
  copies: v.optional(v.boolean()),
  factories: v.optional(v.boolean()),
  resets: v.optional(v.boolean()),
  classNames: Names,
  typeNames: Names,
  methodNames: Names,
  extraMethods: v.optional(v.array(v.string()), []),
  extraFields: v.optional(v.array(v.string()), []),
  changedSignatures: v.optional(v.array(v.string()), []),
  notes: v.optional(v.array(v.string()), []),
});

/** What a program says about itself. */
export type Greeting = v.InferOutput<typeof Greeting>;

/** Reads the reply to `hello`. */
export function readGreeting(reply: Message): Greeting {
  if (typeof reply.fault === 'string') throw new GraderError('start-failed', reply.fault);
  const greeting = v.safeParse(Greeting, reply.result);
  if (!greeting.success) {
    throw new GraderError(
      'start-failed',
      `the reply to hello must hold "result": {"protocol": ${PROTOCOL_VERSION}}, but it is ${excerpt(reply)}`,
    );
  }
  if (greeting.output.protocol !== PROTOCOL_VERSION) {
    throw new GraderError(
      'unsupported-version',
      `the program speaks protocol ${greeting.output.protocol}, and this grader ${PROTOCOL_VERSION}`,
    );
  }
  return greeting.output;
}

/** Gives a reply's result, or throws what the program threw. */
export function readResult({ result, error, fault, fatal }: Message): unknown {
  if (fault !== undefined && fault !== null) throw failedCall(excerpt(fault), fatal === true);
  if (error === undefined || error === null) return result;
  const { type = 'Error', message = '' } = (
    typeof error === 'object' ? error : { message: error }
  ) as Message;
  throw Object.assign(new Error(excerpt(message ?? '')), { name: excerpt(type) });
}

/** The error of a call that could not be made or finished, which is no refusal. */
export function failedCall(message: string, isFatal = false): Error {
  return Object.assign(new Error(message), { code: 'breakdown', isFatal });
}

/** A program's text or value, cut to a length that a report can show. */
export function excerpt(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? null);
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}
