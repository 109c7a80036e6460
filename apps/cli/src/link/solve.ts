import { LIMITS, removePair, solve, unpairedKinds } from '@x/link-path';
import type { Board, Cell, Move, BoardOptions } from '@x/link-path';
import type { Command } from 'commander';
import { wholeNumber } from '../options.js';
import { EXIT, print, printJson, printTable } from '../output.js';
import { oddTiles, readBoard } from './files.js';
import { withBoardOptions } from './options.js';

type Options = BoardOptions & { budget?: number; json?: true };

const HELP = `
A board has a line for each row: "." is empty, "#" is a wall, and any other
character is a kind of tile ("a" and "A" are two kinds). At most ${LIMITS.side} × ${LIMITS.side}.
A spreadsheet's CSV is read too, with one character in a cell or none.

Rows and columns count from 1, and from 0 in JSON. Each move is on the board as
the moves before it left it. Exits with 1 if the board cannot be won, and with 2
if the search gave up.

Examples:
  quartet link solve board.txt
  quartet link solve board.txt --shift down --json
  quartet link deal --seed 1 | quartet link solve`;

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
const place = ({ row, col }: Cell) => `${row + 1},${col + 1}`;

function printMoves(start: Board, solution: Move[]): void {
  let board = start;
  const rows = solution.map((move, index) => {
    const kind = board.cells[move.from.row]![move.from.col]!;
    board = removePair(board, move);
    return [String(index + 1), kind, place(move.from), place(move.to)];
  });
  printTable(['Move', 'Tile', 'From (row,col)', 'To'], rows, ['right']);
}

async function run(file: string, { budget, json, ...options }: Options): Promise<void> {
  const board = await readBoard(file, options);
  const result = solve(board, { budget });
  const rules = `shift: ${board.shift}, paths round the board: ${board.outside ? 'yes' : 'no'}`;
  if (json) printJson({ ...result, unpaired: unpairedKinds(board) });
  if (result.status === 'gave-up') {
    throw new Error(`gave up after ${count(result.positions, 'position')}; try a larger --budget`);
  }
  if (!result.solution) process.exitCode = EXIT.negative;
  if (json) return;
  if (result.solution) {
    print(`Solved in ${count(result.solution.length, 'move')} (${rules}).`);
    if (result.solution.length > 0) printMoves(board, result.solution);
    return;
  }
  print(`Impossible: ${oddTiles(board) ?? `no order of moves clears the board (${rules})`}.`);
}

export function addSolveCommand(parent: Command): void {
  withBoardOptions(parent.command('solve'))
    .description('find moves that clear a board, or show that none do')
    .argument('[file]', 'the board, or - for standard input', '-')
    .option(
      '--budget <number>',
      'the most positions to try (default: 200000)',
      wholeNumber(1, LIMITS.budget),
    )
    .addHelpText('after', HELP)
    .action(run);
}
