import { deal, type DealOptions, formatBoard, LIMITS } from '@x/link-path';
import { type Level, LEVELS } from '@x/link-path/game';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { seedOption, wholeNumber } from '../options.js';
import { print, printJson, printNote } from '../output.js';
import { inFile, readRows } from './files.js';
import { withBoardOptions } from './options.js';

type Options = Omit<DealOptions, 'kinds'> & { level: Level; kinds?: number; json?: true };

const HELP = `
The board goes to standard output, as "quartet link solve" reads it. It does not
hold --shift, --no-outside or --groups, so give the solver the same ones.

Examples:
  quartet link deal --level hard --difficulty 0.9 --seed 7
  quartet link deal --rows 8 --cols 18 --kinds 42 --groups 1234,5678 > classic.txt
  quartet link deal --shift down | quartet link solve --shift down
  quartet link deal --shape castle.txt --kinds 4 --json`;

function fraction(text: string): number {
  if (/^(0?[.,]\d+|[01]([.,]0*)?)$/.test(text.trim())) return Number(text.replace(',', '.'));
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

async function run(options: Options): Promise<void> {
  const { shift, outside, groups, difficulty, settle, seed } = options;
  const level = LEVELS[options.level];
  const { rows = level.rows, cols = level.cols } = options;
  const { shape: file } = options;
  const shape = file === undefined ? undefined : await readRows(file);
  const tiles = shape === undefined ? rows * cols : shape.split(/x/i).length - 1;
  const kinds = options.kinds ?? Math.min(level.kinds, Math.ceil(tiles / 2));
  const settings = { kinds, shift, outside, groups, difficulty };
  const dealOn = (size: Partial<DealOptions>) => deal({ ...size, ...settings, settle, seed });
  const { board, solution, settled } =
    file === undefined ? dealOn({ rows, cols }) : inFile(file, () => dealOn({ shape }));
  if (options.json) {
    const head = { seed, rows: board.rows, cols: board.cols };
    printJson({ ...head, ...settings, board: formatBoard(board), solution, settled });
    return;
  }
  print(formatBoard(board));
  let rules = `${shift === 'none' ? '' : ` --shift ${board.shift}`}${outside ? '' : ' --no-outside'}`;
  if (groups) rules += ` --groups ${groups.join()}`;
  printNote(`Dealt with --seed ${seed}.${rules && ` Solve it with${rules}.`}`);
  if (!settled) printNote('Some tiles hang in the air until the first match. --settle drops them.');
}

export function addDealCommand(parent: Command): void {
  const side = wholeNumber(1, LIMITS.side);
  withBoardOptions(parent.command('deal'))
    .description('print a board that can be won')
    .addOption(
      new Option('--level <level>', '6 × 8, 8 × 10 or 10 × 12 tiles')
        .choices(Object.keys(LEVELS))
        .default('easy'),
    )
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
        'a board to fill: "x" gets a tile, "." stays empty, "#" is a wall',
      ).conflicts(['rows', 'cols']),
    )
    .option('--settle', "let the shape's tiles slide to rest before dealing")
    .option('--difficulty <0-1>', 'from the easiest of these deals to the hardest', fraction)
    .addOption(seedOption())
    .addHelpText('after', HELP)
    .action(run);
}
