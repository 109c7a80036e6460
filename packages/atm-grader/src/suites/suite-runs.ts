import { basename } from 'node:path';
import type { Choices } from '@x/atm/mutants';
import type { Settings } from '../judge/options.js';
import type { SuiteReport } from '../judge/suite-report.js';
import type { Edition } from '../languages/java/interfaces.js';
import { GraderError } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import { serveBuiltIn, type BuiltIn } from './built-in.js';
import { isSubtest, type Outcome } from './outcome.js';
import {
  outcomeIn,
  replay,
  transcribe,
  type Part,
  type RecordedCall,
  type RecordedPart,
  type Recording,
} from './recording.js';
import type { TestProcess } from './test-process.js';
import { Variants } from './variants.js';

/** A part, with its runs so far. */
interface History extends Omit<RecordedPart, 'tests'> {
  byBuiltIn: Map<string, Recording>;
}

const NO_CALLS =
  'No test made an Account, a CreditCard or an Atm. In JavaScript they must come from @x/atm.';

/** Says how any test ends on any variant or mutant, and runs as little as it can to find out. */
export class SuiteRuns {
  /** What kept a class or file from being run, or from being of use. */
  readonly notes: string[] = [];
  readonly leftOut: SuiteReport['leftOut'] = [];
  readonly variants: Variants;
  readonly #process: TestProcess;
  readonly #settings: Settings;
  readonly #started = performance.now();
  readonly #historyOf = new Map<string, History>();
  readonly #called = new Set<string>();

  constructor(process: TestProcess, settings: Settings) {
    this.#process = process;
    this.#settings = settings;
    this.variants = new Variants(settings.assignment);
  }

  /** The edition of the implementations that the tests are run on. */
  get edition(): Edition {
    return this.#process.edition;
  }

  /** The names of the tests seen so far. A subtest may show only on some variants. */
  get tests(): string[] {
    // A parameterized method stands for its invocations only until they have been seen.
    return [...this.#historyOf.keys()].filter((test) => !this.#historyOf.has(`${test}[1]`));
  }

  /** Finds the tests, and which of them can be run by themselves. */
  async discover(): Promise<void> {
    let calls = 0;
    for (const group of await this.#process.groups()) {
      let recording!: Recording;
      let choices!: Choices;
      // A file that makes calls as it loads may get as far as its tests on some variants only.
      for (choices of this.variants.distant) {
        recording = await this.#run(newHistory({ group, skip: [] }), { choices });
        if (recording.outcomes.size > 0 || !recording.calls.some(({ reply }) => reply.error)) break;
      }
      if (recording.rest) {
        this.notes.push(describeProblem(group, recording, recording.rest));
        const { reason = '', reasonCode } = recording.rest;
        this.leftOut.push({ file: basename(group), reason, ...(reasonCode && { reasonCode }) });
      }
      calls += recording.calls.length;
      await this.#divide(group, recording, { choices });
    }
    if (calls === 0 && this.#historyOf.size > 0) this.notes.push(NO_CALLS);
  }

  /** How a test ends on a variant or a mutant. */
  async outcome(test: string, builtIn: BuiltIn): Promise<Outcome> {
    return outcomeIn(await this.#recording(this.#historyOf.get(test)!, builtIn), test);
  }

  /** A test's calls and their answers, a line each. */
  async transcriptOf(test: string, choices: Choices): Promise<string> {
    const { calls } = await this.#recording(this.#historyOf.get(test)!, { choices });
    const own = calls.filter((call) => call.test === test);
    return transcribe(own.length > 0 ? own : calls);
  }

  /** Really runs a test again, with those that it is run together with. */
  async repeat(test: string, builtIn: BuiltIn): Promise<Recording> {
    const history = this.#historyOf.get(test)!;
    const first = await this.#recording(history, builtIn);
    const again = await this.#run(history, builtIn, first.fatal[0] ? [] : first.calls);
    if (!builtIn.mutant) history.varies ||= transcribe(again.calls) !== transcribe(first.calls);
    return again;
  }

  /** Whether a test has made other calls when it was repeated. */
  varies(test: string): boolean {
    return this.#historyOf.get(test)!.varies;
  }

  /** Whether any run so far has called one of these methods. */
  hasCalled(methods: string[]): boolean {
    return methods.some((method) => this.#called.has(method));
  }

  /** What it takes to run these tests on another implementation. */
  partsFor(tests: string[]): RecordedPart[] {
    return [...this.#byHistory(tests)].map(([history, own]) => ({
      part: history.part,
      tests: own,
      recordings: history.recordings.filter(({ fatal }) => fatal.length === 0),
      varies: history.varies,
    }));
  }

  #byHistory(tests: string[]): Map<History, string[]> {
    const groups = new Map<History, string[]>();
    for (const test of tests) {
      const history = this.#historyOf.get(test)!;
      if (!groups.get(history)?.push(test)) groups.set(history, [test]);
    }
    return groups;
  }

  // Tests that share objects, or end otherwise when alone, are always run together and in order.
  async #divide(group: string, together: Recording, builtIn: BuiltIn): Promise<void> {
    const { calls, outermost, outcomes } = together;
    // A test that hangs is set apart even so, or it would cost its time again on every mutant.
    const fatal = together.fatal.filter(
      (test) => ![...outermost].some((outer) => isSubtest(test, outer)),
    );
    const alone = (only: string) =>
      newHistory({ group, only, skip: together.fatal.filter((test) => test !== only) });
    const endless = together.fatal.filter((test) => !fatal.includes(test));

    let areIndependent = calls.every(({ test }) => test !== undefined);
    for (const only of outermost) {
      if (!areIndependent) break;
      const recording = await this.#recording(alone(only), builtIn);
      const ownCalls = calls.filter(({ test }) => test === only).length;
      areIndependent =
        recording.outcomes.get(only)?.status === outcomes.get(only)!.status &&
        (together.fatal.length > 0 || recording.calls.length === ownCalls);
    }
    if (!areIndependent) {
      const shared = newHistory({ group, skip: together.fatal });
      for (const test of outcomes.keys()) this.#historyOf.set(test, shared);
    }
    for (const test of fatal) this.#historyOf.set(test, alone(test));
    // A subtest cannot be run without the others, so the end that it came to once has to stand.
    for (const test of endless) {
      this.#historyOf.set(test, { ...alone(test), recordings: [{ ...together, calls: [] }] });
    }
  }

