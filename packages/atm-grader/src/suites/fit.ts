import { VARIANTS, type Choices } from '@x/atm/mutants';
import { isFailure } from './outcome.js';
import type { Trials } from './trials.js';
import { approach, LANDMARKS, neighboursOf, stepsFrom } from './variants.js';

/** The different courses of a test that are followed up before it is called wrong. */
const MAX_COURSES = 40;

/** The search for the correct variant on which most tests pass. */
export class Fit {
  readonly #trials: Trials;
  readonly #homes = new Map<string, Choices | undefined>();

  constructor(trials: Trials) {
    this.#trials = trials;
  }

  /** Climbs to the best variant. Of equals, it takes the plainest. */
  async findBest(): Promise<Choices> {
    const summit = await this.#climb(VARIANTS.plain);
    const most = await this.#merit(summit);
    return approach(summit, VARIANTS.plain, async (one) => (await this.#merit(one)) >= most);
  }

  /** A variant on which a test passes, if there is one, as like the given one as can be. */
  async homeOf(test: string, near: Choices): Promise<Choices | undefined> {
    if (!this.#homes.has(test)) this.#homes.set(test, await this.#search([test], near));
    const home = this.#homes.get(test);
    return home && approach(home, near, (nearer) => this.#allPass([test], nearer));
  }

  async #climb(choices: Choices): Promise<Choices> {
    // A failing test shows the way past choices that help only when they change together.
    const ways = new Map<string, Choices>();
    for (const test of this.#trials.tests) {
      const fails = isFailure(await this.#trials.outcome(test, { choices }));
      const home = fails && (await this.homeOf(test, choices));
      if (home) ways.set(test, home);
    }
    if (ways.size === 0) return choices;

    let [best, most] = [choices, await this.#merit(choices)];
    const consider = async (candidate: Choices) => {
      const merit = await this.#merit(candidate);
      if (merit > most) [best, most] = [candidate, merit];
    };
    for (const one of [...neighboursOf(choices), ...ways.values(), ...LANDMARKS])
      await consider(one);
    for (const [test, home] of ways) {
      if (best === choices) await consider(await this.#winBack(home, [test], choices));
    }
    return best === choices ? choices : this.#climb(best);
  }

  /** Keeps the tests that are `won`, and wins back one by one those that passed `before`. */
  async #winBack(choices: Choices, won: string[], before: Choices): Promise<Choices> {
    for (const test of this.#trials.tests) {
      if (!(await this.#allPass([test], before)) || (await this.#allPass([test], choices)))
        continue;
      const wanted = [test, ...won];
      const found = await this.#search(wanted, choices);
      if (!found) break;
      const next = await approach(found, before, (nearer) => this.#allPass(wanted, nearer));
      return this.#winBack(next, wanted, before);
    }
    return choices;
  }

  /**
   * Searches outwards, going on only from variants on which the tests took a new course. A course
   * is new again after they have got further, since a setback may then be all that is left to mend.
   */
  async #search(tests: string[], near: Choices): Promise<Choices | undefined> {
    const courses = new Set<string>();
    for (const start of [near, ...LANDMARKS]) {
      const queue = [{ choices: start, reach: 0 }];
      // The loop reaches the variants that it adds.
      for (const { choices, reach: before } of queue) {
        if (await this.#allPass(tests, choices)) return choices;
        const calls: string[] = [];
        for (const test of tests) calls.push(await this.#trials.courseOf(test, choices));
        const reach = Math.max(before, calls.join().split('\n').length);
        const course = [reach, ...calls].join();
        if (courses.has(course) || courses.size === MAX_COURSES) continue;
        courses.add(course);
        queue.push(...stepsFrom(choices).map((next) => ({ choices: next, reach })));
      }
    }
    return undefined;
  }

  async #merit(choices: Choices): Promise<number> {
    let count = 0;
    for (const test of this.#trials.tests) count += Number(await this.#allPass([test], choices));
    return count;
  }

  async #allPass(tests: string[], choices: Choices): Promise<boolean> {
    for (const test of tests) {
      if ((await this.#trials.outcome(test, { choices })).status !== 'passed') return false;
    }
    return true;
  }
}
