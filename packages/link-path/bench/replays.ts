import { hint } from '../src/index.js';
import {
  createGame,
  formatGame,
  formatGameCode,
  formatReplay,
  playReplay,
  step,
} from '../src/game/index.js';
import { printTable, time } from './report.js';

export function benchReplays(): void {
  let game = createGame({ level: 'hard', shift: 'down', seed: 7 });
  for (let frame = 1; game.status === 'playing'; frame++) {
    game = step(game, { type: 'tick', seconds: 1 / 60 }).state;
    if (frame % 55 !== 0) continue;
    const { from, to } = hint(game.board).move!;
    for (const cell of [from, to]) game = step(game, { type: 'pick', cell }).state;
  }
  const [replay, code] = [formatReplay(game), formatGameCode(game)];
  const times = [() => playReplay(replay, { code }), () => formatGame(game)].map(
    (work) => `${time(100, work).median.toFixed(1)} ms`,
  );
  printTable(
    ['Hard, at 60 ticks a second', 'Replay', '`playReplay`', '`formatGame`'],
    [[game.status, `${replay.length} bytes`, ...times]],
  );
}
