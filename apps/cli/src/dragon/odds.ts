import {
  creatureOf,
  DragonError,
  type Encounter,
  estimate,
  type Estimate,
  exactOdds,
  type ExactOdds,
  type Fight,
  type Fraction,
  odds,
} from '@x/dragon';
import { EXIT, print, printJson, printTable } from '../output.js';
import { ENDLESS, percent, printHistogram } from './chances.js';
import { namesIn, type SetupFlags, setupOf } from './setup.js';

export interface OddsFlags extends SetupFlags {
  exact?: boolean;
  rounds?: number;
  fights: number;
  seed: number;
}

type Fractions = Record<keyof ExactOdds, string>;

/** Calculated odds have a margin of 0, and no sample. */
interface Answer extends Estimate {
  sample: { fights: number; seed: number } | null;
}

function fractionsOf(setup: Encounter): Fractions {
  const text = ({ numerator, denominator }: Fraction) => [numerator, denominator].join('/');
  const { heroWins, dragonWins, draw, meanRounds } = exactOdds(setup);
  return {
    heroWins: text(heroWins),
    dragonWins: text(dragonWins),
    draw: text(draw),
    meanRounds: text(meanRounds),
  };
}

/** Samples only what cannot be calculated, for its rules or for its size. */
function answer(setup: Encounter, { rounds, fights, seed, exact }: OddsFlags): Answer {
  try {
    return { ...odds(setup, { rounds }), margin: 0, sample: null };
  } catch (error) {
    if (exact || !(error instanceof DragonError)) throw error;
    return { ...estimate(setup, { rounds, fights, seed }), sample: { fights, seed } };
  }
}

function withRarity(chance: number): string {
  const rare = chance > 1e-12 && chance < 0.1;
  return percent(chance) + (rare ? ` (1 in ${Math.round(1 / chance).toLocaleString('en')})` : '');
}

function printOdds(cast: Fight, result: Answer, limited: boolean, exact?: Fractions): void {
  const { margin, sample, meanHpLost } = result;
  const heroes = cast.heroes.length > 1 ? 'Party' : 'Hero';
  const dragons = cast.dragons.length > 1 ? 'Dragons win' : 'Dragon wins';
  const roughly = (chance: number) =>
    `${(100 * chance).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  const figure = sample ? roughly : withRarity;
  const line = (label: string, value: string, fraction?: string) =>
    print(label.padEnd(13) + value + (fraction ? `\n  exactly    ${fraction}` : ''));

  const source =
    sample && ` (estimated from ${sample.fights.toLocaleString('en')} fights, seed ${sample.seed})`;
  line(`${heroes} wins`, figure(result.heroWins) + (source ?? ''), exact?.heroWins);
  line(dragons, figure(result.dragonWins), exact?.dragonWins);
  if (cast.order === 'simultaneous') line('Draw', figure(result.draw), exact?.draw);
  if (limited) line('Undecided', figure(result.undecided));
  if (result.stalemate > 0) line('Stalemate', figure(result.stalemate));
  else line('Mean turns', result.meanRounds.toFixed(sample ? 1 : 3), exact?.meanRounds);
  if (cast.heroes.length > 1) line('A hero dies', figure(result.anyHeroDies));
  const lost = [meanHpLost.hero, meanHpLost.dragon].map((hp) => hp.toFixed(1));
  line('Mean hp lost', `${lost[0]!} by the ${heroes.toLowerCase()}, ${lost[1]!} by the enemy`);

  const survival = [...result.dragonSurvives, ...result.heroSurvives];
  if (survival.length > 2) {
    print();
    const rows = [...namesIn(cast)].map(([who, name], index) => [
      String(who),
      name,
      creatureOf(cast, who).kind,
      (sample ? roughly : percent)(survival[index]!),
    ]);
    printTable(['Id', 'Name', 'Class', 'Survives'], rows, ['left', 'left', 'left', 'right']);
  }
  if (limited) {
    printHistogram(`${heroes} hit points by then`, result.hpAfter.hero);
    printHistogram('Dragon hit points by then', result.hpAfter.dragon);
    return;
  }
  printHistogram('Turns', result.rounds);
  printHistogram(`Hit points left when the ${heroes.toLowerCase()} wins`, result.hpLeft.hero);
  printHistogram(`Hit points left when the ${dragons.toLowerCase()}`, result.hpLeft.dragon);
}

export async function runOdds(flags: OddsFlags, seedIsTyped: boolean): Promise<void> {
  const { setup, cast } = await setupOf(flags);
  const seed = seedIsTyped ? flags.seed : (setup.seed ?? flags.seed);
  const result = answer(setup, { ...flags, seed });
  const endless = result.stalemate === 1;
  const exact = flags.exact && !endless ? fractionsOf(setup) : undefined;
  if (endless) process.exitCode = EXIT.negative;
  if (flags.json) printJson({ ...result, exact });
  else if (endless && !result.sample) print(ENDLESS);
  else printOdds(cast, result, flags.rounds !== undefined, exact);
}
