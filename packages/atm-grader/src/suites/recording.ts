import type { Message } from '../process/limited-process.js';
import type { Request } from '../protocol/serve.js';
import type { Outcome } from './outcome.js';

/** Tests that run together: a class or file, less those to `skip`, or `only` one of its tests. */
export interface Part {
  group: string;
  only?: string;
  skip: string[];
}

/** An implementation's side of the protocol. */
export type Answer = (request: Request) => Promise<Message>;

/** One call, and its answer. */
export interface RecordedCall {
  request: Request;
  reply: Message;
  /** Both, as text that is the same whenever they are. */
  transcript: string;
  /** The outermost test that was running, if any. */
  test?: string;
}

/** All that happened in one run of a part. */
export interface Recording {
  calls: RecordedCall[];
  outcomes: Map<string, Outcome>;
  /** The tests that are not subtests. */
  outermost: Set<string>;
  /** The tests that took the process down with them. */
  fatal: string[];
  /** What befell the tests that have no outcome. */
  rest?: Outcome;
}

/** A part, the tests whose outcome it decides, and what they are known to do. */
export interface RecordedPart {
  part: Part;
  tests: string[];
  recordings: Recording[];
  /** Whether its calls differ from run to run, so that no recording foretells the next. */
  varies: boolean;
}

/** How a test ended in a run. */
export function outcomeIn({ outcomes, rest }: Recording, test: string): Outcome {
  // A parameterized method whose set-up fails ends under its own name, without the `[1]`.
  const own = outcomes.get(test) ?? outcomes.get(test.replace(/\[\d+\]$/, ''));
  return own ?? rest ?? { status: 'skipped', reason: 'it was not reached' };
}

/** Makes a call, and records it. */
export async function record(answer: Answer, request: Request): Promise<RecordedCall> {
  return toCall(request, await answer(request));
}

function toCall(request: Request, reply: Message): RecordedCall {
  return { request, reply, transcript: JSON.stringify([request, reply]) };
}

/**
 * Looks for a recording in which every call got the answer that this implementation gives. Tests
 * see nothing but answers, so they would do just the same again, and need not be run.
 * @returns that recording, if there is one, and the calls that were made to find out
 */
export async function replay(
  recordings: Recording[],
  answer: Answer,
): Promise<{ match?: Recording; made: RecordedCall[] }> {
  const made: RecordedCall[] = [];
  const beginsAlike = ({ calls }: Recording) =>
    made.findLast(({ transcript }, at) => calls[at]?.transcript !== transcript) === undefined;
  for (let match = recordings[0]; match;) {
    const expected = match.calls[made.length];
    if (!expected) return { match, made };
    const reply = await answer(expected.request);
    // Most answers are the same number or boolean again, which needs no new transcript.
    const isSame = reply.result !== undefined && reply.result === expected.reply.result;
    const call = isSame ? expected : toCall(expected.request, reply);
    made.push(call);
    if (call.transcript !== expected.transcript) match = recordings.find(beginsAlike);
  }
  return { made };
}

/** For tests that start again: the calls that the implementation has had are not made twice. */
export function resume(made: RecordedCall[], answer: Answer): Answer {
  let at = 0;
  return (request) => {
    const call = made[at++];
    if (call && JSON.stringify(call.request) === JSON.stringify(request)) {
      return Promise.resolve(call.reply);
    }
    at = made.length;
    return answer(request);
  };
}

/** Calls as text, a line each. */
export function transcribe(calls: RecordedCall[]): string {
  return calls.map(({ transcript }) => transcript).join('\n');
}
