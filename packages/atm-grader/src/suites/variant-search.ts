import type { Choices } from '@x/atm/mutants';
import { isFailure } from './outcome.js';
import type { SuiteRuns } from './suite-runs.js';
import { approach } from './variants.js';

/** The different transcripts of a test that are followed up before it is called wrong. */
const MAX_TRANSCRIPTS = 40;

/** Finds correct variants on which tests pass. There are too many to try them all. */
export class VariantSearch {
  readonly #runs: SuiteRuns;
  readonly #found = new Map<string, Choices | undefined>();

  constructor(runs: SuiteRuns) {
    this.#runs = runs;
  }

  /** The variant on which most tests pass. Of equals, it takes the plainest. */
  async findBest(): Promise<Choices> {
    const { plain } = this.#runs.variants;
    const best = await this.#improve(plain);
    const most = await this.#countPasses(best);
    return approach(best, plain, async (one) => (await this.#countPasses(one)) >= most);
  }

  /** A variant on which a test passes, if there is one, as like the given one as can be. */
  async findPassing(test: string, near: Choices): Promise<Choices | undefined> {
    if (!this.#found.has(test)) this.#found.set(test, await this.#search([test], near));
    const found = this.#found.get(test);
    return found && approach(found, near, (nearer) => this.#allPass([test], nearer));
  }

  async #improve(choices: Choices): Promise<Choices> {
    const { tests, variants } = this.#runs;
    // A failing test shows the way past choices that help only when they change together.
    const passing = new Map<string, Choices>();
    for (const test of tests) {
      const fails = isFailure(await this.#runs.outcome(test, { choices }));
      const found = fails && (await this.findPassing(test, choices));
      if (found) passing.set(test, found);
    }
    if (passing.size === 0) return choices;

    let [best, most] = [choices, await this.#countPasses(choices)];
    const consider = async (candidate: Choices) => {
      const passes = await this.#countPasses(candidate);
      if (passes > most) [best, most] = [candidate, passes];
    };
    for (const one of [...variants.neighboursOf(choices), ...passing.values(), ...variants.distant])
      await consider(one);
    for (const [test, found] of passing) {
      if (best === choices) await consider(await this.#regain(found, [test], choices));
    }
    return best === choices ? choices : this.#improve(best);
  }

  /** Keeps the `kept` tests passing, and adds one by one those that passed `before`. */
  async #regain(choices: Choices, kept: string[], before: Choices): Promise<Choices> {
    for (const test of this.#runs.tests) {
      if (!(await this.#allPass([test], before)) || (await this.#allPass([test], choices)))
        continue;
      const wanted = [test, ...kept];
      const found = await this.#search(wanted, choices);
      if (!found) break;
      const next = await approach(found, before, (nearer) => this.#allPass(wanted, nearer));
      return this.#regain(next, wanted, before);
    }
    return choices;
  }

  /**
   * Searches outwards, going on only from variants on which the tests did something new. It counts
   * as new again after they have got further, since a setback may then be all that is left to mend.
   */
  async #search(tests: string[], near: Choices): Promise<Choices | undefined> {
    const { variants } = this.#runs;
    const seen = new Set<string>();
    for (const start of [near, ...variants.distant]) {
      const queue = [{ choices: start, reach: 0 }];
      // The loop reaches the variants that it adds.
      for (const { choices, reach: before } of queue) {
        if (await this.#allPass(tests, choices)) return choices;
        const transcripts: string[] = [];
        for (const test of tests) transcripts.push(await this.#runs.transcriptOf(test, choices));
        const reach = Math.max(before, transcripts.join().split('\n').length);
        const key = [reach, ...transcripts].join();
        if (seen.has(key) || seen.size === MAX_TRANSCRIPTS) continue;
        seen.add(key);
        queue.push(...variants.near(choices).map((next) => ({ choices: next, reach })));
      }
    }
    return undefined;
  }

  async #countPasses(choices: Choices): Promise<number> {
    let count = 0;
    for (const test of this.#runs.tests) count += Number(await this.#allPass([test], choices));
    return count;
  }

  async #allPass(tests: string[], choices: Choices): Promise<boolean> {
    for (const test of tests) {
      if ((await this.#runs.outcome(test, { choices })).status !== 'passed') return false;
    }
    return true;
  }
}
