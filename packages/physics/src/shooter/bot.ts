import { noMore } from '../check.js';
import { restoreWorld } from '../world.js';
import { bulletProbe } from './field.js';
import { createGame } from './game.js';
import { RULES } from './rules.js';
import { step } from './step.js';
import type { Game, GameOptions } from './types.js';

const GLANCE_SECONDS = 0.05;
const DEGREES_A_TRY = 2;

/** The angle that hits a ball soonest, if all fly straight on. */
function bestAngle({ engine, aiming }: Game): number | undefined {
  const world = restoreWorld(engine!.world);
  const maxAngle = aiming ? RULES.cannon.maxAngle : 0;
  let best;
  let soonest = Infinity;
  for (let angle = -maxAngle; angle <= maxAngle; angle += DEGREES_A_TRY) {
    const hit = world.sweep(bulletProbe(angle));
    if (typeof hit?.target !== 'number' || hit.time >= soonest) continue;
    const { x, y, vx, vy, radius } = world.disc(hit.target);
    const wait = hit.time - world.time;
    const within = (centre: number, size: number) => centre >= radius && centre <= size - radius;
    // A ball that would be past a wall by then has bounced instead.
    if (!within(x + vx * wait, RULES.width) || !within(y + vy * wait, RULES.height)) continue;
    [best, soonest] = [angle, hit.time];
  }
  return best;
}

/** Plays one game to its end: the `script` if there is one, and otherwise as a bot that leads its target. */
export function playGame(options: GameOptions): Game;
export function playGame(options: GameOptions, ...surplus: unknown[]): Game {
  noMore(surplus);
  let game = step(createGame(options), { type: 'start' }).state;
  while (game.phase === 'playing') {
    const angle = game.script || game.bullet ? undefined : bestAngle(game);
    if (angle !== undefined) {
      game = step(step(game, { type: 'aim', angle }).state, { type: 'fire' }).state;
    }
    game = step(game, {
      type: 'tick',
      seconds: game.script ? RULES.seconds : GLANCE_SECONDS,
    }).state;
  }
  return game;
}
