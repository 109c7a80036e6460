import type { ChoiceName } from '../../assignment/choices.js';
import type { Harm, ReasonCode, Tier } from '../report.js';
import type { Script } from '../script.js';
import { Random } from './random.js';

/** What decides whether a rule applies to an implementation. */
export interface Traits {
  edition: 1 | 2;
  /** Whether equal strings can be different objects in its language. */
  hasStringIdentity: boolean;
  demandsLogin: boolean;
}

/** A rule, with the scripts that put it to the test. The oracle says what each call must do. */
export interface Definition {
  id: string;
  /** `core` unless given. */
  tier?: Tier;
  description: string;
  /** The settled choice that it comes from. */
  choice?: ChoiceName;
  /** Missing on a rule that is judged on the calls of all the others. */
  scripts?: (random: Random) => Script[];
  /** Rules that must work at least in part, or a pass here would mean nothing. */
  needs?: readonly string[];
  /** Rules whose fault would show here as well. One that is merely handed on needs no mention. */
  inherits?: readonly string[];
  /** The harm that an effect really does under this rule, where that is worse than it looks. */
  harms?: Partial<Record<Harm, Harm>>;
  /** Its scripts mix many calls, so those that only run into a known fault are left out. */
  avoidsKnownFaults?: boolean;
  /** No call comes under it, so it counts as judged once any operation of its layer has worked. */
  judgedByAnyCall?: boolean;
  /** Takes the blame for what goes wrong in its scripts, since each call has passed on its own. */
  ownsFaults?: boolean;
  /** Shared state outlives the script that shows it, so running that again would mislead. */
  showAsFound?: boolean;
  /** Its scripts may spoil static state for good, so they run after those of other core rules. */
  runsLate?: boolean;
  /** Why the rule does not apply to this implementation, if it does not. */
  notApplicable?: (traits: Traits) => ReasonCode | undefined;
}

/** Each rule draws from a seed of its own, so mending one fault leaves the others' cases alone. */
export function scriptsOf({ id, scripts }: Definition, seed: number): Script[] {
  const own = Array.from(id).reduce(
    (hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0),
    seed,
  );
  return scripts?.(new Random(own)) ?? [];
}

export const onlyWithStringIdentity = (traits: Traits): ReasonCode | undefined =>
  traits.hasStringIdentity ? undefined : 'no-string-identity';

export const onlyInSecondEdition = ({ edition }: Traits): ReasonCode | undefined =>
  edition === 2 ? undefined : 'second-edition-only';
