// A pack of levels that rise in difficulty. A bot plays each, and its score is checked as a server
// would check it. Run it with `node level-pack.js`.
import { hint, rate } from '@x/link-path';
import { createGame, formatGameCode, formatReplay, playReplay, step } from '@x/link-path/game';

const SIZE = { rows: 6, cols: 8, kinds: 12 };
const PACK = {
  Heart: { level: { shape: '.xx.xx.\nxxxxxxx\n.xxxxx.\n..x#x..', kinds: 4, seconds: 60 } },
  Meadow: { level: { ...SIZE, difficulty: 0.1, seconds: 90 } },
  Forest: { level: { ...SIZE, difficulty: 0.5, seconds: 75, hints: 2 } },
  Summit: { level: { ...SIZE, difficulty: 0.9, seconds: 60, hints: 0, pointsPerMatch: 20 } },
  Landslide: { level: { board: 'AB.C\nCAAB\nD#DA', seconds: 20, settle: true }, shift: 'down' },
};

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

for (const [name, options] of Object.entries(PACK)) {
  const start = createGame({ ...options, seed: 1 });
  const { meanChoices } = rate(start.board);
  const replay = formatReplay(playByHints(start));

  // The server knows which game it set, and takes nothing from the player but the replay.
  const { status, score } = playReplay(replay, { code: formatGameCode(start) });
  console.log(`${name}: ${meanChoices.toFixed(1)} choices a move, ${status} with ${score} points`);
}
// → Heart: 6.4 choices a move, won with 830 points
// → Meadow: 6.0 choices a move, won with 1700 points
// → Forest: 5.4 choices a move, won with 1550 points
// → Summit: 3.9 choices a move, won with 2500 points
// → Landslide: 2.4 choices a move, won with 280 points
