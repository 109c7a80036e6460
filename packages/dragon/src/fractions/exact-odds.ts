import { DragonError } from '../errors.js';
import { enemyOf, isStalemate } from '../lineup.js';
import { readSetup } from '../read-setup.js';
import type { SetupArgument } from '../setup.js';
import { Work } from '../work.js';
import { assaultOf, countAssault, type Counted } from './assault.js';
import { type Fraction, fraction } from './fraction.js';
import { mostHits, stepsForFractions } from './size.js';

/** The odds of a duel with no rounding and no cut, even where a blow can do no damage. */
export interface ExactOdds {
  heroWins: Fraction;
  dragonWins: Fraction;
  meanRounds: Fraction;
}

/**
 * A turn in which both miss changes nothing, so only the other `busy` ways of a turn are counted,
 * which sums the endless series of misses. The mean number of turns that begin with both alive,
 * after i hits by `first` and j by `second`, is then
 *
 *   paths(i, j) × first.alive[0][i] × second.alive[0][j] / (busy^(i+j+1) × ways to roll both hp)
 *   paths(i, j) = paths(i−1, j) × second.misses + paths(i, j−1) × first.misses + paths(i−1, j−1) × busy
 *
 * `first` wins in such a turn if its volley v is fatal, and it has lived through v of the other's.
 */
function race(first: Counted, second: Counted): { firstWins: Fraction; meanRounds: Fraction } {
  const turn = (first.hits + first.misses) * (second.hits + second.misses);
  const busy = turn - first.misses * second.misses;
  const rows = first.alive[0]!.length;
  const columns = second.alive[0]!.length;
  // All terms are brought to the denominator of the last state.
  const weights = second.alive
    .slice(0, -1)
    .map((alive) => alive.map((ways, j) => ways * busy ** BigInt(columns - 1 - j)));

  let turns = 0n;
  let wins = 0n;
  let above: bigint[] = [];
  for (let i = 0; i < rows; i++) {
    const paths: bigint[] = [];
    for (let j = 0; j < columns; j++) {
      paths.push(
        i + j === 0
          ? 1n
          : (above[j] ?? 0n) * second.misses +
              (paths[j - 1] ?? 0n) * first.misses +
              (above[j - 1] ?? 0n) * busy,
      );
    }
    const reached = weights.map((row) => row.reduce((sum, ways, j) => sum + paths[j]! * ways, 0n));
    turns = turns * busy + reached[0]! * first.alive[0]![i]!;
    wins = reached.reduce(
      (sum, ways, v) => sum + ways * (first.alive[v]![i]! - first.alive[v + 1]![i]!),
      wins * busy,
    );
    above = paths;
  }
  const hpWays = (first.alive[0]![0]! * second.alive[0]![0]!) / turn;
  const whole = busy ** BigInt(rows + columns - 1) * hpWays;
  return { firstWins: fraction(wins, whole), meanRounds: fraction(turns, whole) };
}

/**
 * The odds of a duel as fractions. A `hitChance` or a weight counts as the decimal that it prints
 * as, so 0.6 is 3/5. A stalemate has no mean length, so it is an error here.
 */
export function exactOdds<Hero = never>(setup: SetupArgument<Hero>): ExactOdds {
  const lineup = readSetup(setup);
  for (const side of ['hero', 'dragon'] as const) {
    const { length } = lineup[side];
    if (length > 1)
      throw new DragonError('invalid-argument', `fractions need one ${side}, not ${length}`);
  }
  if (isStalemate(lineup)) {
    throw new DragonError('stalemate', 'this duel cannot end: neither side can do damage');
  }
  const a = assaultOf(lineup, lineup.first);
  const b = assaultOf(lineup, enemyOf(lineup.first));
  new Work('the fractions of this duel').expect(stepsForFractions(a, b));

  const { firstWins, meanRounds } = race(
    countAssault(a, mostHits(a, b)),
    countAssault(b, mostHits(b, a)),
  );
  const { numerator, denominator } = firstWins;
  const secondWins = { numerator: denominator - numerator, denominator };
  return lineup.first === 'hero'
    ? { heroWins: firstWins, dragonWins: secondWins, meanRounds }
    : { heroWins: secondWins, dragonWins: firstWins, meanRounds };
}
