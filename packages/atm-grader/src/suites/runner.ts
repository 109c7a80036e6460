import { GraderError, messageOf } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import type { Settings } from '../judge/options.js';
import { LimitedProcess, type Message } from '../process/limited-process.js';
import { excerpt } from '../protocol/replies.js';
import type { Request } from '../protocol/serve.js';
import { isFailure, type Outcome } from './outcome.js';
import { transcribe } from './replay.js';
import type { Suite } from './suite.js';

/** Tests that run together: a class or file, less those to `skip`, or `only` one of its tests. */
export interface Part {
  group: string;
  only?: string;
  skip: string[];
}

/** An implementation's side of the protocol. */
export type Answer = (request: Request) => Promise<Message>;

/** One call, and its answer. `test` is the outermost test that was running, if any. */
export interface Step {
  request: Request;
  transcript: string;
  test?: string;
}

/** All that happened in one run of a part. */
export interface Recording {
  steps: Step[];
  outcomes: Map<string, Outcome>;
  /** The tests that are not subtests. */
  outermost: Set<string>;
  /** The tests that took the process down with them. */
  fatal: string[];
  /** What befell the tests that have no outcome. */
  rest?: Outcome;
}

type Event =
  | Request
  | { op: 'begin'; test: string }
  | { op: 'end'; test: string; outcome: Outcome }
  | { op: 'done'; outcome?: Outcome };

/** The breakdowns after which the rest of a class or file is given up. */
const MAX_FATAL = 8;
/** Of a test that never ends, these calls are enough to know it again. */
const ENDLESS_STEPS_KEPT = 2000;

/**
 * A suite in a child process. It is the protocol the other way round: the host's replies are the
 * tests' calls, and each next request carries the answer. So the limits hold from call to call.
 */
export class Runner {
  readonly #suite: Suite;
  readonly #settings: Settings;
  #process: LimitedProcess | undefined;
  #groups: string[] = [];
  /** Until a test begins, the process is still loading its libraries. */
  #isWarm = false;

  constructor(suite: Suite, settings: Settings) {
    this.#suite = suite;
    this.#settings = settings;
  }

  /** The classes or files that hold tests. */
  async groups(): Promise<string[]> {
    await this.#start();
    return this.#groups;
  }

  /** Runs a part on an implementation. A test that hangs or exits stops no other. */
  async run(part: Part, answer: Answer, maxCalls: number = LIMITS.testCalls): Promise<Recording> {
    const recording: Recording = {
      steps: [],
      outcomes: new Map(),
      outermost: new Set(),
      fatal: [],
    };
    for (;;) {
      const process = await this.#start();
      const running: string[] = [];
      try {
        const skip = [...part.skip, ...recording.fatal];
        await this.#converse(process, { ...part, skip }, { answer, maxCalls, recording, running });
        return recording;
      } catch (breakdown) {
        this.stop();
        const reason = messageOf(breakdown).replace('the program', 'it');
        const test = running.at(-1);
        if (test !== undefined) {
          recording.fatal.push(test);
          note(recording, test, { status: 'crashed', reason });
        }
        if (test !== undefined && test === part.only) return recording;
        if (test === undefined || recording.fatal.length === MAX_FATAL)
          return { ...recording, rest: { status: 'crashed', reason } };
      }
    }
  }

  /** Ends the process. The next run starts another. */
  stop(): void {
    this.#process?.stop();
    this.#process = undefined;
  }

  get #seconds(): number {
    const { timeout } = this.#settings;
    return this.#isWarm ? timeout : Math.max(timeout, LIMITS.startSeconds);
  }

  async #start(): Promise<LimitedProcess> {
    if (this.#process) return this.#process;
    const { launch, setup } = this.#suite;
    const process = (this.#process = new LimitedProcess(launch));
    this.#isWarm = false;
    try {
      const greeting = await process.request(
        { ...setup, seed: this.#settings.seed },
        this.#seconds,
      );
      this.#groups = greeting.groups as string[];
      return process;
    } catch (error) {
      throw new GraderError('start-failed', `while starting the tests, ${messageOf(error)}`);
    }
  }

  async #converse(
    process: LimitedProcess,
    part: Part,
    state: { answer: Answer; maxCalls: number; recording: Recording; running: string[] },
  ): Promise<void> {
    const { answer, maxCalls, recording, running } = state;
    const { steps } = recording;
    let stepsAtBegin = steps.length;
    let message: Message = { ...part };
    for (;;) {
      const event = (await process.request(message, this.#seconds)) as unknown as Event;
      message = {};
      if (event.op === 'done') {
        recording.rest = event.outcome;
        return;
      } else if (event.op === 'begin') {
        this.#isWarm = true;
        stepsAtBegin = steps.length;
        running.push(event.test);
      } else if (event.op === 'end') {
        if (running.at(-1) === event.test) running.pop();
        if (running.length === 0) recording.outermost.add(event.test);
        note(recording, event.test, event.outcome);
      } else if (steps.length - stepsAtBegin < maxCalls) {
        const request = withoutId(event);
        message = await answer(request);
        steps.push({ request, transcript: transcribe(request, message), test: running[0] });
      } else {
        steps.splice(stepsAtBegin + ENDLESS_STEPS_KEPT);
        throw new Error(`it made more than ${maxCalls} calls`);
      }
    }
  }
}

// A test may end twice, as when its class fails afterwards. The first failure stands.
function note({ outcomes }: Recording, test: string, outcome: Outcome): void {
  const earlier = outcomes.get(test);
  if (earlier && (earlier.status !== 'passed' || !isFailure(outcome))) return;
  const reason = outcome.reason && excerpt(outcome.reason.trim().replace(/\s+/g, ' '));
  outcomes.set(test, { ...outcome, reason });
}

function withoutId({ id: _id, ...request }: Request & { id?: number }): Request {
  return request;
}
