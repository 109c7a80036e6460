import type { Blow } from './blow.js';

/** -ln E[exp(-tilt × damage)] */
function decayRate({ least, chances }: Blow, tilt: number): number {
  const factor = Math.exp(-tilt);
  let mean = 0;
  for (let i = chances.length - 1; i >= 0; i--) mean = mean * factor + chances[i]!;
  return tilt * least - Math.log(mean);
}

/**
 * A number of volleys after which a target with `hp` is alive with a chance below `negligible`.
 *
 * By Chernoff's bound, for any tilt t > 0, P(damage of n volleys < hp) ≤ exp(t·hp − n·rate(t)).
 * Every tilt gives a safe n, so the search for a good one can be rough.
 */
export function horizon(volley: readonly Blow[], hp: number, negligible: number): number {
  const certain = Math.ceil(hp / volley.reduce((sum, { least }) => sum + least, 0));
  let best = Infinity;
  for (let tilt = 8; ; tilt /= 2) {
    const rate = volley.reduce((sum, blow) => sum + decayRate(blow, tilt), 0);
    const volleys = (tilt * hp - Math.log(negligible)) / rate;
    // Rounding can leave a rate of zero or less for a blow that hardly ever harms.
    if (!(rate > 0 && volleys < best)) return Math.min(certain, Math.ceil(best));
    best = volleys;
  }
}
