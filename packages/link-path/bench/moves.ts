import { type Board, deal, listMoves, type Move, removePair } from '@x/link-path';
import { breadthFirstMoves, flatten, rayCastingMoves } from './peers.js';
import { HARD, printTable, race, range } from './report.js';

const BOARDS = 500;

function boardAfter(moves: number, seed: number): Board {
  const { board, solution } = deal({ ...HARD, seed });
  return solution.slice(0, moves).reduce((now, move) => removePair(now, move), board);
}

function compare(name: string, movesPlayed: number): string[] {
  const boards = range(BOARDS).map((seed) => boardAfter(movesPlayed, seed));
  const flat = boards.map(flatten);
  const contenders = [
    (index: number) => listMoves(boards[index]!),
    (index: number) => rayCastingMoves(flat[index]!),
    (index: number) => breadthFirstMoves(flat[index]!),
  ];
  const asText = (moves: Move[]) => String(moves.map((move) => JSON.stringify(move)).sort());
  for (const index of range(BOARDS)) {
    const answers = new Set(contenders.map((list) => asText(list(index))));
    if (answers.size > 1) throw new Error(`the contenders disagree on board ${index}`);
  }
  const onAllBoards = contenders.map((list) => () => {
    for (let index = 0; index < BOARDS; index++) list(index);
  });
  const [ours = 0, ...peers] = race(11, onAllBoards).map((total) => (total * 1000) / BOARDS);
  const against = peers.map((peer) => `${peer.toFixed(1)} µs (${(peer / ours).toFixed(1)}×)`);
  return [name, `${ours.toFixed(2)} µs`, ...against];
}

export function benchMoves(): void {
  printTable(
    ['10 × 12 board', '`listMoves`', 'Ray casting', 'Breadth-first search'],
    [compare('full', 0), compare('half cleared', 30)],
  );
}
