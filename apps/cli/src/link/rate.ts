import { LIMITS, type ParseOptions, rate } from '@x/link-path';
import type { Command } from 'commander';
import { seedOption, wholeNumber } from '../options.js';
import { print, printJson } from '../output.js';
import { readBoard } from './files.js';
import { withBoardOptions } from './options.js';

type Options = ParseOptions & { seed: number; games: number; json?: true };

async function run(file: string, { seed, games, json, ...rules }: Options): Promise<void> {
  const { winRate, meanChoices } = rate(await readBoard(file, rules), { seed, games });
  if (json) {
    printJson({ winRate, meanChoices, games, seed });
    return;
  }
  print(
    `Random play won ${Math.round(winRate * games)} of ${games} games (shift: ${rules.shift!}).`,
  );
  print(`It had ${meanChoices.toFixed(1)} moves to choose from, on average. Fewer is harder.`);
}

export function addRateCommand(parent: Command): void {
  withBoardOptions(parent.command('rate'))
    .description('measure how hard a board is, by playing it at random')
    .argument('[file]', 'the board, as "link solve" reads it, or - for standard input', '-')
    .option('--games <number>', 'how many games to play', wholeNumber(1, LIMITS.games), 1000)
    .addOption(seedOption(1))
    .action(run);
}
