import { refuseSurplus } from '../check.js';
import { DragonError } from '../errors.js';
import { enemyOf, isStalemate } from '../lineup.js';
import { calculable } from '../odds/calculable.js';
import { readSetup } from '../read-setup.js';
import type { Encounter } from '../setup.js';
import { Work } from '../work.js';
import { attackerOf, countWays, type Counted } from './attacker.js';
import { type Fraction, fraction } from './fraction.js';
import { mostHits, stepsForFractions } from './size.js';

/** The odds of a duel with no rounding and no cut, even where a blow can do no damage. */
export interface ExactOdds {
  heroWins: Fraction;
  dragonWins: Fraction;
  draw: Fraction;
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
 * `first` kills in such a turn if its phase v is fatal, and it has lived through v of the other's.
 * Under simultaneous fire that is a win only if it lives through the other's answer too.
 */
function race(first: Counted, second: Counted, simultaneous: boolean) {
  const turn = (first.hits + first.misses) * (second.hits + second.misses);
  const busy = turn - first.misses * second.misses;
  const rows = first.alive[0]!.length;
  const columns = second.alive[0]!.length;
  // All terms are brought to the denominator of the last state.
  const weights = second.alive
    .slice(0, simultaneous ? undefined : -1)
    .map((alive) => alive.map((ways, j) => ways * busy ** BigInt(columns - 1 - j)));

  let turns = 0n;
  let kills = 0n;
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
    const fatal = first.alive.slice(1).map((alive, v) => first.alive[v]![i]! - alive[i]!);
    kills = fatal.reduce((sum, ways, v) => sum + ways * reached[v]!, kills * busy);
    wins = simultaneous ? wins * busy + fatal[0]! * reached[1]! : kills;
    above = paths;
  }
  const hpWays = (first.alive[0]![0]! * second.alive[0]![0]!) / turn;
  const whole = busy ** BigInt(rows + columns - 1) * hpWays;
  const firstWins = fraction(wins, whole);
  const { numerator, denominator } = simultaneous ? fraction(kills, whole) : firstWins;
  return {
    firstWins,
    secondWins: { numerator: denominator - numerator, denominator },
    draw: fraction(kills - wins, whole),
    meanRounds: fraction(turns, whole),
  };
}

/**
 * The odds of a duel as fractions. A number for a `hitChance` or a weight counts as the decimal that
 * it prints as, so 0.6 is 3/5. A stalemate has no mean length, so it is an error here.
 */
export function exactOdds(setup: Encounter): ExactOdds {
  refuseSurplus('exactOdds', 1, arguments.length);
  const lineup = calculable(readSetup(setup));
  for (const side of ['hero', 'dragon'] as const) {
    const { length } = lineup[side];
    if (length > 1)
      throw new DragonError('invalid-argument', `fractions need one ${side}, not ${length}`);
  }
  if (isStalemate(lineup)) {
    throw new DragonError('stalemate', 'this duel cannot end: neither side can do damage');
  }
  const a = attackerOf(lineup, lineup.first);
  const b = attackerOf(lineup, enemyOf(lineup.first));
  new Work('the fractions of this duel').expect(stepsForFractions(a, b));

  const { firstWins, secondWins, ...rest } = race(
    countWays(a, mostHits(a, b)),
    countWays(b, mostHits(b, a)),
    lineup.order === 'simultaneous',
  );
  return lineup.first === 'hero'
    ? { heroWins: firstWins, dragonWins: secondWins, ...rest }
    : { heroWins: secondWins, dragonWins: firstWins, ...rest };
}
