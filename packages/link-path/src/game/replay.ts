// A replay is `R1.`, a game code, a dot, and two numbers for each action: the time since the one
// before, and what it was. The last action is always `end`, so a replay that is cut short shows it.
import type { Board, Cell } from '../board/board.js';
import { checkKeys, checkObject, checkText, refuse } from '../board/checks.js';
import { LinkError } from '../board/errors.js';
import { LIMITS } from '../board/limits.js';
import { formatGameCode, parseGameCode } from './code.js';
import { fromDigits, toDigits } from './digits.js';
import { type Deed, perform, retrace, waited } from './retrace.js';
import type { Settings } from './settings.js';
import { createGame, type Game } from './state.js';

/** What {@link playReplay} insists on. */
export interface ReplayOptions {
  /** The code of the game that was set. A replay of any other is refused before it is played. */
  readonly code: string;
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
// These are numbered by their place. The numbers after them are pairs of cells.
const PLAIN_DEEDS = ['end', 'hint', 'shuffle', 'undo', 'pause'] as const;
// A selection, a pause and the end may follow the logged actions.
const MAX_DEEDS = LIMITS.actions + 3;

function numberOf({ type, move }: Deed, { rows, cols }: Board): number {
  if (!move) return PLAIN_DEEDS.indexOf(type);
  const indexOf = ({ row, col }: Cell) => row * cols + col;
  return PLAIN_DEEDS.length + indexOf(move.from) * rows * cols + indexOf(move.to);
}

function deedOf(number: number, { rows, cols }: Board): Deed | undefined {
  if (PLAIN_DEEDS[number]) return { type: PLAIN_DEEDS[number] };
  const area = rows * cols;
  const from = Math.floor((number - PLAIN_DEEDS.length) / area);
  const to = (number - PLAIN_DEEDS.length) % area;
  const cellAt = (index: number) => ({ row: Math.floor(index / cols), col: index % cols });
  const move = { from: cellAt(from), to: cellAt(to) };
  return from < area ? { type: from === to ? 'select' : 'match', move } : undefined;
}

/**
 * A game as short text that is safe in a URL, from which {@link playReplay} works it out again.
 * It throws `no-replay` for a game whose `log` is missing, or does not lead to its state.
 */
export function formatReplay(game: Game): string {
  const code = formatGameCode(checkObject('game', game));
  const retraced = retrace(game);
  if (!retraced) {
    const reason = game.log
      ? 'its state was changed by something other than step()'
      : `it comes from a version 1 save, or has more than ${LIMITS.actions} actions, or was changed before it was saved`;
    throw new LinkError('no-replay', `this game has no replay: ${reason}`);
  }
  const numbers = retraced.deeds.flatMap(({ wait, deed }) => [wait, numberOf(deed, game.board)]);
  return `R1.${code}.${toDigits(numbers, ALPHABET)}`;
}

function whyIllegal({ status }: Game, { type, move }: Deed): string {
  if (status !== 'playing') return `the game is already ${status}`;
  if (!move) return `no ${type} is possible`;
  const from = `(${move.from.row}, ${move.from.col})`;
  if (type === 'select') return `${from} is not a tile`;
  return `${from} and (${move.to.row}, ${move.to.col}) are not a pair that a path joins`;
}

function partsOf(replay: string): { code: string; settings: Settings; digits: string } {
  const compact = checkText('the replay', replay).replace(/\s/g, '');
  const version = /^R([1-9]\d?)\./.exec(compact)?.[1];
  if (Number(version) > 1) {
    const message = `the replay is of version ${version!}, and this release reads version 1`;
    throw new LinkError('unsupported-version', message);
  }
  const [, code, digits, extra] = compact.split('.');
  if (!version || !code || digits === undefined || extra !== undefined) {
    throw new LinkError('invalid-replay', 'a replay is "R1.", a game code, a dot and its actions');
  }
  try {
    return { code: code.toUpperCase(), settings: parseGameCode(code), digits };
  } catch (error) {
    if ((error as LinkError).code === 'unsupported-version') throw error;
    throw new LinkError('invalid-replay', `the replay is damaged: ${(error as Error).message}`);
  }
}

/** The code of the game that a replay claims to be of. Look it up among the games that you set. */
export const replayCode = (replay: string): string => partsOf(replay).code;

/** Finding an order that can be won takes time that grows as the square of the cells. */
function checkWork({ rows, cols }: Board, shuffles: number, hints: number): void {
  if ((shuffles + hints / 8) * (rows * cols) ** 2 <= LIMITS.work) return;
  const message = `${shuffles} shuffles and ${hints} hints are too many to replay on ${rows} × ${cols} cells`;
  throw new LinkError('limit-exceeded', message);
}

/**
 * Plays a replay by the rules, and gives the game as it was left. That proves that its score can
 * be reached on its deal. It does not prove that a person reached it, or in the times that it states.
 */
export function playReplay(replay: string, options: ReplayOptions): Game {
  const { settings: claimed, digits } = partsOf(replay);
  if (!Object.hasOwn(Object(options) as object, 'code')) {
    refuse('the second argument', '{ code }, with the code of the game that you set', options);
  }
  const settings = parseGameCode(checkKeys('options', options, ['code']).code);
  if (formatGameCode(settings) !== formatGameCode(claimed)) {
    const message = 'the replay is of another game than the one that was set';
    throw new LinkError('invalid-replay', message);
  }
  const numbers = fromDigits(digits, ALPHABET);
  if (numbers.length > 2 * MAX_DEEDS) {
    throw new LinkError('limit-exceeded', `a replay has at most ${LIMITS.actions} actions`);
  }
  let game = createGame(settings);
  const count = (type: Deed['type']) =>
    numbers.filter((number, index) => index % 2 && PLAIN_DEEDS[number] === type).length;
  const hints = count('hint');
  checkWork(game.board, count('shuffle'), hints);
  for (let place = 1; ; place++) {
    const mistake = (what: string) =>
      new LinkError('invalid-replay', `action ${place} of the replay ${what}`, undefined, place);
    const [wait, number] = numbers.slice(2 * place - 2, 2 * place);
    const deed = deedOf(number ?? NaN, game.board);
    if (!deed) throw mistake('is mistyped or cut short');
    const ready = waited(game, wait!);
    const next = perform(ready, deed);
    if (!next) throw mistake(`is illegal: ${whyIllegal(ready, deed)}`);
    // A board with no move is shuffled unasked, which only playing shows.
    checkWork(next.board, next.shuffles, hints);
    if (deed.type === 'end' && numbers.length > 2 * place)
      throw mistake('ends it, but more follow');
    if (deed.type === 'end') return next;
    game = next;
  }
}
