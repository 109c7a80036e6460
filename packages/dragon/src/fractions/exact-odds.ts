import { DragonError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { refuseHardWork } from '../odds/cost.js';
import { isStalemate, readSetup, type Setup } from '../setup.js';
import { type Fraction, fraction } from './fraction.js';
import { mostHits, stepsForFractions } from './size.js';
import { type Attack, countAttack } from './ways.js';

/** The odds of a duel with no rounding and no cut, even where a blow can do no damage. */
export interface ExactOdds {
  heroWins: Fraction;
  dragonWins: Fraction;
  meanRounds: Fraction;
}

/**
 * A turn in which both miss changes nothing, so only the other `busy` ways of a turn are counted,
 * which sums the endless series of misses. The chance that some turn begins with both alive, after
 * i hits by `first` and j by `second`, is then
 *
 *   paths(i, j) × first.survivals[i] × second.survivals[j] / (busy^(i+j) × ways to roll both hp)
 *   paths(i, j) = paths(i−1, j) × second.misses + paths(i, j−1) × first.misses + paths(i−1, j−1) × busy
 *
 * Each such state lasts turn / busy turns on average, and `first` wins from it by a fatal hit.
 */
function race(first: Attack, second: Attack): { firstWins: Fraction; meanRounds: Fraction } {
  const secondWays = second.hits + second.misses;
  const turn = (first.hits + first.misses) * secondWays;
  const busy = turn - first.misses * second.misses;
  const rows = first.survivals.length - 1;
  const columns = second.survivals.length - 1;
  // All terms are brought to the denominator of the last state.
  const weights = second.survivals
    .slice(0, columns)
    .map((ways, j) => ways * busy ** BigInt(columns - 1 - j));

  let states = 0n;
  let fatalHits = 0n;
  let above: bigint[] = [];
  for (let i = 0; i < rows; i++) {
    const paths: bigint[] = [];
    let row = 0n;
    for (const [j, weight] of weights.entries()) {
      const count =
        i + j === 0
          ? 1n
          : (above[j] ?? 0n) * second.misses +
            (paths[j - 1] ?? 0n) * first.misses +
            (above[j - 1] ?? 0n) * busy;
      paths.push(count);
      row += count * weight;
    }
    const alive = first.survivals[i]!;
    states = states * busy + row * alive;
    fatalHits = fatalHits * busy + row * (alive * first.hits - first.survivals[i + 1]!);
    above = paths;
  }
  const whole = busy ** BigInt(rows + columns - 1) * first.survivals[0]! * second.survivals[0]!;
  return {
    firstWins: fraction(fatalHits * secondWays, whole),
    meanRounds: fraction(states * turn, whole),
  };
}

/** The odds of a duel as fractions. A stalemate has no mean length, so it is an error here. */
export function exactOdds(setup: Setup): ExactOdds {
  const lineup = readSetup(setup);
  const { dragon, heroes } = lineup;
  if (heroes.length > 1) {
    throw new DragonError('invalid-argument', `fractions need one hero, not ${heroes.length}`);
  }
  if (isStalemate(dragon, heroes)) {
    throw new DragonError('stalemate', 'this duel cannot end: neither side can do damage');
  }
  const heroFirst = lineup.first === 'hero';
  const [a, b] = heroFirst ? [heroes[0]!, dragon] : [dragon, heroes[0]!];
  refuseHardWork(stepsForFractions(a, b), LIMITS.steps, 'the fractions of this duel');

  const { firstWins, meanRounds } = race(
    countAttack(a, b, mostHits(a, b)),
    countAttack(b, a, mostHits(b, a)),
  );
  const { numerator, denominator } = firstWins;
  const secondWins = { numerator: denominator - numerator, denominator };
  return heroFirst
    ? { heroWins: firstWins, dragonWins: secondWins, meanRounds }
    : { heroWins: secondWins, dragonWins: firstWins, meanRounds };
}
