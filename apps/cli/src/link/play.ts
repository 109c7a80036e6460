import {
  CLOCKS,
  createGame,
  formatGameCode,
  type GameOptions,
  parseGameCode,
} from '@x/link-path/game';
import { type Command, Option } from 'commander';
import { seedOption } from '../options.js';
import { EXIT, print } from '../output.js';
import { levelOption, shiftOption } from './options.js';
import { KEYS, summaryOf } from './picture.js';
import { playInTerminal } from './terminal.js';

const HELP = `
Pick two equal letters. They go if a line with at most two turns joins them over
empty cells, or round the edge.

Keys:
  ${KEYS.join('\n  ')}

Exits with 1 if the time ran out.

Examples:
  quartet link play
  quartet link play --level hard --shift down --clock relaxed
  quartet link play --code L1-0000036M8`;

async function run({ code, ...options }: GameOptions & { code?: string }): Promise<void> {
  const start = createGame(code === undefined ? options : parseGameCode(code));
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Error('"link play" needs a terminal; in a script, use "link deal" and "link solve"');
  }
  const { game, interrupted } = await playInTerminal(start);
  print(
    `${summaryOf(game)} To play this deal again: quartet link play --code ${formatGameCode(game)}`,
  );
  if (interrupted) process.exitCode = EXIT.interrupted;
  else if (game.status === 'lost') process.exitCode = EXIT.negative;
}

export function addPlayCommand(parent: Command): void {
  parent
    .command('play')
    .description('play in the terminal')
    .addOption(levelOption())
    .addOption(shiftOption())
    .addOption(
      new Option('--clock <mode>', 'in relaxed, a match adds 2 seconds')
        .choices(CLOCKS)
        .default('timed'),
    )
    .addOption(seedOption())
    .addOption(
      new Option('--code <code>', 'a game code, from here or from the site').conflicts([
        'level',
        'shift',
        'clock',
        'seed',
      ]),
    )
    .addHelpText('after', HELP)
    .action(run);
}
