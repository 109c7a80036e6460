import { exactOdds, type ExactOdds, type Fraction, odds, type Odds, type Setup } from '@x/dragon';
import { EXIT, inert, print, printJson, printTable } from '../output.js';
import { ENDLESS, percent, printHistogram } from './chances.js';
import { type SetupFlags, setupOf } from './setup.js';

export interface OddsFlags extends SetupFlags {
  exact?: boolean;
}

type Fractions = Record<keyof ExactOdds, string>;

function fractionsOf(setup: Setup): Fractions {
  const text = ({ numerator, denominator }: Fraction) => [numerator, denominator].join('/');
  const { heroWins, dragonWins, meanRounds } = exactOdds(setup);
  return { heroWins: text(heroWins), dragonWins: text(dragonWins), meanRounds: text(meanRounds) };
}

function withRarity(chance: number): string {
  const rare = chance > 1e-12 && chance < 0.1;
  return percent(chance) + (rare ? ` (1 in ${Math.round(1 / chance).toLocaleString('en')})` : '');
}

function printOdds(setup: ReturnType<typeof setupOf>, result: Odds, exact?: Fractions): void {
  const party = setup.heroes.length > 1;
  const heroes = party ? 'Party' : 'Hero';
  const line = (label: string, value: string, fraction?: string) =>
    print(label.padEnd(13) + value + (fraction ? `\n  exactly    ${fraction}` : ''));
  line(`${heroes} wins`, withRarity(result.heroWins), exact?.heroWins);
  line('Dragon wins', withRarity(result.dragonWins), exact?.dragonWins);
  if (result.stalemate > 0) line('Stalemate', withRarity(result.stalemate));
  else line('Mean turns', result.meanRounds.toFixed(3), exact?.meanRounds);

  if (party) {
    print();
    const rows = setup.heroes.map((hero, index) => [
      inert(hero.name!),
      hero.class!,
      percent(result.heroSurvives[index]!),
    ]);
    printTable(['Hero', 'Class', 'Survives'], rows, ['left', 'left', 'right']);
  }
  printHistogram('Turns', result.rounds);
  printHistogram(`Hit points left when the ${heroes.toLowerCase()} wins`, result.hpLeft.hero);
  printHistogram('Hit points left when the dragon wins', result.hpLeft.dragon);
}

export function runOdds(flags: OddsFlags): void {
  const setup = setupOf(flags);
  const result = odds(setup);
  const endless = result.stalemate === 1;
  const exact = flags.exact && !endless ? fractionsOf(setup) : undefined;
  if (endless) process.exitCode = EXIT.negative;
  if (flags.json) printJson({ ...result, exact });
  else if (endless) print(ENDLESS);
  else printOdds(setup, result, exact);
}
