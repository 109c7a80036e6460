import { deal, formatBoard, LIMITS, type Shift } from '@x/link-path';
import { type Level, LEVELS } from '@x/link-path/game';
import { type Command, Option } from 'commander';
import { jsonOption, seedOption, wholeNumber } from '../options.js';
import { print, printJson, printNote } from '../output.js';
import { readBoard, tilesOf } from './board-file.js';
import { levelOption, outsideOption, shiftOption } from './options.js';

interface Options {
  level: Level;
  rows?: number;
  cols?: number;
  kinds?: number;
  shape?: string;
  shift: Shift;
  outside: boolean;
  seed: number;
  json?: true;
}

const HELP = `
The board goes to standard output, as "quartet link solve" reads it. It does not
hold --shift or --no-outside, so give the solver the same ones.

Examples:
  quartet link deal --level hard --seed 7
  quartet link deal --rows 8 --cols 18 --kinds 36 > classic.txt
  quartet link deal --shift down | quartet link solve --shift down
  quartet link deal --shape castle.txt --kinds 4 --json`;

async function run(options: Options): Promise<void> {
  const { shift, outside, seed } = options;
  const level = LEVELS[options.level];
  const { rows = level.rows, cols = level.cols } = options;
  const shape = options.shape === undefined ? undefined : await readBoard(options.shape, {});
  const tiles = shape ? tilesOf(shape).length : rows * cols;
  const kinds = options.kinds ?? Math.min(level.kinds, Math.ceil(tiles / 2));
  const size = shape ? { shape: formatBoard(shape) } : { rows, cols };
  const { board, solution } = deal({ ...size, kinds, shift, outside, seed });
  if (options.json) {
    printJson({
      seed,
      rows: board.rows,
      cols: board.cols,
      kinds,
      shift,
      outside,
      board: formatBoard(board),
      solution,
    });
    return;
  }
  print(formatBoard(board));
  const rules = `${shift === 'none' ? '' : ` --shift ${shift}`}${outside ? '' : ' --no-outside'}`;
  printNote(`Dealt with --seed ${seed}.${rules && ` Solve it with${rules}.`}`);
}

export function addDealCommand(parent: Command): void {
  const side = wholeNumber(1, LIMITS.side);
  parent
    .command('deal')
    .description('print a board that can be won')
    .addOption(levelOption())
    .option('--rows <number>', "rows, in place of the level's", side)
    .option('--cols <number>', "columns, in place of the level's", side)
    .option(
      '--kinds <number>',
      "kinds of tile, in place of the level's",
      wholeNumber(1, LIMITS.side ** 2 / 2),
    )
    .addOption(
      new Option(
        '--shape <file>',
        'a board to fill: "#" is a wall, "." stays empty, the rest get tiles',
      ).conflicts(['rows', 'cols']),
    )
    .addOption(shiftOption())
    .addOption(outsideOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(run);
}
