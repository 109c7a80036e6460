import {
  CLOCKS,
  createGame,
  findGameCode,
  formatGameCode,
  LEVELS,
  parseGameCode,
} from '@x/link-path/game';
import type { GameOptions, Level, OwnLevel } from '@x/link-path/game';
import { type Command, Option } from 'commander';
import { seedOption } from '../options.js';
import { EXIT, print } from '../output.js';
import { readJsonFile } from '../text-file.js';
import { inFile, MAX_BYTES } from './files.js';
import { shiftOption } from './options.js';
import { KEYS, sizeOf, summaryOf } from './picture.js';
import { playInTerminal } from './terminal.js';

const HELP = `
Pick two equal letters. They go if a line with at most two turns joins them over
empty cells, or round the edge.

Keys:
  ${KEYS.join('\n  ')}

A level file is JSON, with the keys of a level of @x/link-path/game:
  { "rows": 4, "cols": 6, "kinds": 5, "seconds": 30, "hints": 1 }

Exits with 1 if the time ran out.

Examples:
  quartet link play
  quartet link play --level hard --shift down --clock relaxed
  quartet link play --code L1-0000036M8`;

type Options = Omit<GameOptions, 'level'> & { level: string; code?: string };

async function startOf({ code, level, ...options }: Options) {
  if (code !== undefined) return createGame(parseGameCode(findGameCode(code)));
  if (Object.hasOwn(LEVELS, level)) return createGame({ ...options, level: level as Level });
  if (!level.includes('.')) throw new Error('--level must be easy, medium, hard or a .json file');
  const own = await readJsonFile(level, { maxBytes: MAX_BYTES, what: 'a level' });
  return inFile(level, () => createGame({ ...options, level: own as OwnLevel }));
}

async function run(options: Options): Promise<void> {
  const start = await startOf(options);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Error('"link play" needs a terminal; in a script, use "link deal" and "link solve"');
  }
  const [width, height] = sizeOf(start);
  const { columns, rows } = process.stdout;
  if (typeof start.level === 'object' && rows > 0 && (width > columns || height > rows)) {
    throw new Error(`this level needs a terminal of ${width} columns and ${height} rows`);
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
    .option('--level <level>', 'easy, medium, hard, or a .json file of your own', 'easy')
    .addOption(shiftOption())
    .addOption(
      new Option('--clock <mode>', 'in relaxed, a match adds time')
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
