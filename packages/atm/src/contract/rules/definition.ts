import * as fc from 'fast-check';
import type { Tier } from '../report.js';
import type { Script } from '../script.js';
import type { Subject } from '../subject.js';

/** Draws cases from the run's seed. */
export type Sample = <T>(cases: fc.Arbitrary<T>, count: number) => T[];

/** A rule, with the scripts that put it to the test. The oracle says what each call must do. */
export interface Definition {
  id: string;
  /** `core` unless given. */
  tier?: Tier;
  description: string;
  /** Missing on a rule that is judged on the calls of all the others. */
  scripts?: (sample: Sample) => Script[];
  /** Rules without which a pass here would mean nothing. */
  needs?: readonly string[];
  /** Rules whose fault would show here as well. */
  inherits?: readonly string[];
  /** Takes the blame for whatever stops its scripts, since each call has passed on its own. */
  ownsFaults?: boolean;
  /** Passes once a call has come under it, whatever stops the script afterwards. */
  judgedOnEntry?: boolean;
  /** Shared state outlives the script that shows it, so playing that again would mislead. */
  showAsFound?: boolean;
  /** Why the rule does not apply to this subject, if it does not. */
  notApplicable?: (subject: Subject) => string | undefined;
  /** Why the rule does not apply, should no call come under it. */
  ifNeverExercised?: string;
}

/** Each rule draws from a seed of its own, so mending one fault leaves the others' cases alone. */
export function scriptsOf({ id, scripts }: Definition, seed: number): Script[] {
  let own = Array.from(id).reduce(
    (hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0),
    seed,
  );
  return scripts?.((cases, numRuns) => fc.sample(cases, { numRuns, seed: own++ | 0 })) ?? [];
}

export const onlyWithStringIdentity = ({ factories }: Subject): string | undefined =>
  factories.copyPin ? undefined : 'Equal strings cannot be told apart in this implementation.';
