import type { ChoiceName } from '../../assignment/choices.js';
import type { MethodId } from '../methods.js';
import type { Harm, ReasonCode, Rule } from '../report.js';
import type { Setting } from '../run/setting.js';
import type { Violation } from '../run/violation.js';
import type { Script } from '../script.js';
import { Random } from './random.js';

/** What decides whether a rule applies to an implementation. */
export interface Traits {
  edition: 1 | 2;
  /** Whether equal strings can be different objects in its language. */
  hasStringIdentity: boolean;
  demandsLogin: boolean;
  overlaps: () => boolean;
}

/** A violation, with the rule that answers for it and the harm that it does there. */
export interface Sighting {
  rule: FullRule;
  violation: Violation;
  harm: Harm;
}

/** A rule that another rests on. It is run first, and may take the blame. */
export interface Ground {
  rule: string;
  /** Whether a violation of the rule on top follows from a violation of this one. */
  explains?: (own: Sighting, cause: Sighting) => boolean;
  /** Whether this violation of it can make a wrong call of the rule on top look right. */
  hides?: (cause: Violation) => boolean;
}

/** Gives the changes with which the other rules can still be judged. */
export type Workaround = (
  violation: Violation,
  setting: Setting,
) => Partial<Setting> | Promise<Partial<Setting>>;

/** A rule, with the scripts that put it to the test. The oracle says what each call must do. */
export interface Definition {
  id: string;
  description: string;
  /** Its inputs are hardening, so it counts only where that is asked for. */
  isEdge?: boolean;
  /** The settled choice that it comes from. */
  choice?: ChoiceName;
  /** Missing on a rule that is judged on the calls of the others. */
  scripts?: (random: Random) => Script[];
  /** Rules that must work at least in part, or a pass here would mean nothing. Of a list, any one. */
  needs?: readonly (string | readonly string[])[];
  /** Its grounds, beside those that its method and class bring. An id is short for `showsHere(id)`. */
  restsOn?: readonly (string | Ground)[];
  /** On a method's basic rule: the methods that it is likely to call, the lowest first. */
  handsOnTo?: readonly MethodId[];
  /** It judges the form of an answer, which no lower method can get wrong for it. */
  isNeverHandedOn?: boolean;
  /** Its calls must or may be refused. */
  refuses?: boolean;
  /** What an effect really does under this rule, given the methods that work at all. */
  harmOf?: (seen: Harm, active: ReadonlySet<string>) => Harm;
  /** Applied at its first violation. */
  workaround?: Workaround;
  /** Its scripts mix many calls, so those that would only run into a known fault are left out. */
  mixesCalls?: boolean;
  /** No call comes under it, so it counts as tried once any operation of its layer has worked. */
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

/** A rule as the contract runs it. */
export interface FullRule extends Definition, Rule {
  grounds: readonly Ground[];
}

/** A `harmOf` for a rule under which some effects are not what they look like. */
export const reading =
  (harms: Partial<Record<Harm, Harm>>) =>
  (seen: Harm): Harm =>
    harms[seen] ?? seen;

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