  async #recording(history: History, builtIn: BuiltIn): Promise<Recording> {
    const { recordings, byBuiltIn } = history;
    const { mutant, hasOwnException, choices } = builtIn;
    const key = [mutant, hasOwnException, Object.values(choices)].join();
    const known = byBuiltIn.get(key);
    if (known) return known;
    const { match, made } = await replay(recordings, this.#serve(builtIn));
    const recording = match ?? (await this.#run(history, builtIn, made));
    if (!match) {
      recordings.push(recording);
      for (const test of mutant ? [] : recording.outcomes.keys()) {
        if (!this.#historyOf.has(test)) this.#historyOf.set(test, history);
      }
    }
    byBuiltIn.set(key, recording);
    return recording;
  }

  async #run(
    { part, recordings }: History,
    builtIn: BuiltIn,
    forecast?: RecordedCall[],
  ): Promise<Recording> {
    const seconds = this.#settings.timeout * LIMITS.suiteTimeouts;
    if (performance.now() - this.#started > seconds * 1000) {
      throw new GraderError('limit-exceeded', `the tests used up their ${seconds} s in all`);
    }
    // A loop that a mutant makes endless is cut short soon after its usual length.
    const usual = Math.max(...recordings.map(({ calls, fatal }) => (fatal[0] ? 0 : calls.length)));
    const maxCalls = builtIn.mutant ? Math.min(1000 + 10 * usual, LIMITS.testCalls) : undefined;
    const recording = await this.#process.run(part, this.#serve(builtIn), { maxCalls, forecast });
    for (const { request } of recording.calls) {
      if (request.op === 'call') this.#called.add(request.method);
    }
    return recording;
  }

  #serve(builtIn: BuiltIn) {
    return serveBuiltIn(builtIn, this.edition, this.#settings.assignment);
  }
}

function newHistory(part: Part): History {
  return { part, recordings: [], varies: false, byBuiltIn: new Map() };
}

function describeProblem(group: string, { outcomes }: Recording, { status, reason }: Outcome) {
  const cause = status === 'outside' ? `it uses ${reason!}, outside the interfaces` : reason!;
  return `${basename(group)} ${outcomes.size > 0 ? 'was cut short' : 'cannot be run'}: ${cause}`;
}
