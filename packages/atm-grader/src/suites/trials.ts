import { basename } from 'node:path';
import type { Choices } from '@x/atm/mutants';
import { GraderError } from '../process/error.js';
import type { Edition } from '../languages/java/interfaces.js';
import { LIMITS } from '../process/limits.js';
import { serveModel, type Model } from './model.js';
import { isSubtest, type Outcome } from './outcome.js';
import { replay } from './replay.js';
import type { Part, Recording, Runner } from './runner.js';
import { LANDMARKS } from './variants.js';

/** A part, and what is known of it. */
interface History {
  part: Part;
  recordings: Recording[];
  byModel: Map<string, Recording>;
}

const NOT_REACHED: Outcome = { status: 'skipped', reason: 'it was not reached' };
const NO_CALLS =
  'No test made an Account, a CreditCard or an Atm. In JavaScript they must come from @x/atm.';
/** How often a test is repeated to see that it is stable, and how often if its calls vary. */
const REPEATS = { steady: 2, random: 10 };

/** Says how any test ends on any model, and runs as little as it can to find out. */
export class Trials {
  /** What kept a class or file from being run, or from being of use. */
  readonly problems: string[] = [];
  readonly #runner: Runner;
  readonly #edition: Edition;
  readonly #seconds: number;
  readonly #started = performance.now();
  readonly #historyOf = new Map<string, History>();

  /** `seconds` is the time for all the trials. */
  constructor(runner: Runner, edition: Edition, seconds: number) {
    this.#runner = runner;
    this.#edition = edition;
    this.#seconds = seconds;
  }

  /** The names of the tests seen so far. A subtest may show only on some variants. */
  get tests(): string[] {
    return [...this.#historyOf.keys()];
  }

  /** Finds the tests, and which of them can be run by themselves. */
  async discover(): Promise<void> {
    let calls = 0;
    for (const group of await this.#runner.groups()) {
      const whole = { group, skip: [] };
      let recording!: Recording;
      let model!: Model;
      for (const choices of LANDMARKS) {
        model = { choices };
        recording = await this.#run(whole, model);
        if (recording.outcomes.size > 0 || !recording.rest?.reason?.includes('threw')) break;
      }
      if (recording.rest) this.problems.push(describeProblem(group, recording, recording.rest));
      calls += recording.steps.length;
      await this.#divide(group, recording, model);
    }
    if (calls === 0 && this.#historyOf.size > 0) this.problems.push(NO_CALLS);
  }

  /** How a test ends on a model. */
  async outcome(test: string, model: Model): Promise<Outcome> {
    const { outcomes, rest } = await this.#recording(this.#historyOf.get(test)!, model);
    return outcomes.get(test) ?? rest ?? NOT_REACHED;
  }

  /** A test's calls and their answers, a line each. */
  async courseOf(test: string, choices: Choices): Promise<string> {
    const { steps } = await this.#recording(this.#historyOf.get(test)!, { choices });
    const own = steps.filter((step) => step.test === test);
    return (own.length > 0 ? own : steps).map(({ transcript }) => transcript).join('\n');
  }

  /** Of tests that pass on a variant, those that do not do so every time. */
  async findUnstable(tests: string[], choices: Choices): Promise<Set<string>> {
    const unstable = new Set<string>();
    const calls = ({ steps }: Recording) => steps.map(({ transcript }) => transcript).join();
    for (const history of new Set(tests.map((test) => this.#historyOf.get(test)!))) {
      const first = await this.#recording(history, { choices });
      const own = tests.filter((test) => this.#historyOf.get(test) === history);
      for (let done = 0, repeats = REPEATS.steady; done < repeats; done++) {
        const again = await this.#run(history.part, { choices });
        if (calls(again) !== calls(first)) repeats = REPEATS.random;
        for (const test of own) {
          if (again.outcomes.get(test)?.status !== 'passed') unstable.add(test);
        }
      }
    }
    return unstable;
  }

  // Tests that share objects, or end otherwise when alone, are always run together and in order.
  async #divide(group: string, together: Recording, model: Model): Promise<void> {
    const { steps, outermost, outcomes } = together;
    // A test that hangs is set apart even so, or it would cost its time again on every mutant.
    const fatal = together.fatal.filter(
      (test) => ![...outermost].some((outer) => isSubtest(test, outer)),
    );
    const alone = (only: string) =>
      newHistory({ group, only, skip: together.fatal.filter((test) => test !== only) });
    const endless = together.fatal.filter((test) => !fatal.includes(test));
    const singles = [...outermost].map(alone);

    let areIndependent = steps.every(({ test }) => test !== undefined);
    for (const single of singles) {
      if (!areIndependent) break;
      const only = single.part.only!;
      const recording = await this.#recording(single, model);
      const calls = steps.filter(({ test }) => test === only).length;
      areIndependent =
        recording.outcomes.get(only)?.status === outcomes.get(only)!.status &&
        (together.fatal.length > 0 || recording.steps.length === calls);
    }
    if (!areIndependent) {
      const shared = newHistory({ group, skip: together.fatal });
      for (const test of outcomes.keys()) this.#historyOf.set(test, shared);
    }
    for (const test of fatal) this.#historyOf.set(test, alone(test));
    // A subtest cannot be run without the others, so the end that it came to once has to stand.
    for (const test of endless) {
      this.#historyOf.set(test, { ...alone(test), recordings: [{ ...together, steps: [] }] });
    }
  }

  async #recording(history: History, model: Model): Promise<Recording> {
    const { part, recordings, byModel } = history;
    const key = [model.mutant, model.hasOwnException, Object.values(model.choices)].join();
    let recording = byModel.get(key) ?? (await replay(recordings, this.#serve(model)));
    if (!recording) {
      // A loop that a mutant makes endless is cut short soon after its usual length.
      const usual = Math.max(
        ...recordings.map(({ steps, fatal }) => (fatal[0] ? 0 : steps.length)),
      );
      const maxCalls = model.mutant ? Math.min(1000 + 10 * usual, LIMITS.testCalls) : undefined;
      recording = await this.#run(part, model, maxCalls);
      recordings.push(recording);
      for (const test of model.mutant ? [] : recording.outcomes.keys()) {
        if (!this.#historyOf.has(test)) this.#historyOf.set(test, history);
      }
    }
    byModel.set(key, recording);
    return recording;
  }

  #run(part: Part, model: Model, maxCalls?: number): Promise<Recording> {
    if (performance.now() - this.#started > this.#seconds * 1000) {
      throw new GraderError('limit-exceeded', `the tests used up their ${this.#seconds} s in all`);
    }
    return this.#runner.run(part, this.#serve(model), maxCalls);
  }

  #serve(model: Model) {
    return serveModel(model, this.#edition);
  }
}

function newHistory(part: Part): History {
  return { part, recordings: [], byModel: new Map() };
}

function describeProblem(group: string, { outcomes }: Recording, { status, reason }: Outcome) {
  const cause = status === 'outside' ? `it uses ${reason!}, outside the interfaces` : reason!;
  return `${basename(group)} ${outcomes.size > 0 ? 'was cut short' : 'cannot be run'}: ${cause}`;
}
