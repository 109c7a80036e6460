import { demand, knownVersion, noMore, object } from '../check.js';
import { PhysicsError } from '../errors.js';
import { createGame } from './game.js';
import { toMilliseconds } from './rules.js';
import type { Game, GameOptions, Shot } from './types.js';

const MAX_LENGTH = 200_000;
const CODE = /^(1\.(\d+)\.([0-3])((?:\.\d+(?:_-?\d+)?)*))\.([0-9a-z]+)$/;

/** Catches a code that was cut short or mistyped, which would otherwise be another game. */
function checksum(text: string): string {
  let sum = 0;
  for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % 46_649;
  return sum.toString(36);
}

/** A game's seed, options and shots so far, as text that needs no escaping in a link. */
export function formatReplay(game: Game): string;
export function formatReplay(game: Game, ...surplus: unknown[]): string {
  noMore(surplus);
  const { seed, aiming, bouncing, shots } = object('a game', game);
  demand(Array.isArray(shots), "a game's shots", 'from createGame', shots);
  const fired = shots.map(
    ({ time, angle }) => `${toMilliseconds(time)}${angle ? `_${angle}` : ''}`,
  );
  const text = [1, seed, +aiming + 2 * +bouncing, ...fired].join('.');
  return `${text}.${checksum(text)}`;
}

function parseShot(text: string): Shot {
  const [milliseconds, angle = 0] = text.split('_').map(Number);
  return { time: milliseconds! / 1000, angle };
}

/** The options for `createGame` that replay a game. Letter case and outer spaces do not matter. */
export function parseReplay(text: string): Required<GameOptions>;
export function parseReplay(text: string, ...surplus: unknown[]): Required<GameOptions> {
  noMore(surplus);
  demand(typeof text === 'string', 'a replay code', 'text', text);
  if (text.length > MAX_LENGTH) {
    throw new PhysicsError('limit-exceeded', `a replay code has at most ${MAX_LENGTH} characters`);
  }
  const code = text.trim().toLowerCase();
  const version = /^([1-9]\d{0,2})\./.exec(code)?.[1];
  if (version) knownVersion("a replay code's version", Number(version), 1);
  const [, body, seed, flags, shots, sum] = CODE.exec(code) ?? [];
  if (body === undefined || sum !== checksum(body)) {
    throw new PhysicsError(
      'invalid-replay',
      'this is not a whole replay code: copy all of it again',
    );
  }
  const options = {
    seed: Number(seed),
    aiming: (Number(flags) & 1) !== 0,
    bouncing: (Number(flags) & 2) !== 0,
    script: shots!.split('.').slice(1).map(parseShot),
  };
  // This refuses a seed, a time or an angle out of range.
  createGame(options);
  return options;
}
