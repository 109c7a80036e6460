import { between, demand, flag, list, noMore, only, whole } from '../check.js';
import { PhysicsError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { RULES, toMilliseconds } from './rules.js';
import type { Game, GameOptions, Shot } from './types.js';

function checkScript(script: readonly Shot[], aiming: boolean): Required<Shot>[] {
  if (list('script', script).length > LIMITS.shots) {
    throw new PhysicsError('limit-exceeded', `a script holds at most ${LIMITS.shots} shots`);
  }
  const { maxAngle } = RULES.cannon;
  return Array.from(script, (shot) => {
    const { time, angle = 0 } = only('a shot', shot, ['time', 'angle']);
    demand(aiming || angle === 0, "a shot's angle", '0 without aiming', angle);
    return {
      time: toMilliseconds(between("a shot's time", time, 0, RULES.seconds)) / 1000,
      angle: whole("a shot's angle", angle, -maxAngle, maxAngle),
    };
  }).sort((first, second) => first.time - second.time);
}

/** A game at rest, waiting for `start`. */
export function createGame(options: GameOptions): Game;
export function createGame(options: GameOptions, ...surplus: unknown[]): Game {
  noMore(surplus);
  const { seed, script } = only('a game', options, ['seed', 'aiming', 'bouncing', 'script']);
  const aiming = flag('aiming', options.aiming);
  return {
    seed: whole('seed', seed, 0, 0xffffffff),
    aiming,
    bouncing: flag('bouncing', options.bouncing),
    phase: 'ready',
    help: 'start',
    score: 0,
    hits: 0,
    time: 0,
    secondsLeft: RULES.seconds,
    angle: 0,
    balls: [],
    bullet: null,
    shots: [],
    script: script === undefined ? null : checkScript(script, aiming),
    engine: null,
  };
}

/** The same game, back at rest. */
export function atRest({ seed, aiming, bouncing, script }: Game): Game {
  return createGame({ seed, aiming, bouncing, script: script ?? undefined });
}
