import {
  type Encounter,
  exactOdds,
  type ExactOdds,
  type Fight,
  type Fraction,
  odds,
  type Odds,
  type OddsSoFar,
} from '@x/dragon';
import { EXIT, inert, print, printJson, printTable } from '../output.js';
import { ENDLESS, percent, printHistogram } from './chances.js';
import { type SetupFlags, setupOf } from './setup.js';

export interface OddsFlags extends SetupFlags {
  exact?: boolean;
  rounds?: number;
}

type Fractions = Record<keyof ExactOdds, string>;

function fractionsOf(setup: Encounter): Fractions {
  const text = ({ numerator, denominator }: Fraction) => [numerator, denominator].join('/');
  const { heroWins, dragonWins, meanRounds } = exactOdds(setup);
  return { heroWins: text(heroWins), dragonWins: text(dragonWins), meanRounds: text(meanRounds) };
}

function withRarity(chance: number): string {
  const rare = chance > 1e-12 && chance < 0.1;
  return percent(chance) + (rare ? ` (1 in ${Math.round(1 / chance).toLocaleString('en')})` : '');
}

function printOdds(cast: Fight, result: Odds & Partial<OddsSoFar>, exact?: Fractions): void {
  const heroes = cast.heroes.length > 1 ? 'Party' : 'Hero';
  const dragons = cast.dragons.length > 1 ? 'Dragons win' : 'Dragon wins';
  const line = (label: string, value: string, fraction?: string) =>
    print(label.padEnd(13) + value + (fraction ? `\n  exactly    ${fraction}` : ''));
  line(`${heroes} wins`, withRarity(result.heroWins), exact?.heroWins);
  line(dragons, withRarity(result.dragonWins), exact?.dragonWins);
  if (result.undecided !== undefined) line('Undecided', withRarity(result.undecided));
  if (result.stalemate > 0) line('Stalemate', withRarity(result.stalemate));
  else line('Mean turns', result.meanRounds.toFixed(3), exact?.meanRounds);

  const survival = [...result.heroSurvives, ...(result.dragonSurvives ?? [])];
  if (survival.length > 1) {
    print();
    const rows = [...cast.heroes, ...cast.dragons]
      .slice(0, survival.length)
      .map(({ name, kind }, index) => [inert(name), kind, percent(survival[index]!)]);
    printTable(['Name', 'Class', 'Survives'], rows, ['left', 'left', 'right']);
  }
  if (result.hpAfter) {
    printHistogram(`${heroes} hit points by then`, result.hpAfter.hero);
    printHistogram('Dragon hit points by then', result.hpAfter.dragon);
    return;
  }
  printHistogram('Turns', result.rounds);
  printHistogram(`Hit points left when the ${heroes.toLowerCase()} wins`, result.hpLeft.hero);
  printHistogram(`Hit points left when the ${dragons.toLowerCase()}`, result.hpLeft.dragon);
}

export async function runOdds(flags: OddsFlags): Promise<void> {
  const { setup, cast } = await setupOf(flags);
  const result = odds(setup, { rounds: flags.rounds });
  const endless = result.stalemate === 1;
  const exact = flags.exact && !endless ? fractionsOf(setup) : undefined;
  if (endless) process.exitCode = EXIT.negative;
  if (flags.json) printJson({ ...result, exact });
  else if (endless) print(ENDLESS);
  else printOdds(cast, result, exact);
}
