import { termsOf, type Assignment } from '@x/atm/contract';
import type { Edition } from '../languages/java/interfaces.js';
import { GraderError } from '../process/error.js';
import type { Message } from '../process/limited-process.js';
import type { Remote } from '../protocol/remote.js';
import { serve } from '../protocol/serve.js';
import { create } from './built-in.js';
import type { Outcome } from './outcome.js';
import { outcomeIn, replay, resume, type Answer, type RecordedPart } from './recording.js';
import type { TestProcess } from './test-process.js';

interface Options {
  assignment?: Assignment;
  /** The hangs and crashes after which the program fails the rest of the tests at once. */
  maxBreakdowns?: number;
}

/** Whether a program's card is of the first edition. One that cannot be made is of neither. */
export async function hasFirstEditionCard({ factories }: Remote): Promise<boolean> {
  const card = await Promise.resolve(factories.createCard()).catch(() => undefined);
  return card !== undefined && !('init' in card);
}

/**
 * Runs tests on a submission's program, and gives the outcome of each. A test is really run only
 * if the program answers otherwise than every implementation before it.
 * @throws if the program was too slow on this machine to be judged
 */
export async function runOnSubmission(
  process: TestProcess,
  parts: RecordedPart[],
  remote: Remote,
  { assignment, maxBreakdowns = Infinity }: Options,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const breakdowns: Message[] = [];
  const { defaultPin } = termsOf(assignment);
  for (const { part, tests, recordings, varies } of parts) {
    remote.release();
    const answer = givingUp(
      serveRemote(remote, process.edition, defaultPin),
      breakdowns,
      maxBreakdowns,
    );
    const { match, made } = await replay(varies ? [] : recordings, answer);
    const recording = match ?? (await process.run(part, resume(made, answer), { forecast: made }));
    if (!match && !varies && recording.fatal.length === 0) recordings.push(recording);
    for (const test of tests) outcomes.set(test, outcomeIn(recording, test));
  }
  const { failure } = remote;
  if (failure) {
    throw failure instanceof GraderError
      ? failure
      : new GraderError('limit-exceeded', failure.message);
  }
  return outcomes;
}

function serveRemote({ factories }: Remote, edition: Edition, defaultPin: string): Answer {
  return serve(async (name) => {
    const made = (await create(factories, name)) as { init?(...pins: string[]): Promise<void> };
    // Tests of the first edition take a new card to be ready for use.
    if (edition === 1) await made.init?.(defaultPin, defaultPin);
    return made;
  });
}

function givingUp(answer: Answer, breakdowns: Message[], max: number): Answer {
  return async (request) => {
    if (breakdowns.length >= max) return breakdowns[0]!;
    // Whether a call was awaited is nothing to a test, and would keep a recording from matching.
    const reply: Message = { ...(await answer(request)), awaited: undefined };
    if (reply.fatal) breakdowns.push(reply);
    return reply;
  };
}
