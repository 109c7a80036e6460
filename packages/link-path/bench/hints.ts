import { type Board, deal, hint, listMoves, type Move, removePair, SHIFTS } from '@x/link-path';
import { HARD, printTable, range, time } from './report.js';

const DEALS = 20;

/** Every position of Hard games in each shift mode, as `choose` plays them. */
function positions(choose: (board: Board, turn: number) => Move | undefined) {
  const boards: Board[] = [];
  let won = 0;
  for (const shift of SHIFTS) {
    for (const seed of range(DEALS)) {
      let { board } = deal({ ...HARD, shift, seed });
      for (let move; (move = choose(board, boards.length)); board = removePair(board, move)) {
        boards.push(board);
      }
      if (hint(board).status === 'cleared') won++;
    }
  }
  return { boards, won };
}

function measure(name: string, { boards, won }: ReturnType<typeof positions>): string[] {
  const { median, max } = time(boards.length, (run) => hint(boards[run]!));
  return [
    name,
    `${median.toFixed(2)} ms`,
    `${max.toFixed(1)} ms`,
    `${won} of ${DEALS * SHIFTS.length}`,
  ];
}

function stray(board: Board, turn: number): Move | undefined {
  const moves = listMoves(board);
  return moves[(turn * 7919) % moves.length];
}

export function benchHints(): void {
  printTable(
    ['The player', 'Median hint', 'Slowest hint', 'Games won'],
    [
      measure(
        'follows hints',
        positions((board) => hint(board).move),
      ),
      measure('ignores them', positions(stray)),
    ],
  );
}
