import { VARIANTS, type Choices } from '@x/atm/mutants';
import { isFailure } from './outcome.js';
import type { Trials } from './trials.js';
import { approach, LANDMARKS, neighboursOf } from './variants.js';

/** The different courses of one test that are followed up before it is called wrong. */
const MAX_COURSES = 40;

/** The correct variant that a suite fits best. */
export interface Fit {
  choices: Choices;
  /** For a test that fails there, a variant on which it passes, if there is one. */
  homeOf(test: string): Promise<Choices | undefined>;
}

/** Climbs to the variant on which most tests pass. Of equals, it takes the plainest. */
export async function findFit(trials: Trials): Promise<Fit> {
  const homes = new Map<string, Choices | undefined>();
  const passes = async (test: string, choices: Choices) =>
    (await trials.outcome(test, { choices })).status === 'passed';

  async function homeNear(test: string, choices: Choices): Promise<Choices | undefined> {
    if (!homes.has(test)) homes.set(test, await findHome(trials, test, choices));
    const home = homes.get(test);
    return home && approach(home, choices, (nearer) => passes(test, nearer));
  }

  async function merit(choices: Choices): Promise<number> {
    let count = 0;
    for (const test of trials.tests) count += Number(await passes(test, choices));
    return count;
  }

  async function improve(choices: Choices): Promise<Choices> {
    // A failing test shows the way past choices that help only when they change together.
    const ways: Choices[] = [];
    for (const test of trials.tests) {
      const fails = isFailure(await trials.outcome(test, { choices }));
      const home = fails && (await homeNear(test, choices));
      if (home) ways.push(home);
    }
    if (ways.length === 0) return choices;
    let [best, most] = [choices, await merit(choices)];
    for (const candidate of [...neighboursOf(choices), ...ways, ...LANDMARKS]) {
      const count = await merit(candidate);
      if (count > most) [best, most] = [candidate, count];
    }
    return best === choices ? choices : improve(best);
  }

  const summit = await improve(VARIANTS.plain);
  const most = await merit(summit);
  const choices = await approach(summit, VARIANTS.plain, async (one) => (await merit(one)) >= most);
  return { choices, homeOf: (test) => homeNear(test, choices) };
}

/** Searches outwards, going on only from variants on which the test took a new course. */
async function findHome(trials: Trials, test: string, near: Choices) {
  const courses = new Set<string>();
  const queue = [near, ...LANDMARKS];
  // The loop reaches the variants that it adds.
  for (const choices of queue) {
    if ((await trials.outcome(test, { choices })).status === 'passed') return choices;
    const course = await trials.fingerprint(test, choices);
    if (courses.has(course) || courses.size === MAX_COURSES) continue;
    courses.add(course);
    queue.push(...neighboursOf(choices));
  }
  return undefined;
}
