import * as v from 'valibot';
import { atMost, check, Count, fields, refuseSurplus } from '../check.js';
import type { Fight } from '../fight/state.js';
import { LIMITS } from '../limits.js';
import type { Encounter } from '../setup.js';
import { ADVICE, Work } from '../work.js';
import { calculable } from './calculable.js';
import type { Odds } from './result.js';
import { oddsOfSubject } from './subject.js';
import { oddsOfLineup } from './summary.js';

/** How far {@link odds} looks ahead. */
export interface OddsOptions {
  /** Stops this many turns from now. By default the fight is followed to its end. */
  rounds?: number;
}

export const Rounds = v.optional(v.pipe(Count, atMost(LIMITS.rounds)));
const Options = v.optional(fields({ rounds: Rounds }));
const OR_ESTIMATE = `${ADVICE}, or sample it with estimate`;

/**
 * The odds of a set-up, or of a fight as it stands now, by calculation. The length of a fight in
 * progress includes the turns that it has had. Initiative, random targets, `targets` and `recharge`
 * are refused: {@link estimate} takes them.
 *
 * Chances are right to within 1e-12, and one to win or survive is exactly 0 or 1 only if that is
 * certain. Where a side has one member, much smaller chances keep their digits too: down to about
 * 1e-20, or 1e-290 if no blow can miss.
 */
export function odds(subject: Encounter | Fight, options?: OddsOptions): Odds {
  refuseSurplus('odds', 2, arguments.length);
  const rounds = check(Options, options, 'the options')?.rounds;
  return oddsOfSubject(subject, (lineup) =>
    oddsOfLineup(calculable(lineup), new Work('the odds of this fight', OR_ESTIMATE), rounds),
  );
}
