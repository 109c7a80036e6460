import { deal, hint, listMoves, removePair, SHIFTS } from '@x/link-path';
import type { Board, Move, Shift } from '@x/link-path';
import { flatten, rayCastingMoves, breadthFirstMoves } from './peers.js';

declare const performance: { now(): number };
declare const console: { log(text: string): void };
declare const process: { argv: string[] };

const HARD = { rows: 10, cols: 12, kinds: 10 };
const BOARDS = 500;
const ROUNDS = 31;
const TIMED_HINTS = 10_000;
/** Deals that are played by hints alone in each mode. `bench 10000` takes about twenty minutes. */
const GAMES = Number(process.argv[2] ?? 200);

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]!;

function printTable(head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function boardAfter(moves: number, seed: number): Board {
  const { board, solution } = deal({ ...HARD, seed });
  return solution.slice(0, moves).reduce((now, move) => removePair(now, move), board);
}

function compareListing(name: string, movesPlayed: number): string[] {
  const boards = range(BOARDS).map((seed) => boardAfter(movesPlayed, seed));
  const flat = boards.map(flatten);
  const contenders = [
    (index: number) => listMoves(boards[index]!),
    (index: number) => breadthFirstMoves(flat[index]!),
    (index: number) => rayCastingMoves(flat[index]!),
  ];
  const asText = (moves: Move[]) => String(moves.map((move) => JSON.stringify(move)).sort());
  for (const index of range(BOARDS)) {
    const answers = new Set(contenders.map((list) => asText(list(index))));
    if (answers.size > 1) throw new Error(`the contenders disagree on board ${index}`);
  }
  const rounds = range(ROUNDS).map(() =>
    contenders.map((list) =>
      milliseconds(() => {
        for (let index = 0; index < BOARDS; index++) list(index);
      }),
    ),
  );
  const [ours = 0, ...peers] = contenders.map(
    (_, which) =>
      (quantile(
        rounds.map((round) => round[which]!),
        0.5,
      ) *
        1000) /
      BOARDS,
  );
  const against = peers.map((peer) => `${peer.toFixed(1)} µs (${(peer / ours).toFixed(0)}×)`);
  return [name, `${ours.toFixed(2)} µs`, ...against];
}

/** The time of each hint asked while `choose` plays. */
function timeHints(shift: Shift, choose: (board: Board, hinted?: Move) => Move | undefined) {
  const times: number[] = [];
  for (let seed = 0; times.length < TIMED_HINTS; seed++) {
    let { board } = deal({ ...HARD, shift, seed });
    while (times.length < TIMED_HINTS && listMoves(board).length > 0) {
      let hinted: Move | undefined;
      times.push(milliseconds(() => (hinted = hint(board).move)));
      board = removePair(board, choose(board, hinted)!);
    }
  }
  return times;
}

function hintsWin(shift: Shift, seed: number): boolean {
  let { board } = deal({ ...HARD, shift, seed });
  for (;;) {
    const { status, move } = hint(board);
    if (status !== 'safe') return status === 'cleared';
    board = removePair(board, move);
  }
}

function measureMode(shift: Shift): (string | number)[] {
  const dealing = milliseconds(() => range(1000).map((seed) => deal({ ...HARD, shift, seed })));
  const following = timeHints(shift, (_board, hinted) => hinted);
  let turn = 0;
  const straying = timeHints(shift, (board) => {
    const moves = listMoves(board);
    return moves[(++turn * 7919) % moves.length];
  });
  const won = range(GAMES).filter((seed) => hintsWin(shift, seed)).length;
  const times = [
    dealing / 1000,
    quantile(following, 0.5),
    quantile(following, 1),
    quantile(straying, 1),
  ];
  return [`\`${shift}\``, ...times.map((time) => `${time.toFixed(2)} ms`), `${won} of ${GAMES}`];
}

printTable(
  ['10 × 12 board', '`listMoves`', 'Breadth-first search', 'Ray casting'],
  [compareListing('full', 0), compareListing('half cleared', 30)],
);
printTable(
  ['Shift', 'Mean deal', 'Median hint', 'Slowest hint', 'Slowest, hints ignored', 'Won by hints'],
  SHIFTS.map(measureMode),
);
