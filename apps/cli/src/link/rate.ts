import { LIMITS, type BoardOptions, rate, unpairedKinds } from '@x/link-path';
import type { Command } from 'commander';
import { seedOption, wholeNumber } from '../options.js';
import { EXIT, print, printJson } from '../output.js';
import { oddTiles, readBoard } from './files.js';
import { withBoardOptions } from './options.js';

type Options = BoardOptions & { seed: number; games: number; json?: true };

async function run(file: string, { seed, games, json, ...rules }: Options): Promise<void> {
  const board = await readBoard(file, rules);
  const mistake = oddTiles(board);
  if (mistake) {
    if (json) printJson({ status: 'impossible', unpaired: unpairedKinds(board) });
    else print(`Impossible: ${mistake}.`);
    process.exitCode = EXIT.negative;
    return;
  }
  const rating = rate(board, { seed, games });
  if (json) {
    printJson({ ...rating, games, seed });
    return;
  }
  const { effort, winRate, meanChoices } = rating;
  print(
    `Effort ${effort.toFixed(0)}: the pairs of tiles to look at for each move. More is harder.`,
  );
  print(
    `Random play won ${Math.round(winRate * games)} of ${games} games (shift: ${board.shift}).`,
  );
  print(`It had ${meanChoices.toFixed(1)} moves to choose from, on average.`);
}

export function addRateCommand(parent: Command): void {
  withBoardOptions(parent.command('rate'))
    .description('measure how hard a board is, by playing it at random')
    .argument('[file]', 'the board, as "link solve" reads it, or - for standard input', '-')
    .option('--games <number>', 'how many games to play', wholeNumber(1, LIMITS.games), 1000)
    .addOption(seedOption(1))
    .action(run);
}
