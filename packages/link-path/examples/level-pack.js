// A pack of 30 levels of growing sizes, sorted by how much searching a move takes. A bot plays
// each, and its score is checked as a server would check it. Run it with `node level-pack.js`.
import { hint, rate } from '@x/link-path';
import {
  createGame,
  formatGameCode,
  formatReplay,
  parseGameCode,
  playReplay,
  step,
} from '@x/link-path/game';

const pack = Array.from({ length: 30 }, (_, index) => {
  const rows = 4 + Math.floor(index / 5);
  const cols = 6 + 2 * Math.floor(index / 10);
  const level = { rows, cols, kinds: rows + 2 * (index % 5), seconds: rows * cols };
  const game = createGame({ level, seed: index });
  const { effort } = rate(game.board, { games: 100 });
  return { name: `${rows} × ${cols}, ${level.kinds} kinds`, effort, code: formatGameCode(game) };
}).sort((a, b) => a.effort - b.effort);

/** Stands in for your interface, which sends the same actions for taps and for frames. */
function playByHints(game) {
  while (game.status === 'playing') {
    const { from, to } = hint(game.board).move;
    game = step(game, { type: 'tick', seconds: 1.25 }).state;
    game = step(game, { type: 'pick', cell: from }).state;
    game = step(game, { type: 'pick', cell: to }).state;
  }
  return game;
}

for (const [index, { name, effort, code }] of pack.entries()) {
  const replay = formatReplay(playByHints(createGame(parseGameCode(code))));

  // The server knows which game it set, and takes nothing from the player but the replay.
  const { status, score } = playReplay(replay, { code });
  console.log(`${index + 1}. ${name}: effort ${effort.toFixed(0)}, ${status} with ${score} points`);
}
// → 1. 4 × 6, 4 kinds: effort 9, won with 590 points
// → 15. 7 × 8, 9 kinds: effort 45, won with 1510 points
// → 30. 9 × 10, 17 kinds: effort 286, won with 2480 points
