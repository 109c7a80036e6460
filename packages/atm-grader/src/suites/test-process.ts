import type { Settings } from '../judge/options.js';
import type { SuiteReport } from '../judge/suite-report.js';
import type { Edition } from '../languages/java/interfaces.js';
import { Breakdown, mayBeChance, withSecondChance } from '../process/breakdown.js';
import { GraderError, messageOf } from '../process/error.js';
import { LimitedProcess, type Launch, type Message } from '../process/limited-process.js';
import { LIMITS } from '../process/limits.js';
import { excerpt } from '../protocol/replies.js';
import type { Request } from '../protocol/serve.js';
import { isFailure, type Outcome } from './outcome.js';
import { record, resume } from './recording.js';
import type { Answer, Part, RecordedCall, Recording } from './recording.js';

/** Tests, ready to be run. */
export interface Suite {
  launch: Launch;
  /** What the host is told when it starts. */
  setup: Message;
  language: NonNullable<SuiteReport['language']>;
  edition: Edition;
  notes: string[];
  leftOut: SuiteReport['leftOut'];
  /** What this machine lacks, and may be to blame if a test does not compile. */
  doubt?: GraderError;
}

type Event = (
  | Request
  /** `earlierCalls` of the latest calls were made for this test, before it was named. */
  | { op: 'begin'; test: string; earlierCalls?: number }
  | { op: 'end'; test: string; outcome: Outcome }
  | { op: 'done'; outcome?: Outcome }
) & {
  /** The calls of the forecast that were made since the event before. */
  foreseen?: number;
};

/** What is known of a run before it starts. */
interface Expected {
  /** The calls that one test may make. */
  maxCalls?: number;
  /**
   * The calls that the tests are likely to begin with, and this implementation's answers. The host
   * answers those itself, which spares most messages between the processes.
   */
  forecast?: RecordedCall[];
}

/** A run of a part in one process, as far as it got. */
interface Attempt extends Recording {
  /** Why the process had to go, whether it might not have to again, and the innermost test. */
  cut?: { reason: string; isDoubtful: boolean; test?: string };
}

/** The breakdowns after which the rest of a class or file is given up. */
const MAX_FATAL = 8;
/** Of a test that never ends, these calls are enough to know it again. */
const ENDLESS_CALLS_KEPT = 2000;
const LONGEST_FORECAST = 2000;

/**
 * A suite in a child process. It is the protocol the other way round: the host's replies are the
 * tests' calls, and each next request carries the answer. So the limits hold from call to call.
 */
export class TestProcess {
  /** The edition of the interfaces that the tests are written for, as far as is known. */
  edition: Edition;
  readonly #suite: Suite;
  readonly #settings: Settings;
  #process: LimitedProcess | undefined;
  #groups: string[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  /** Until a test begins, the process is still loading its libraries. */
  #isWarm = false;

  /** Nothing is started until it is needed. */
  constructor(suite: Suite, settings: Settings) {
    this.#suite = suite;
    this.#settings = settings;
    this.edition = suite.edition;
  }

  /** The classes or files that hold tests. */
  async groups(): Promise<string[]> {
    await this.#start();
    return this.#groups;
  }

  /** Runs a part on an implementation, in turn. A test that hangs or exits stops no other. */
  run(part: Part, answer: Answer, expected: Expected = {}): Promise<Recording> {
    const turn = this.#queue.then(() => this.#run(part, answer, expected));
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async #run(part: Part, answer: Answer, expected: Expected): Promise<Recording> {
    const { maxCalls } = expected;
    const whole = emptyRecording();
    for (;;) {
      const remaining = { ...part, skip: [...part.skip, ...whole.fatal] };
      let attempt = await this.#attempt(
        remaining,
        answer,
        whole.fatal[0] ? { maxCalls } : expected,
      );
      // The machine may have paused, so a timeout counts only if a fresh process meets one too.
      if (attempt.cut?.isDoubtful) {
        attempt = await this.#attempt(remaining, resume(attempt.calls, answer), { maxCalls });
      }
      whole.calls = whole.calls.concat(attempt.calls);
      for (const test of attempt.outermost) whole.outermost.add(test);
      for (const [test, outcome] of attempt.outcomes) note(whole, test, outcome);
      if (!attempt.cut) return { ...whole, rest: attempt.rest };

      const { test, reason } = attempt.cut;
      const crash: Outcome = { status: 'crashed', reason, reasonCode: 'stopped' };
      if (test === undefined) return { ...whole, rest: crash };
      whole.fatal.push(test);
      note(whole, test, crash);
      if (test === part.only) return whole;
      if (whole.fatal.length === MAX_FATAL) return { ...whole, rest: crash };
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
    const { launch, setup } = this.#suite;
    const greet = async () => {
      this.stop();
      this.#process = new LimitedProcess(launch);
      this.#isWarm = false;
      const { seed } = this.#settings;
      const { groups } = await this.#process.request({ ...setup, seed }, this.#seconds);
      this.#groups = groups as string[];
      return this.#process;
    };
    try {
      return this.#process ?? (await withSecondChance(greet));
    } catch (error) {
      this.stop();
      if (error instanceof GraderError) throw error;
      throw new GraderError('start-failed', `while starting the tests, ${messageOf(error)}`);
    }
  }

