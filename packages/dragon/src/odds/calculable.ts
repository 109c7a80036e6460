import { DragonError, type Path } from '../errors.js';
import { type Lineup, SIDES } from '../lineup.js';

/** Refuses the rules under which more than each side's front and its hit points must be known. */
export function calculable<Checked extends Lineup>(
  lineup: Checked,
  advice = 'estimate samples such a fight',
): Checked {
  function needsEstimate(path: Path, value: string | number): DragonError {
    const problem = `is ${value}, which cannot be calculated exactly; ${advice}`;
    return new DragonError('needs-estimate', problem, path);
  }
  if (lineup.order === 'initiative') throw needsEstimate(['order'], lineup.order);
  for (const side of SIDES) {
    for (const { path, target, attacks } of lineup[side]) {
      if (target === 'random') throw needsEstimate([...path, 'target'], target);
      attacks.forEach(({ targets, recharge }, index) => {
        if (targets > 1) throw needsEstimate([...path, 'attacks', index, 'targets'], targets);
        if (recharge) throw needsEstimate([...path, 'attacks', index, 'recharge'], recharge);
      });
    }
  }
  return lineup;
}
