import { type Board, deal, type Move, removePair, type Shift } from '@x/link-path';
import { flatten, rayCastingMoves } from './peers.js';
import { HARD, printTable, race, range } from './report.js';

const SEEDS = 200;

function cost(shift: Shift): string[] {
  const [plain = 0, rated = 0] = race(3, [
    () => range(200).map((seed) => deal({ ...HARD, shift, seed })),
    () => range(2).map((seed) => deal({ ...HARD, shift, seed, difficulty: 0.9 })),
  ]);
  const [one, other] = [plain / 200, rated / 2];
  return [
    `\`${shift}\``,
    `${one.toFixed(2)} ms`,
    `${other.toFixed(0)} ms (${(other / one).toFixed(0)}×)`,
  ];
}

const distance = ({ from, to }: Move) => Math.abs(from.row - to.row) + Math.abs(from.col - to.col);

/** A player that the rating does not use: it takes the nearest pair, and finds moves its own way. */
function playNearest(board: Board) {
  const choices = [];
  for (let moves; (moves = rayCastingMoves(flatten(board))).length > 0;) {
    choices.push(moves.length);
    board = removePair(
      board,
      moves.reduce((a, b) => (distance(b) < distance(a) ? b : a)),
    );
  }
  return { won: 2 * choices.length === board.rows * board.cols, choices };
}

function order(shift: Shift): string[] {
  const cells = [0.1, 0.5, 0.9].map((difficulty) => {
    const games = range(SEEDS).map((seed) =>
      playNearest(deal({ ...HARD, kinds: 20, shift, seed, difficulty }).board),
    );
    const choices = games.flatMap((game) => game.choices);
    const mean = choices.reduce((sum, count) => sum + count) / choices.length;
    return `${games.filter(({ won }) => won).length} won, ${mean.toFixed(1)} choices`;
  });
  return [`\`${shift}\``, ...cells];
}

export function benchDifficulty(): void {
  printTable(
    ['Hard', 'Plain deal', 'With a `difficulty`'],
    (['none', 'down', 'left'] as const).map(cost),
  );
  printTable([`${SEEDS} seeds, 20 kinds`, '0.1', '0.5', '0.9'], [order('none'), order('down')]);
}
