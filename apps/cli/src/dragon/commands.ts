import { type Command, InvalidArgumentError, Option } from 'commander';
import { jsonOption, seedOption, wholeNumber } from '../options.js';
import type { BalanceFlags } from './balance.js';
import type { FightFlags } from './fight.js';
import type { OddsFlags } from './odds.js';

const NOTES = `
A roll is a number (7), a range (5-20) or dice (2d6+3). In a party, a --hero-… flag takes
one value for all the heroes, or one for each, between commas. For attacks, rolls to hit,
several dragons, initiative and the like, use --setup with a JSON file such as
  { "dragons": [{ "hp": "2d6", "count": 4, "armorClass": 13, "damage": "1d4" }],
    "hero": { "hp": 44, "attacks": [{ "damage": "1d8+4", "toHit": 7, "times": 2 }] } }`;

/** Text that is no hero's index stays as it is, for the package to judge. */
const creatureId = (text: string) => (/^\d+$/.test(text) ? Number(text) : text.toLowerCase());

function chance(text: string): number {
  const [, number, percent] = /^\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const value = Number(number?.replace(',', '.')) / (percent ? 100 : 1);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError('It must be above 0 and below 1, such as 0.5 or 50%.');
}

function addCommand(parent: Command, name: string, about: string, examples: string[]): Command {
  const lines = examples.map((flags) => `  quartet dragon ${name} ${flags}`.trimEnd());
  const command = parent
    .command(name)
    .description(about)
    .option('--dragon-name <name>', "the dragon's name", 'Wawelski')
    .option('--dragon-hp <roll>', 'its hit points (default: 50-100)')
    .option('--dragon-damage <roll>', 'its damage (default: 5-20)')
    .option('--dragon-armor <number>', 'taken off each blow that it gets (default: 0)')
    .option(
      '--heroes <classes>',
      'up to 20 of warrior, mage, priest, hunter, rogue and druid, between commas, the front one first',
      'warrior',
    )
    .option('--hero-name <name>', "the hero's name (default: Twardowski)")
    .option('--hero-hp <roll>', 'hit points (default: by class, 25-75 for a warrior)')
    .option('--hero-damage <roll>', 'damage (default: by class, 1-12 for a warrior)')
    .option('--hero-armor <number>', 'taken off each blow that the hero gets (default: 0)')
    .addOption(
      new Option('--first <side>', 'who strikes first in each turn')
        .choices(['dragon', 'hero'])
        .default('dragon'),
    );
  const flags = command.options.map((option) => option.attributeName());
  return command
    .addOption(
      new Option(
        '--setup <file>',
        'a JSON set-up in place of the flags above, or - for standard input',
      ).conflicts(flags),
    )
    .addOption(jsonOption())
    .addHelpText('after', `${NOTES}\n\nExamples:\n${lines.join('\n')}`);
}

/** `quartet dragon fight`, `odds` and `balance` */
export function addDragonCommands(parent: Command): void {
  addCommand(parent, 'fight', 'play the scenario: the moves, then a fight to the death', [
    '',
    '--seed 7 --heroes warrior,mage,priest',
  ])
    .addOption(seedOption())
    .action(async (flags: FightFlags, command: Command) =>
      (await import('./fight.js')).runFight(flags, command.getOptionValueSource('seed') === 'cli'),
    );

  addCommand(parent, 'odds', 'calculate or estimate who wins, how soon, and with how much left', [
    '--exact',
    '--hero-damage 2d6+3 --hero-armor 4 --first hero',
    '--heroes warrior,mage --hero-hp 80,10-20 --json',
  ])
    .option('--exact', 'give the odds of a duel as fractions too')
    .addOption(
      new Option('--rounds <number>', 'stop after this many turns')
        .argParser(wholeNumber(0, 250_000))
        .conflicts('exact'),
    )
    .option(
      '--fights <number>',
      'how many to sample, where the odds cannot be calculated',
      wholeNumber(1, 1_000_000),
      10_000,
    )
    .addOption(seedOption(1))
    .action(async (flags: OddsFlags, command: Command) =>
      (await import('./odds.js')).runOdds(flags, command.getOptionValueSource('seed') === 'cli'),
    );

  addCommand(
    parent,
    'balance',
    'find the change that brings the heroes nearest to a wanted chance',
    ['', '--knob hero-damage --chance 75%'],
  )
    .option(
      '--knob <knob>',
      'hero- or dragon-, then hp, damage, armor, to-hit or armor-class (default: each)',
    )
    .option(
      '--who <id>',
      'change one creature: a hero as 0, 1, …, or a dragon as dragon, dragon-1, … (default: all)',
      creatureId,
    )
    .option('--chance <chance>', 'the wanted chance that the heroes win', chance, 0.5)
    .action(async (flags: BalanceFlags) => (await import('./balance.js')).runBalance(flags));
}