  async #attempt(part: Part, answer: Answer, expected: Expected): Promise<Attempt> {
    const { maxCalls = LIMITS.testCalls } = expected;
    const forecast = (expected.forecast ?? []).slice(0, LONGEST_FORECAST);
    const process = await this.#start();
    const recording = emptyRecording();
    const { calls } = recording;
    const running: string[] = [];
    const cutShort = (reason: string, isDoubtful = false): Attempt => {
      this.stop();
      return { ...recording, cut: { reason, isDoubtful, test: running.at(-1) } };
    };

    const make = async (request: Request) => {
      const call = await record(answer, request);
      calls.push({ ...call, test: running[0] });
      return call.reply;
    };

    let callsAtBegin = 0;
    let message: Message = { ...part, forecast: forecast.map((it) => [it.request, it.reply]) };
    for (;;) {
      let event: Event;
      try {
        event = (await process.request(message, this.#seconds)) as unknown as Event;
      } catch (error) {
        if (!(error instanceof Breakdown)) throw error;
        // The host may have taken calls of the forecast with it that were never heard of.
        return cutShort(`it ${error.what}`, mayBeChance(error) || calls.length < forecast.length);
      }
      const foreseen = forecast.slice(calls.length, calls.length + (event.foreseen ?? 0));
      for (const { request } of foreseen) await make(request);
      message = {};
      if (event.op === 'done') {
        return { ...recording, rest: event.outcome && this.#inOneLine(event.outcome) };
      } else if (event.op === 'begin') {
        this.#isWarm = true;
        running.push(event.test);
        callsAtBegin = calls.length - (event.earlierCalls ?? 0);
        for (const call of calls.slice(callsAtBegin)) call.test = running[0];
      } else if (event.op === 'end') {
        if (running.at(-1) === event.test) running.pop();
        if (running.length === 0) recording.outermost.add(event.test);
        note(recording, event.test, this.#inOneLine(event.outcome));
      } else if (calls.length - callsAtBegin < maxCalls) {
        message = await make(requestOf(event));
      } else {
        calls.splice(callsAtBegin + ENDLESS_CALLS_KEPT);
        return cutShort(`it made more than ${maxCalls} calls`);
      }
    }
  }

  // The scratch folder's name would make a report differ from run to run.
  #inOneLine({ reason, ...outcome }: Outcome): Outcome {
    const { scratch } = this.#suite.launch;
    const text = scratch ? reason?.replaceAll(scratch, '') : reason;
    return { ...outcome, reason: text && excerpt(text.trim().replace(/\s+/g, ' ')) };
  }
}

function emptyRecording(): Recording {
  return { calls: [], outcomes: new Map(), outermost: new Set(), fatal: [] };
}

// A test may end twice, as when its class fails afterwards. The first failure stands.
function note({ outcomes }: Recording, test: string, outcome: Outcome): void {
  const earlier = outcomes.get(test);
  if (!earlier || (earlier.status === 'passed' && isFailure(outcome))) outcomes.set(test, outcome);
}

/** The call alone, with its keys in the order in which every host writes them. */
function requestOf(event: Request): Request {
  if (event.op === 'create') return { op: event.op, class: event.class };
  return { op: event.op, ref: event.ref, method: event.method, args: event.args };
}
